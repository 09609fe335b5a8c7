#include "block/result_monitor.h"

#include <utility>

ResultMonitor::ResultMonitor(const PinMap &pins, const protocol_wiring &wiring,
                             const Traffic &traffic) {
    const auto name = [&pins](int port) { return pins.ports().at(port).name; };
    const protocol_output &first = wiring.output[0];
    if (wiring.out_ready != PROTOCOL_NONE)
        sink_.emplace(pins,
                      ChannelNames{name(first.valid), name(wiring.out_ready), name(first.port), ""},
                      traffic);
    for (int i = 0; i < wiring.outputs; i++) {
        const protocol_output &each = wiring.output[i];
        outputs_.push_back({Pin(pins.ports().at(each.port)),
                            std::nullopt,
                            sink_ && each.valid == first.valid,
                            static_cast<uint64_t>(each.latency),
                            {},
                            {name(each.port), {}}});
        if (each.valid != PROTOCOL_NONE)
            outputs_.back().valid = pins.wire_or(each.valid, false);
    }
}

void ResultMonitor::reset() {
    if (sink_)
        sink_->reset();
    for (Output &output : outputs_) {
        output.due.clear();
        output.seen.samples.clear();
    }
}

void ResultMonitor::drive() {
    if (sink_)
        sink_->drive();
}

void ResultMonitor::sample(uint64_t cycle, bool yields) {
    const bool taken = sink_ && sink_->sample();
    for (Output &output : outputs_) {
        if (yields && !output.valid)
            output.due.push_back(cycle + output.latency);
        const bool is_due = !output.due.empty() && output.due.front() == cycle;
        if (is_due)
            output.due.pop_front();
        if (!(output.is_stalled ? taken : output.valid ? output.valid->read() : is_due))
            continue;
        const uint64_t word = output.pin.read();
        const int bits = output.pin.bits();
        output.seen.samples.push_back(
            {bits == 1 ? static_cast<srn_word>(word) : sign_extended(word, bits), cycle});
    }
}

const Observation *ResultMonitor::lacking(size_t count) const {
    for (const Output &output : outputs_)
        if (output.seen.samples.size() < count)
            return &output.seen;
    return nullptr;
}

std::vector<Observation> ResultMonitor::take() {
    std::vector<Observation> all;
    all.reserve(outputs_.size());
    for (Output &output : outputs_)
        all.push_back({output.seen.stream, std::exchange(output.seen.samples, {})});
    return all;
}

void ResultMonitor::report(Bins &bins) const {
    if (sink_)
        sink_->report(bins);
}
