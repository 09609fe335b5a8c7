// Collects a lone block's outputs, each by its valid port or at its latency.
#ifndef SRN_TESTBENCH_RESULT_MONITOR_H
#define SRN_TESTBENCH_RESULT_MONITOR_H

#include <optional>

#include "bus/channel.h"
#include "check/transactions.h"

class ResultMonitor {
  public:
    ResultMonitor(const PinMap &pins, const protocol_wiring &wiring, const Traffic &traffic);

    void reset();
    void drive();
    // `yields` says that this edge takes a row that has a result.
    void sample(uint64_t cycle, bool yields);

    // The first output with fewer than `count` words, or nullptr.
    const Observation *lacking(size_t count) const;
    std::vector<Observation> take();
    void report(Bins &bins) const;

  private:
    struct Output {
        Pin pin;
        std::optional<Wire> valid;
        bool is_stalled; // by the sink
        uint64_t latency;
        std::deque<uint64_t> due; // cycles
        Observation seen;
    };

    std::vector<Output> outputs_;
    std::optional<Sink> sink_;
};

#endif
