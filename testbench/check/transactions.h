// What the scoreboard is told: the words that the model expects, and those seen on the ports.
#ifndef SRN_TESTBENCH_TRANSACTIONS_H
#define SRN_TESTBENCH_TRANSACTIONS_H

#include <string>
#include <vector>

#include "srn/srn.h"

// How a report names and prints a word.
struct Stage {
    const char *name;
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
