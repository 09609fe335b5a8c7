#include "core/core_wrapper.h"

#include <cinttypes>
#include <utility>

namespace {

std::vector<srn_word> words_of(const Observation &seen, size_t first = 0) {
    std::vector<srn_word> words(seen.samples.size() - first);
    for (size_t i = 0; i < words.size(); i++)
        words[i] = seen.samples[first + i].word;
    return words;
}

[[noreturn]] void refuse_untaken(const Source &source, uint64_t words) {
    throw Violation(printed("missing transfer: the step ended with %" PRIu64
                            " of its words on %s not taken",
                            words, source.names().data.c_str()));
}

Clock clock_of(Device &device, const PinMap &pins, const protocol_start &start) {
    const bool is_high = pins.has("rst_i");
    Wire clock = pins.wire("clk_i");
    return {device, start, clock, pins.wire(is_high ? "rst_i" : "rst_ni"), is_high};
}

} // namespace

CoreWrapper::CoreWrapper(const sc_core::sc_module_name &name, Device &device, const PinMap &pins,
                         const protocol_start &start)
    : sc_module(name), clock_(clock_of(device, pins, start)),
      registers_(pins, "s_axil_", start.traffic), input_(pins, "s_axis_", start.traffic),
      output_(pins, "m_axis_", start.traffic) {
    const std::vector<std::string> of_reservoir{"probe_drive", "probe_noise", "probe_inner",
                                                "probe_xi"},
        of_lstm{"probe_drive", "probe_noise", "probe_gate", "probe_cell", "probe_output"};
    for (const std::string &probe : start.kind == DESIGN_LSTM ? of_lstm : of_reservoir) {
        probes_.emplace_back(pins, probe + "_valid_o", probe + "_o");
        streams_.probe[probes_.size() - 1] = probes_.back().seen().stream;
    }
    for (int tap = 0; tap < SRN_TAP_COUNT && pins.has(Tap::role(0, "_out_valid_o")); tap++)
        streams_.tap[tap] = taps_.emplace_back(pins, tap, start.traffic).seen().stream;
    streams_.output = output_.seen().stream;
    streams_.registers = pins.name_of("s_axil_rdata");
}

void CoreWrapper::drive() {
    registers_.drive();
    input_.drive();
    output_.drive(!holds_output_);
    for (Tap &tap : taps_)
        tap.drive();
}

void CoreWrapper::tick() {
    drive();
    clock_.fall();

    const uint64_t cycle = clock_.cycle();
    for (Probe &probe : probes_)
        probe.sample(cycle);
    registers_.sample(cycle);
    input_.sample();
    for (size_t which = 0; which < taps_.size(); which++)
        if (taps_[which].sample(cycle))
            serve(static_cast<srn_tap>(which));
    output_.sample(cycle);
    clock_.rise();
}

void CoreWrapper::serve(srn_tap which) {
    Tap &tap = taps_[which];
    const size_t earlier = tap.seen().samples.size() - tap.length();
    TapVector vector{which, step_, static_cast<uint32_t>(earlier / tap.length()),
                     words_of(tap.seen(), earlier)};
    analogue->transport(vector);
    for (const srn_word word : vector.words)
        tap.give_back(word);
}

// False if `limit` cycles were not enough.
template <typename Done>
bool CoreWrapper::clock_until(uint64_t limit, Done done) {
    for (; limit > 0 && !done(); limit--)
        tick();
    clock_.yield();
    return done();
}

template <typename Done>
void CoreWrapper::clock_step_until(Done done) {
    if (!clock_until(step_limit_, done))
        throw Hang(printed("hang: the step did not end in %" PRIu64 " cycles", step_limit_));
}

void CoreWrapper::publish() {
    const auto report = [this](Observation &seen) {
        if (!seen.samples.empty())
            observed.write(seen);
        seen.samples.clear();
    };
    for (Probe &probe : probes_)
        report(probe.seen());
    for (Tap &tap : taps_)
        report(tap.seen());
    report(output_.seen());
}

// Until the first edge of the first reset, the outputs mean nothing.
void CoreWrapper::reset() {
    drive();
    clock_.reset([this] {
        registers_.reset();
        input_.reset();
        output_.reset();
        for (Tap &tap : taps_)
            tap.reset();
    });
    holds_output_ = false;
    clock_.yield();
}

void CoreWrapper::idle(uint64_t cycles) {
    clock_until(cycles, [] { return false; });
}

void CoreWrapper::post(const RegisterAccess &access) {
    registers_.post(access);
    posted_++;
}

std::vector<Sample> CoreWrapper::finish_accesses() {
    const uint64_t limit = clock_.time_limit(3 * std::exchange(posted_, 0));
    if (!clock_until(limit, [this] { return registers_.idle(); }))
        throw Violation("hang: no response to " + registers_.awaited());
    return registers_.take_results();
}

void CoreWrapper::begin_step(const StepPlan &plan) {
    step_ = plan.step;
    holds_output_ = true;
    output_.expect_packets(plan.outputs, plan.output_bits);
    for (size_t which = 0; which < taps_.size(); which++)
        taps_[which].begin_step(
            analogue->is_active(static_cast<srn_tap>(which)) ? plan.tap_words[which] : 0);
    step_limit_ = clock_.time_limit(plan.work);
}

void CoreWrapper::await_beats(uint64_t beats) {
    if (!clock_until(clock_.time_limit(beats - std::min(beats, input_.transfers())),
                     [&] { return input_.transfers() >= beats; }))
        throw Violation("hang: " + input_.names().ready +
                        " stays low while a step waits for input");
}

void CoreWrapper::await_output() {
    clock_step_until([this] { return output_waits(); });
}

std::vector<srn_word> CoreWrapper::finish_step() {
    holds_output_ = false;
    clock_step_until([this] { return output_.has_packet(); });
    return words_of(output_.seen());
}

void CoreWrapper::check_all_taken(uint64_t beats) const {
    if (input_.transfers() < beats)
        refuse_untaken(input_, beats - input_.transfers());
    for (const Tap &tap : taps_)
        if (tap.to_core().unsent() > 0)
            refuse_untaken(tap.to_core(), tap.to_core().unsent());
}

void CoreWrapper::report(Bins &bins, bool has_open_taps) const {
    registers_.report(bins);
    output_.sink().report(bins);
    for (size_t tap = 0; has_open_taps && tap < taps_.size(); tap++)
        taps_[tap].from_core().report(bins);
}
