// A design's clock and reset. Cycle n's inputs change at 10 n ns, and its edge comes 5 ns later.
#ifndef SRN_TESTBENCH_CLOCK_H
#define SRN_TESTBENCH_CLOCK_H

#include <systemc>

#include "bus/pin.h"
#include "host/connection.h"

class Clock {
  public:
    Clock(Device &device, const protocol_start &start, Wire clock, Wire reset, bool reset_level)
        : device_(device), start_(start), clock_(std::move(clock)), reset_(std::move(reset)),
          reset_level_(reset_level) {}

    uint64_t cycle() const { return cycle_; }

    // Between these two, the outputs show what the edge will take.
    void fall() { set(false); }
    void rise() {
        set(true);
        cycle_++;
    }

    // `quieten` withdraws the drivers, after an edge at which they may still be active.
    template <typename Quieten>
    void reset(Quieten quieten) {
        const bool is_power_up = cycle_ == 0;
        reset_.write(reset_level_);
        for (int edge = 0; edge <= start_.allow.extra_reset; edge++) {
            fall();
            rise();
            quieten();
        }
        reset_.write(!reset_level_);
        // Lines of initial blocks count, but a change from a power-up value is no toggle.
        if (is_power_up && start_.coverage[0] != '\0') {
            device_.write_coverage(start_.coverage + std::string(PROTOCOL_POWER_UP_SUFFIX));
            device_.zero_coverage();
        }
    }

    // Several times what the transfers would take one after another, so only a hang can reach it.
    uint64_t time_limit(size_t transfers) const {
        const double unstalled = 8.0 * static_cast<double>(transfers) + 4096;
        return static_cast<uint64_t>((unstalled + 32.0 * start_.traffic.longest_stall) /
                                     (1 - start_.traffic.stall) *
                                     (1 + start_.allow.extra_patience));
    }

    // SystemC's time catches up with the cycles that one activation has run.
    void yield() {
        sc_core::wait(static_cast<double>((cycle_ - yielded_) * period_ns), sc_core::SC_NS);
        yielded_ = cycle_;
    }

  private:
    static constexpr uint64_t period_ns = 10;

    void set(bool level) {
        clock_.write(level);
        const uint64_t now = cycle_ * period_ns + (level ? period_ns / 2 : 0);
        evaluating_at.store(now + 1, std::memory_order_relaxed);
        const bool goes_on = device_.evaluate(now);
        evaluating_at.store(0, std::memory_order_relaxed);
        if (!goes_on)
            throw Violation("the RTL stopped itself, by a failed assertion or $finish");
    }

    Device &device_;
    const protocol_start &start_;
    Wire clock_, reset_;
    bool reset_level_;
    uint64_t cycle_ = 0, yielded_ = 0;
};

#endif
