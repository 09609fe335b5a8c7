#include "reservoir/core_wrapper.h"

#include <cinttypes>

namespace {

constexpr uint64_t period_ns = 10;

Probe named_probe(const PinMap &pins, const std::string &name) {
    return {pins, probe_port(name, "_valid"), probe_port(name)};
}

std::vector<srn_word> last_words(const Observation &seen, size_t count) {
    std::vector<srn_word> words;
    for (size_t i = seen.samples.size() - std::min(count, seen.samples.size());
         i < seen.samples.size(); i++)
        words.push_back(seen.samples[i].word);
    return words;
}

void check_taken(const Source &source, size_t allowed) {
    if (source.unsent() > allowed)
        throw Violation(printed("missing transfer: the step ended with %zu of its words on %s "
                                "not taken",
                                source.unsent() - allowed, source.names().data.c_str()));
}

} // namespace

CoreWrapper::CoreWrapper(const sc_core::sc_module_name &name, Device &device, const PinMap &pins,
                         const Traffic &traffic)
    : sc_module(name), device_(device), stall_(traffic.stall), clock_(pins.wire("clk_i")),
      reset_n_(pins.wire("rst_ni")), registers_(pins, register_prefix, traffic),
      input_(pins, "s_axis_", traffic),
      output_(pins, output_prefix, traffic), taps_{Tap(pins, SRN_TAP_DRIVE, traffic),
                                                   Tap(pins, SRN_TAP_STATE, traffic),
                                                   Tap(pins, SRN_TAP_OUTPUT, traffic)},
      inner_probes_{named_probe(pins, "drive"), named_probe(pins, "noise"),
                    named_probe(pins, "inner")},
      state_probe_(named_probe(pins, "xi")) {}

// Cycle n's inputs change at 10 n ns, and its rising edge comes 5 ns later.
void CoreWrapper::set_clock(bool level) {
    clock_.write(level);
    if (!device_.evaluate(cycle_ * period_ns + (level ? period_ns / 2 : 0)))
        throw Violation("the RTL stopped itself, by a failed assertion or $finish");
}

void CoreWrapper::tick() {
    registers_.drive();
    input_.drive();
    output_.drive();
    for (Tap &tap : taps_)
        tap.drive();
    set_clock(false);

    for (Probe &probe : inner_probes_)
        probe.sample(cycle_);
    state_probe_.sample(cycle_);
    registers_.sample(cycle_);
    input_.sample();
    for (size_t which = 0; which < taps_.size(); which++)
        if (taps_[which].sample(cycle_))
            serve(static_cast<srn_tap>(which));
    output_.sample(cycle_);
    set_clock(true);
    cycle_++;
}

void CoreWrapper::serve(srn_tap which) {
    Tap &tap = taps_[which];
    TapVector vector{which, step_, last_words(tap.seen(), SIZE_MAX)};
    analogue->transport(vector);
    for (const srn_word word : vector.words)
        tap.give_back(word);
}

// False if `limit` cycles were not enough.
template <typename Done>
bool CoreWrapper::clock_until(uint64_t limit, Done done) {
    for (; limit > 0 && !done(); limit--)
        tick();
    return done();
}

template <typename Action>
void CoreWrapper::activate(Action action) {
    const uint64_t start = cycle_;
    try {
        action();
    } catch (const Violation &) {
        publish();
        throw;
    }
    publish();
    wait(static_cast<double>((cycle_ - start) * period_ns), sc_core::SC_NS);
}

void CoreWrapper::publish() {
    const auto report = [this](Observation &seen) {
        observed.write(seen);
        seen.samples.clear();
    };
    for (Probe &probe : inner_probes_)
        report(probe.seen());
    report(state_probe_.seen());
    for (Tap &tap : taps_)
        report(tap.seen());
    report(output_.seen());
}

// Several times what the transfers would take one after another, so only a hang can reach it.
uint64_t CoreWrapper::time_limit(size_t transfers) const {
    return static_cast<uint64_t>((8.0 * static_cast<double>(transfers) + 4096) / (1 - stall_));
}

// One edge, which is all that the core may need. Until it, the outputs mean nothing.
void CoreWrapper::reset() {
    activate([this] {
        reset_n_.write(false);
        set_clock(false);
        set_clock(true);
        cycle_++;
        reset_n_.write(true);
    });
}

void CoreWrapper::finish_accesses(size_t count) {
    activate([&] {
        const uint64_t limit = time_limit(3 * count);
        if (!clock_until(limit, [this] { return registers_.idle(); }))
            throw Violation("hang: no response to " + registers_.awaited());
    });
}

void CoreWrapper::write(const std::vector<RegisterWrite> &writes) {
    for (const RegisterWrite &request : writes)
        registers_.write(request);
    finish_accesses(writes.size());
}

std::vector<Sample> CoreWrapper::read(const std::vector<uint32_t> &addresses) {
    finish_accesses(0);
    for (const uint32_t address : addresses)
        registers_.read(address);
    finish_accesses(addresses.size());
    return registers_.take_results();
}

StepResult CoreWrapper::step(const StepShape &shape, uint32_t number) {
    step_ = number;
    output_.expect_packets(shape.outputs, shape.sample_bits);
    for (size_t which = 0; which < taps_.size(); which++)
        taps_[which].begin_step(analogue->is_active(static_cast<srn_tap>(which)) ? shape.neurons
                                                                                 : 0);
    const size_t vectors = shape.passes + shape.outputs + 2 * taps_.size();
    const uint64_t limit = time_limit(shape.entries + vectors * shape.neurons);

    StepResult result;
    activate([&] {
        if (!clock_until(limit, [this] { return output_.has_packet(); }))
            throw Hang(printed("hang: the step did not end in %" PRIu64 " cycles", limit));
        result.x = shape.has_taps ? taps_[SRN_TAP_OUTPUT].returned()
                                  : last_words(state_probe_.seen(), shape.neurons);
        result.y = last_words(output_.seen(), shape.outputs);
    });
    return result;
}

void CoreWrapper::check_all_taken(size_t early_inputs) const {
    check_taken(input_, early_inputs);
    for (const Tap &tap : taps_)
        check_taken(tap.to_core(), 0);
}

void CoreWrapper::linger() {
    activate([this] { clock_until(time_limit(0) / 8, [] { return false; }); });
}
