// A monitor of words that the design shows for one clock each, with no way to stall them.
#ifndef SRN_TESTBENCH_PROBE_H
#define SRN_TESTBENCH_PROBE_H

#include "bus/pin.h"
#include "check/transactions.h"

class Probe {
  public:
    Probe(const PinMap &pins, const std::string &valid, const std::string &data)
        : valid_(pins.wire(valid)), data_(pins.pin(data)), seen_{data, {}} {}

    void sample(uint64_t cycle) {
        if (valid_.read())
            seen_.samples.push_back({sign_extended(data_.read(), data_.bits()), cycle});
    }

    Observation &seen() { return seen_; }

  private:
    Wire valid_;
    Pin data_;
    Observation seen_;
};

#endif
