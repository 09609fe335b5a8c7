// The host's job: fold a real network's constants and scales into words. A value that the format
// cannot hold is refused, with the width that would hold it.
#ifndef SRN_QUANTISE_H
#define SRN_QUANTISE_H

#include "srn/lstm.h"
#include "srn/twin.h"

// The real values that a full drive word and a full state word stand for.
typedef struct {
    double drive, state;
} srn_scales;

// `network` borrows the real network's topology, and the two arrays, which this call fills:
// `weight` with one word for each entry, and `initial_state` with one for each neuron.
bool srn_quantise_network(const srn_real_network *real, const srn_format *format, srn_scales scales,
                          int32_t *weight, srn_word *initial_state, srn_network *network,
                          srn_error *error);

// `real` and `weight`, which `readout` borrows, hold for each output its bias, then one weight for
// each neuron. `mean_state`, unless NULL, is the mean of each x: the bias then also cancels the
// mean error that rounding the weights leaves.
bool srn_quantise_readout(const double *real, const double *mean_state, const srn_network *network,
                          srn_scales scales, int32_t *weight, srn_readout *readout,
                          srn_error *error);

// A trained LSTM. A gate is clip(slope z + 1/2, 0, 1), the hard sigmoid. Matrices have a row for
// each unit of each srn_gate in turn, or for each class.
#define SRN_GATE_SLOPE 0.2
typedef struct {
    srn_lstm_shape shape;
    const float *drive, *recurrent, *bias; // by pixels; by units; one each
    const float *readout, *readout_bias;   // by units; one each
} srn_real_lstm;

// The real values that full words must hold: of slope z + 1/2; of candidates, cells and outputs;
// and of logits.
typedef struct {
    double gate, state, logit;
} srn_lstm_scales;

// Fills `weight`, which `network` borrows, with srn_lstm_weight_count() words.
bool srn_quantise_lstm(const srn_real_lstm *real, int bits, srn_rounding rounding,
                       srn_lstm_scales scales, int16_t *weight, srn_lstm_network *network,
                       srn_error *error);

// Fails if noise with this standard deviation, as a fraction of a full word, would round to
// nothing.
bool srn_check_noise_is_held(const char *name, double fraction, int state_bits, srn_error *error);

// For words of at most 48 bits whose full scale stands for `scale`. The second rounds to nearest
// even, saturates, and returns the number that clipped.
void srn_words_to_reals(int count, const srn_word *words, int bits, double scale, double *values);
int srn_reals_to_words(int count, const double *values, int bits, double scale, srn_word *words);

#endif
