// What the scoreboard is told: the words that the model expects, and those seen on the ports.
#ifndef SRN_TESTBENCH_TRANSACTIONS_H
#define SRN_TESTBENCH_TRANSACTIONS_H

#include <string>
#include <vector>

#include "srn/srn.h"

// How a report names and prints a word.
struct Stage {
    std::string name;
    const char *index; // what the words of a vector are counted in, or nullptr for a lone word
    int bits;
    int fraction_bits;
};

// One vector that must come next on a stream.
struct Expectation {
    std::string stream;
    Stage stage;
    int substep; // or `whole_step`
    std::vector<srn_word> words;
    uint64_t tolerance = 0; // in LSBs of these words
    int finer_bits = 0;     // how much finer those are than the LSBs that the user counts in

    static constexpr uint64_t any_word = UINT64_MAX;
    static constexpr int whole_step = -1;
};

struct Sample {
    srn_word word;
    uint64_t cycle;
};

// The words that a stream has carried since it was last reported.
struct Observation {
    std::string stream;
    std::vector<Sample> samples;
};

#endif
