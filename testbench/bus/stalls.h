// When a driver holds back.
#ifndef SRN_TESTBENCH_STALLS_H
#define SRN_TESTBENCH_STALLS_H

#include <random>
#include <string>
#include <vector>

#include "protocol.h"

using Traffic = protocol_traffic;

// Each driver draws from a sequence of its own, so that channels drift apart. The C++ standard
// fixes every value, so a seed gives the same traffic everywhere.
class Stalls {
  public:
    Stalls(const Traffic &traffic, const std::string &driver)
        : threshold_(static_cast<uint64_t>(traffic.stall * 0x1p64)),
          longest_(traffic.longest_stall) {
        std::vector<uint32_t> key(driver.begin(), driver.end());
        key.push_back(traffic.seed);
        std::seed_seq sequence(key.begin(), key.end());
        random_.seed(sequence);
        if (traffic.uneven)
            threshold_ = threshold_ / 3 * below(4);
    }

    bool holds_back() { return threshold_ != 0 && draw(); }
    // The generator's high bits are the good ones.
    uint64_t junk() { return __builtin_bswap64(random_()); }

  private:
    uint64_t below(uint64_t limit) { return (random_() >> 32) % limit; }

    // One stall in `longest_` is long, so on average they last half as long again.
    bool draw() {
        if (remaining_ > 0) {
            remaining_--;
            return true;
        }
        if (random_() >= threshold_)
            return false;
        if (longest_ != 0 && below(longest_) == 0)
            remaining_ = below(longest_);
        return true;
    }

    uint64_t threshold_, longest_, remaining_ = 0;
    // Knuth's MMIX generator, modulo 2^64.
    std::linear_congruential_engine<uint64_t, 6364136223846793005U, 1442695040888963407U, 0>
        random_;
};

#endif
