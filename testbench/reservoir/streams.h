// The core's ports that carry checked words. The scoreboard knows each stream by its data port.
#ifndef SRN_TESTBENCH_STREAMS_H
#define SRN_TESTBENCH_STREAMS_H

#include <string>

#include "srn/srn.h"

inline std::string probe_port(const std::string &probe, const char *signal = "") {
    return "probe_" + probe + signal + "_o";
}

inline std::string tap_port(srn_tap tap, const char *signal) {
    static const char *const names[SRN_TAP_COUNT] = {"drive_", "state_", "output_"};
    return std::string(names[tap]) + signal;
}

inline std::string tap_stream(srn_tap tap) {
    return tap_port(tap, "out_data_o");
}

inline const std::string output_prefix = "m_axis_";
inline const std::string output_stream = output_prefix + "tdata";
inline const std::string register_prefix = "s_axil_";
inline const std::string register_stream = register_prefix + "rdata";

#endif
