// The analogue circuit around an LSTM. Pixels meet the drive tap's impairments, then perhaps a bank
// of SR nodes, then perhaps an ADC. Cells meet the state tap's, and outputs the output tap's. Each
// image starts it afresh, so no result depends on the order of the images.
#ifndef SRN_LSTM_ANALOGUE_H
#define SRN_LSTM_ANALOGUE_H

#include "srn/lstm.h"

// Plain data, in real units. All zeros is the ideal circuit.
typedef struct {
    // Its output tap's converter is the pixels' ADC, whose codes run from 0 to 1.
    srn_analogue_settings chip;
    // A pixel's node follows dx/dt = x - x^3 + k v for this long in each step, from x = -1, and
    // gives (x + 1) / 2. k is such that a steady v at `node_threshold` just switches it.
    double node_time, node_threshold;
} srn_lstm_analogue_settings;

typedef struct srn_lstm_analogue srn_lstm_analogue;

// Refuses a DAC, weight error and drift. Nothing allocates later.
srn_lstm_analogue *srn_lstm_analogue_create(const srn_lstm_analogue_settings *settings,
                                            srn_lstm_shape shape, srn_error *error);
void srn_lstm_analogue_destroy(srn_lstm_analogue *analogue);

bool srn_lstm_analogue_is_active(const srn_lstm_analogue *analogue, srn_tap tap);

// Call it for each step of an image in turn, on a value for each pixel or unit.
void srn_lstm_analogue_apply(srn_lstm_analogue *analogue, srn_tap tap, uint32_t image, int step,
                             double *values);

// The same on words, where a full cell or output word stands for `state_scale`. The visitor borrows
// the circuit, and adds the words that clip to `clipped`.
srn_lstm_visitor srn_lstm_analogue_visitor(srn_lstm_analogue *analogue, int bits,
                                           double state_scale, uint64_t *clipped);

#endif
