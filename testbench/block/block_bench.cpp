#include "block/block_bench.h"

#include <cinttypes>

Payload BlockBench::begin() {
    std::vector<protocol_port> ports;
    for (const Port &port : pins_.ports()) {
        ports.push_back({"", port.bits, port.is_input});
        port.name.copy(ports.back().name, PROTOCOL_NAME_SIZE - 1);
    }
    return payload_of(ports);
}

Payload BlockBench::serve(Request &request) {
    if (request.kind() == PROTOCOL_WIRING) {
        wire_up(request.take<protocol_wiring>());
    } else if (clock_ && request.kind() == PROTOCOL_RESTART) {
        restart(request.take_list<protocol_level>());
    } else if (clock_ && request.kind() == PROTOCOL_ROWS) {
        const auto head = request.take<protocol_rows>();
        return run_rows(head, request.take_list<srn_word>());
    } else if (clock_ && request.kind() == PROTOCOL_EXPECT) {
        const auto head = request.take<protocol_expectation>();
        expect(head, request.take_list<srn_word>());
    } else {
        Request::refuse();
    }
    return {};
}

void BlockBench::wire_up(const protocol_wiring &wiring) {
    wiring_ = wiring;
    clock_ = std::make_unique<Clock>(device_, start_, pins_.wire_or(wiring.clock, false),
                                     pins_.wire_or(wiring.reset, false), wiring.reset_is_high);
    rows_ = std::make_unique<RowDriver>(pins_, wiring, start_.traffic);
    results_ = std::make_unique<ResultMonitor>(pins_, wiring, start_.traffic);
}

void BlockBench::restart(const std::vector<protocol_level> &levels) {
    for (const protocol_level &held : levels)
        Pin(pins_.ports().at(held.port)).write(static_cast<uint64_t>(held.level));
    clock_->reset([this] { rows_->reset(); });
    results_->reset();
    clock_->yield();
}

void BlockBench::tick() {
    rows_->drive();
    results_->drive();
    clock_->fall();
    results_->sample(clock_->cycle(), rows_->sample());
    clock_->rise();
}

Payload BlockBench::run_rows(const protocol_rows &request, std::vector<srn_word> words) {
    // Long enough for a stray result to show, and for a stored word to be ready for use.
    constexpr uint64_t lingering_cycles = 64;
    const size_t rows = rows_->load(std::move(words), bins_);
    const uint64_t start = clock_->cycle();
    const uint64_t limit = clock_->time_limit((rows + request.results) * wiring_.interval);
    while (!rows_->is_done() ||
           (!request.abandoned && results_->lacking(request.results) != nullptr)) {
        if (clock_->cycle() - start < limit) {
            tick();
            continue;
        }
        const Observation *lacking = results_->lacking(request.results);
        if (lacking == nullptr)
            throw Violation("hang: the block takes no more input");
        throw Violation(printed("hang: %s gave %zu of %" PRIu32 " words in %" PRIu64 " cycles",
                                lacking->stream.c_str(), lacking->samples.size(), request.results,
                                limit));
    }
    totals_.cycles += clock_->cycle() - start;
    for (uint64_t cycle = 0; !request.abandoned && !wiring_.endless && cycle < lingering_cycles;
         cycle++)
        tick();
    clock_->yield();
    if (request.abandoned)
        return {};

    totals_.steps += request.results;
    std::vector<srn_word> results;
    for (Observation &seen : results_->take()) {
        if (wiring_.endless)
            seen.samples.resize(request.results);
        observed.write(seen);
        for (size_t i = 0; i < request.results; i++)
            results.push_back(seen.samples[i].word);
    }
    if (request.results == 0)
        verdict->settle(now());
    return payload_of(results);
}

void BlockBench::expect(const protocol_expectation &head, std::vector<srn_word> words) {
    expected.write({pins_.ports().at(wiring_.output[head.output].port).name,
                    {head.stage, "result", head.bits, head.fraction_bits},
                    Expectation::whole_step,
                    std::move(words),
                    head.tolerance,
                    head.finer_bits});
    if (head.is_last)
        verdict->settle(now());
}

void BlockBench::finish() {
    if (results_)
        results_->report(bins_);
}
