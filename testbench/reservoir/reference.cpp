#include "reservoir/reference.h"

#include <algorithm>

void Reference::attach(srn_core *core, bool has_open_taps, StepBins *bins) {
    core_ = core;
    network_ = srn_core_network(core);
    bins_ = bins;
    if (!has_open_taps)
        streams_.tap = {};
    else if (streams_.tap[0].empty())
        throw Violation("the TAPS register reads 1, but the design has no tap ports");
}

srn_signals Reference::begin_step() {
    srn_error error;
    reservoir_ = srn_core_begin_step(core_, &error);
    if (reservoir_ == nullptr)
        throw Failure(error);
    answers_ = {};
    const srn_signals signals = srn_reservoir_signals(reservoir_);
    if (bins_ != nullptr)
        bins_->sample_drive(*network_, signals);
    return signals;
}

void Reference::write(const TapVector &result) {
    answers_[result.tap] = result.words;
}

Expectation Reference::state_vector(const std::string &stream, std::string stage,
                                    const srn_word *words, int substep) const {
    const srn_format &format = network_->format;
    return {stream,
            {std::move(stage), "neuron", format.state_bits, srn_fraction_bits(&format)},
            substep,
            {words, words + network_->topology.neurons},
            static_cast<uint64_t>(allow_.tolerance)};
}

// Under a tolerance, the model goes on from the design's own words, which replace `words`.
void Reference::check(const Expectation &expectation, srn_word *words) {
    if (expectation.stream.empty())
        return;
    expected.write(expectation);
    if (expectation.tolerance == 0 || words == nullptr)
        return;
    for (const srn_word word : verdict->seen_for_latest())
        *words++ = srn_saturate(word, expectation.stage.bits);
}

bool Reference::pass_tap(srn_tap tap, srn_word *words) {
    if (!streams_.tap[tap].empty()) {
        Expectation sent =
            state_vector(streams_.tap[tap], tap_name(tap) + std::string(" tap"), words);
        // A tap only copies what a probe has shown.
        if (tap != SRN_TAP_DRIVE || !streams_.probe[PROBE_DRIVE].empty())
            sent.tolerance = 0;
        check(sent, words);
        if (bins_ != nullptr)
            bins_->sample_tap(tap, analogue->is_active(tap));
    }
    std::copy(answers_[tap].begin(), answers_[tap].end(), words);
    return !analogue->is_active(tap) || !answers_[tap].empty();
}

void Reference::run_pass(int pass) {
    const srn_signals signals = srn_reservoir_signals(reservoir_);
    const bool is_sr = network_->node.kind == SRN_NODE_SR;
    const int neurons = network_->topology.neurons;
    Expectation noise{streams_.probe[PROBE_NOISE],
                      {"noise", "neuron", SRN_GAUSS_BITS, SRN_GAUSS_FRACTION_BITS},
                      pass,
                      {}};
    if (bins_ != nullptr)
        bins_->before_pass(*network_, signals);
    if (is_sr && allow_.own_noise) {
        std::vector<srn_word> sigma(neurons);
        noise.words = sigma;
        noise.tolerance = Expectation::any_word;
        check(noise, sigma.data());
        srn_reservoir_node_pass_with(reservoir_,
                                     std::vector<int32_t>(sigma.begin(), sigma.end()).data());
    } else {
        srn_reservoir_node_pass(reservoir_, pass);
        if (is_sr) {
            noise.words.assign(signals.sigma, signals.sigma + neurons);
            check(noise, nullptr);
        }
    }
    if (bins_ != nullptr)
        bins_->after_pass(*network_, signals);

    Expectation inner = state_vector(streams_.probe[PROBE_INNER], "predictor", signals.inner, pass);
    if (!is_sr) {
        inner.finer_bits = std::max(0, SRN_TANH_FRACTION_BITS - inner.stage.fraction_bits);
        inner.tolerance <<= inner.finer_bits;
        inner.stage = {"activation", "neuron", SRN_TANH_FRACTION_BITS + 2, SRN_TANH_FRACTION_BITS};
    }
    check(inner, nullptr);
    check(state_vector(streams_.probe[PROBE_XI], "state", signals.xi, pass), signals.xi);
}

void Reference::finish_step() {
    const srn_signals signals = srn_reservoir_signals(reservoir_);
    check(state_vector(streams_.probe[PROBE_DRIVE], "drive", signals.s), signals.s);
    if (!pass_tap(SRN_TAP_DRIVE, signals.s))
        return;
    for (int pass = 0; pass < srn_node_passes(&network_->node); pass++)
        run_pass(pass);
    if (!pass_tap(SRN_TAP_STATE, signals.xi))
        return;
    srn_reservoir_publish(reservoir_);
    if (!pass_tap(SRN_TAP_OUTPUT, signals.x))
        return;
    srn_reservoir_readout(reservoir_);
    if (bins_ != nullptr)
        bins_->sample_readout(*network_, srn_core_readout(core_), signals);

    const int bits = network_->format.sample_bits;
    const Stage readout{"readout", "output", bits, bits - SRN_SAMPLE_INTEGER_BITS};
    check({streams_.output,
           readout,
           Expectation::whole_step,
           {signals.y, signals.y + network_->topology.outputs},
           static_cast<uint64_t>(allow_.tolerance)},
          signals.y);
}
