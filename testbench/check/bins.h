// Functional coverage: how often each named event has been seen.
#ifndef SRN_TESTBENCH_BINS_H
#define SRN_TESTBENCH_BINS_H

#include <cstdint>
#include <map>
#include <string>

class Bins {
  public:
    // Makes the bin if it is new, also for a count of 0.
    void add(const std::string &name, uint64_t count) { counts_[name] += count; }

    std::string text() const {
        std::string lines;
        for (const auto &[name, count] : counts_)
            lines += std::to_string(count) + " " + name + "\n";
        return lines;
    }

  private:
    std::map<std::string, uint64_t> counts_;
};

#endif
