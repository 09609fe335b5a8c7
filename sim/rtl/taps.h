// srn's side of the taps: it runs the analogue model on the vectors that a harness sends.
#ifndef SRN_SIM_RTL_TAPS_H
#define SRN_SIM_RTL_TAPS_H

#include "rtl/child.h"
#include "srn/srn.h"

// Each of the two circuits is borrowed, and NULL if ideal.
typedef struct {
    srn_analogue *analogue; // of a reservoir
    int state_bits;
    uint64_t clipped;
    const srn_lstm_visitor *visitor; // of an LSTM
} tap_server;

// Answers the harness until it starts its reply.
bool taps_serve(tap_server *server, child_process *harness, srn_error *error);

#endif
