// When a driver holds back.
#ifndef SRN_TESTBENCH_STALLS_H
#define SRN_TESTBENCH_STALLS_H

#include <cstdint>
#include <random>
#include <string>
#include <vector>

struct Traffic {
    uint32_t seed;
    double stall; // the share of cycles in which each driver holds back, below 1
};

// Each driver draws from a sequence of its own, so that channels drift apart. The C++ standard
// fixes every value, so a seed gives the same traffic everywhere.
class Stalls {
  public:
    Stalls(const Traffic &traffic, const std::string &driver)
        : threshold_(static_cast<uint64_t>(traffic.stall * 0x1p64)) {
        std::vector<uint32_t> key(driver.begin(), driver.end());
        key.push_back(traffic.seed);
        std::seed_seq sequence(key.begin(), key.end());
        random_.seed(sequence);
    }

    bool holds_back() { return threshold_ != 0 && random_() < threshold_; }
    // The generator's high bits are the good ones.
    uint64_t junk() { return __builtin_bswap64(random_()); }

  private:
    uint64_t threshold_;
    // Knuth's MMIX generator, modulo 2^64.
    std::linear_congruential_engine<uint64_t, 6364136223846793005U, 1442695040888963407U, 0>
        random_;
};

#endif
