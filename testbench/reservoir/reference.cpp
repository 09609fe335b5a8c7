#include "reservoir/reference.h"

#include <algorithm>

#include "check/failure.h"
#include "reservoir/streams.h"
#include "srn/registers.h"

void Reference::load(const srn_network &network, bool has_taps) {
    srn_error error;
    model_.reset(srn_reservoir_create(&network, &error));
    if (!model_)
        throw Failure(error);
    format_ = network.format;
    node_ = network.node;
    neurons_ = network.topology.neurons;
    outputs_ = network.topology.outputs;
    has_taps_ = has_taps;
}

void Reference::set_readout(const srn_readout &readout) {
    srn_error error;
    if (!srn_reservoir_set_readout(model_.get(), &readout, &error))
        throw Failure(error);
}

Stage Reference::state_stage(const char *name) const {
    return {name, "neuron", format_.state_bits, format_.state_bits - 1};
}

srn_word *Reference::words_at(srn_tap tap) const {
    const srn_signals signals = srn_reservoir_signals(model_.get());
    srn_word *const words[SRN_TAP_COUNT] = {signals.s, signals.xi, signals.x};
    return words[tap];
}

void Reference::begin_step(const srn_word *u, const srn_word *teacher) {
    srn_reservoir_drive(model_.get(), u, teacher);
    expect(probe_port("drive"), state_stage("drive"), words_at(SRN_TAP_DRIVE));
    reach(SRN_TAP_DRIVE);
}

void Reference::reach(srn_tap tap) {
    static const char *const stages[SRN_TAP_COUNT] = {"drive tap", "state tap", "output tap"};
    if (has_taps_)
        expect(tap_stream(tap), state_stage(stages[tap]), words_at(tap));
    if (analogue->is_active(tap))
        waiting_at_ = tap;
    else
        leave(tap);
}

void Reference::write(const TapVector &result) {
    if (result.tap != waiting_at_)
        throw Violation("extra transfer: " + tap_stream(result.tap) +
                        " sent a whole vector before the words that it depends on had returned");
    waiting_at_ = SRN_TAP_COUNT;
    std::copy(result.words.begin(), result.words.end(), words_at(result.tap));
    leave(result.tap);
}

void Reference::leave(srn_tap tap) {
    if (tap == SRN_TAP_DRIVE) {
        run_nodes();
        reach(SRN_TAP_STATE);
    } else if (tap == SRN_TAP_STATE) {
        srn_reservoir_publish(model_.get());
        reach(SRN_TAP_OUTPUT);
    } else {
        srn_reservoir_readout(model_.get());
        const srn_word *y = srn_reservoir_signals(model_.get()).y;
        const Stage readout{"readout", "output", format_.sample_bits,
                            format_.sample_bits - SRN_SAMPLE_INTEGER_BITS};
        expected.write({output_stream, readout, Expectation::whole_step, {y, y + outputs_}});
    }
}

void Reference::run_nodes() {
    constexpr Stage noise{"noise", "neuron", SRN_GAUSS_BITS, SRN_GAUSS_FRACTION_BITS};
    constexpr Stage activation{"activation", "neuron", SRN_TANH_FRACTION_BITS + 2,
                               SRN_TANH_FRACTION_BITS};
    const bool is_sr = node_.kind == SRN_NODE_SR;
    for (int pass = 0; pass < srn_node_passes(&node_); pass++) {
        srn_reservoir_node_pass(model_.get(), pass);
        const srn_signals signals = srn_reservoir_signals(model_.get());
        if (is_sr)
            expect(probe_port("noise"), noise, signals.sigma, pass);
        expect(probe_port("inner"), is_sr ? state_stage("predictor") : activation, signals.inner,
               pass);
        expect(probe_port("xi"), state_stage("state"), signals.xi, pass);
    }
}

std::vector<uint32_t> Reference::expect_registers() {
    const srn_saturations clipped = srn_reservoir_saturations(model_.get());
    const struct {
        uint32_t address;
        const char *stage;
        uint64_t value;
    } registers[] = {
        {SRN_REG_DRIVE_SATURATIONS, "drive saturation count", clipped.drive},
        {SRN_REG_NODE_SATURATIONS, "node saturation count", clipped.node},
        {SRN_REG_READOUT_SATURATIONS, "readout saturation count", clipped.readout},
        {SRN_REG_STEP, "step count", step_count()},
        {SRN_REG_RUN, "steps left", 0},
        {SRN_REG_STATUS, "status",
         SRN_STATUS_MATRIX_LOADED | SRN_STATUS_STATE_LOADED | SRN_STATUS_READOUT_LOADED},
    };
    std::vector<uint32_t> addresses;
    for (const auto &each : registers) {
        const auto word = static_cast<srn_word>(std::min<uint64_t>(each.value, UINT32_MAX));
        expected.write(
            {register_stream, {each.stage, nullptr, 32, 0}, Expectation::whole_step, {word}});
        addresses.push_back(each.address);
    }
    return addresses;
}
