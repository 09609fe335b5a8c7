// The bit-accurate reservoir. Only srn_reservoir_create allocates.
#ifndef SRN_RESERVOIR_H
#define SRN_RESERVOIR_H

#include "srn/analogue.h"
#include "srn/network.h"

typedef struct srn_reservoir srn_reservoir;

typedef struct {
    uint64_t drive, node, readout;
    uint64_t analogue; // words clipped at a tap by srn_reservoir_step
} srn_saturations;

// The reservoir's own vectors, valid until it is destroyed. A tap overwrites s, xi or x between two
// phases, with words that fit the format.
typedef struct {
    srn_word *s, *xi, *x;    // one for each neuron
    srn_word *y;             // one for each output
    const srn_word *operand; // [1, u, y], by column
    const int32_t *sigma; // of the latest SR substep; srn_reservoir_step draws none if `noise` is 0
    const srn_word *inner; // of the latest pass: the SR predictor, or the sigmoid's activation
} srn_signals;

// Checks and copies the network. The readout starts as all zeros.
srn_reservoir *srn_reservoir_create(const srn_network *network, srn_error *error);
void srn_reservoir_destroy(srn_reservoir *reservoir);
bool srn_reservoir_set_readout(srn_reservoir *reservoir, const srn_readout *readout,
                               srn_error *error);

srn_signals srn_reservoir_signals(srn_reservoir *reservoir);
srn_saturations srn_reservoir_saturations(const srn_reservoir *reservoir);
uint32_t srn_reservoir_step_count(const srn_reservoir *reservoir);

// One whole step. `u` has a word for each input. `teacher` has one for each output, or is NULL to
// run free. Both are saturated to sample_bits. `analogue` may be NULL.
void srn_reservoir_step(srn_reservoir *reservoir, const srn_word *u, const srn_word *teacher,
                        srn_analogue *analogue);

// The same step in phases, for a caller that works the taps itself:
void srn_reservoir_drive(srn_reservoir *reservoir, const srn_word *u, const srn_word *teacher);
// then the drive tap on s; then, for each pass from 0 to srn_node_passes() - 1:
void srn_reservoir_node_pass(srn_reservoir *reservoir, int pass);
// (or the same with the caller's noise, an 18-bit word for each neuron:)
void srn_reservoir_node_pass_with(srn_reservoir *reservoir, const int32_t *sigma);
// then the state tap on xi; then xi is copied to x:
void srn_reservoir_publish(srn_reservoir *reservoir);
// then the output tap on x; then y is computed, and the step count rises:
void srn_reservoir_readout(srn_reservoir *reservoir);

#endif
