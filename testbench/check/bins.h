// Functional coverage: how often each named event has been seen.
#ifndef SRN_TESTBENCH_BINS_H
#define SRN_TESTBENCH_BINS_H

#include <algorithm>
#include <map>
#include <string>

#include "check/failure.h"

class Bins {
  public:
    // Makes the bin if it is new, also for a count of 0.
    void add(const std::string &name, uint64_t count) { counts_[name] += count; }

    void add_ends(const std::string &name, const srn_word *words, int count, int bits) {
        add("word: most negative " + name,
            std::count(words, words + count, srn_saturate(INT64_MIN, bits)));
        add("word: most positive " + name,
            std::count(words, words + count, srn_saturate(INT64_MAX, bits)));
    }

    template <typename Word>
    void add_noise(const Word *sigma, int count) {
        constexpr int bands = 10;
        uint64_t seen[2][bands] = {};
        for (int i = 0; i < count; i++)
            seen[sigma[i] < 0]
                [std::min<Word>(std::abs(sigma[i]) >> SRN_GAUSS_FRACTION_BITS, bands - 1)]++;
        for (int band = 0; band < bands; band++) {
            add(printed("noise: %d to %d sigma", band, band + 1), seen[0][band]);
            add(printed("noise: -%d to -%d sigma", band, band + 1), seen[1][band]);
        }
    }

    // Keeps one core's bins apart from another's.
    void set_prefix(std::string prefix) { prefix_ = std::move(prefix); }

    std::string text() const {
        std::string lines;
        for (const auto &[name, count] : counts_)
            lines += std::to_string(count) + " " + prefix_ + name + "\n";
        return lines;
    }

  private:
    std::string prefix_;
    std::map<std::string, uint64_t> counts_;
};

#endif
