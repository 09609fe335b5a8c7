// srn's side of the taps: it runs the analogue model on the vectors that a harness sends.
#ifndef SRN_SIM_RTL_TAPS_H
#define SRN_SIM_RTL_TAPS_H

#include "rtl/child.h"
#include "srn/srn.h"

typedef struct {
    srn_analogue *analogue; // borrowed; NULL for the ideal circuit
    int neurons, state_bits;
    uint64_t clipped;
} tap_server;

// Answers the harness until it starts its reply.
bool taps_serve(tap_server *server, child_process *harness, srn_error *error);

#endif
