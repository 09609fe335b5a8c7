// What srn and its harness say to each other, in C and C++. Both ends are built on one machine from
// the same headers, so structs travel as they lie in memory; pointers in them mean nothing.
#ifndef SRN_TESTBENCH_PROTOCOL_H
#define SRN_TESTBENCH_PROTOCOL_H

#include "srn/srn.h"

// The harness's end of the connection.
enum { PROTOCOL_DESCRIPTOR = 3 };

// Each request is a protocol_request, then the parts listed here. Each gets one reply.
typedef enum {
    PROTOCOL_START,    // protocol_start, then the waveform's path
    PROTOCOL_LOAD,     // srn_network, row_start, column, weight, initial_state
    PROTOCOL_READOUT,  // srn_readout, weight
    PROTOCOL_ANALOGUE, // protocol_analogue
    PROTOCOL_RUN,      // protocol_run, u, and teacher if it is forced
    PROTOCOL_FINISH,   // nothing
} protocol_kind;

typedef struct {
    uint64_t kind;
    uint64_t size; // of all its parts, in bytes
} protocol_request;

typedef struct {
    double stall;
    uint32_t seed;
    uint32_t waveform_length; // 0 for no waveform
} protocol_start;

typedef struct {
    bool is_active[SRN_TAP_COUNT];
} protocol_analogue;

typedef struct {
    uint32_t steps;
    uint32_t forced;
    uint32_t wants_x;
} protocol_run;

// Each message of the harness starts with this. During a run, any number of tap vectors come ahead
// of the reply. Each has a word for each neuron, and srn sends as many back. The drive tap's is
// followed by the operands of the drive: [1, u, y], then x.
typedef struct {
    uint32_t tap; // an srn_tap, or PROTOCOL_REPLY
    uint32_t step;
} protocol_message;
enum { PROTOCOL_REPLY = SRN_TAP_COUNT };

// A run that passes adds y, and x if it was wanted. The harness exits after it reports a failure.
typedef struct {
    uint64_t compared, mismatches, cycles, steps; // since the start
    srn_saturations saturations;
    srn_error error;
} protocol_reply;

#endif
