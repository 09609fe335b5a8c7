// What srn and srn-spice say to each other, on PROTOCOL_DESCRIPTOR. libngspice holds one circuit in
// global state, and may exit or crash, so each circuit has a process of its own.
#ifndef SRN_SIM_CIRCUIT_SPICE_PROTOCOL_H
#define SRN_SIM_CIRCUIT_SPICE_PROTOCOL_H

#include "srn/srn.h"

// Each is followed by the number of a copy. A drive's source is named v and then as its node.
#define SPICE_COPY "srn_node"
#define SPICE_DRIVE "srn_drive"
#define SPICE_OUTPUT "srn_out"

typedef enum {
    // The answer has each copy's output at rest. Then srn sends a drive for each copy, and is
    // answered with the outputs at the end of a hold, until it hangs up.
    SPICE_TRANSIENT,
    // The answer has frequencies, then at each the noise density of copy 0, referred to its drive.
    SPICE_NOISE,
} spice_analysis;

// The deck's text follows.
typedef struct {
    spice_analysis analysis;
    char behaviour[8]; // ngspice's `ngbehavior`, or empty
    int copies;
    double hold, longest_step; // seconds
    double low, high;          // hertz
    uint64_t deck_size;
} spice_request;

// `values` doubles follow, then `text_size` bytes: ngspice's warnings, or its reason for a failure.
typedef struct {
    srn_status status;
    uint32_t values, text_size;
} spice_answer;

#endif
