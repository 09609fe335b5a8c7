// The core's ports that carry checked words. The scoreboard knows each stream by its data port.
#ifndef SRN_TESTBENCH_STREAMS_H
#define SRN_TESTBENCH_STREAMS_H

#include <array>
#include <string>

#include "srn/srn.h"

enum { PROBE_DRIVE, PROBE_NOISE, PROBE_INNER, PROBE_XI, PROBE_COUNT };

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
