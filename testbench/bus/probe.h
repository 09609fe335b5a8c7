// A monitor of words that the design shows for one clock each, with no way to stall them.
#ifndef SRN_TESTBENCH_PROBE_H
#define SRN_TESTBENCH_PROBE_H

#include "bus/pin_map.h"
#include "check/transactions.h"

class Probe {
  public:
    // A probe that the design lacks sees nothing, and has no stream.
    Probe(const PinMap &pins, const std::string &valid, const std::string &data) {
        if (!pins.has(valid) && !pins.has(data))
            return;
        valid_ = pins.wire(valid);
        data_ = pins.pin(data);
        seen_.stream = pins.name_of(data);
    }

    void sample(uint64_t cycle) {
        if (valid_.read())
            seen_.samples.push_back({sign_extended(data_.read(), data_.bits()), cycle});
    }

    Observation &seen() { return seen_; }

  private:
    Wire valid_{false};
    Pin data_;
    Observation seen_;
};

#endif
