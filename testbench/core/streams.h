// The core's ports that carry checked words. The scoreboard knows each stream by its data port.
#ifndef SRN_TESTBENCH_STREAMS_H
#define SRN_TESTBENCH_STREAMS_H

#include <array>
#include <string>
#include <vector>

#include "srn/srn.h"

// In an LSTM, the inner words are the gates' sums and xi is the cell.
enum { PROBE_DRIVE, PROBE_NOISE, PROBE_INNER, PROBE_XI, PROBE_OUTPUT, PROBE_COUNT };

// What the drivers must know of a step.
struct StepPlan {
    uint32_t step;
    size_t outputs;
    int output_bits;
    std::array<size_t, SRN_TAP_COUNT> tap_words; // in each vector
    size_t work;                                 // about its clocks, with no stall
    std::vector<srn_word> operands;              // for the analogue block
};

// A name is empty if the design lacks the port.
struct CoreStreams {
    std::array<std::string, PROBE_COUNT> probe;
    std::array<std::string, SRN_TAP_COUNT> tap;
    std::string output, registers;
};

inline const char *tap_name(int tap) {
    static const char *const names[SRN_TAP_COUNT] = {"drive", "state", "output"};
    return names[tap];
}

#endif
