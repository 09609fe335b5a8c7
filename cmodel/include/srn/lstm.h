// The bit-accurate LSTM classifier. docs/lstm-core.md gives its arithmetic. Only srn_lstm_create
// allocates.
#ifndef SRN_LSTM_H
#define SRN_LSTM_H

#include "srn/reservoir.h"

typedef enum {
    SRN_GATE_CANDIDATE,
    SRN_GATE_INPUT,
    SRN_GATE_FORGET,
    SRN_GATE_OUTPUT,
    SRN_GATE_COUNT
} srn_gate;

// Each is from 1 to its SRN_LSTM_MAX_. An image is shown for `steps` steps.
typedef struct {
    int pixels, units, classes, steps;
} srn_lstm_shape;

// The caller owns the weights. They come row by row. Each gate has a row of biases, a row for each
// unit's output and a row for each pixel, all of `units` words. Then the readout has a row of
// biases and a row for each unit's output, of `classes` words.
typedef struct {
    int bits; // of every word
    srn_rounding rounding;
    srn_lstm_shape shape;
    const int16_t *weight;
    int drive_shift, recurrent_shift, readout_shift;
    int gate_point; // 0 to bits - 2
} srn_lstm_network;

int srn_lstm_weight_count(srn_lstm_shape shape);
bool srn_lstm_shape_check(srn_lstm_shape shape, srn_error *error);
bool srn_lstm_network_check(const srn_lstm_network *network, srn_error *error);

// What is done to an image on its way in. The ranges are those of the core's registers.
typedef struct {
    uint32_t seed;
    int contrast, gain;
    int noise_kind; // an SRN_NOISE_ value
    int level[SRN_LSTM_MAX_STEPS];
} srn_stimulus;

bool srn_stimulus_check(const srn_stimulus *stimulus, srn_error *error);

// The noise words of one step of one image, with 13 fraction bits.
void srn_stimulus_noise(const srn_stimulus *stimulus, uint32_t image, int step, int pixels,
                        int32_t *noise);

// The vectors of a step, in the order in which they arise. The gates' sums come gate by gate.
typedef enum {
    SRN_LSTM_NOISE,
    SRN_LSTM_SAMPLES, // at the drive tap
    SRN_LSTM_PIXELS,  // after the gain and the clip
    SRN_LSTM_GATES,
    SRN_LSTM_CELLS,   // at the state tap
    SRN_LSTM_OUTPUTS, // at the output tap
} srn_lstm_stage;

// Is shown the stages whose bits are set, image by image and step by step. At a tap it may
// overwrite the words, with others that fit the format.
typedef struct {
    void (*visit)(void *context, srn_lstm_stage stage, uint32_t image, int step, int count,
                  srn_word *words);
    void *context;
    unsigned stages;
} srn_lstm_visitor;

// The stage at a tap.
static inline srn_lstm_stage srn_lstm_stage_at(srn_tap tap) {
    return tap == SRN_TAP_DRIVE   ? SRN_LSTM_SAMPLES
           : tap == SRN_TAP_STATE ? SRN_LSTM_CELLS
                                  : SRN_LSTM_OUTPUTS;
}

// The tap at a stage, or SRN_TAP_COUNT.
static inline srn_tap srn_lstm_tap_at(srn_lstm_stage stage) {
    return stage == SRN_LSTM_SAMPLES   ? SRN_TAP_DRIVE
           : stage == SRN_LSTM_CELLS   ? SRN_TAP_STATE
           : stage == SRN_LSTM_OUTPUTS ? SRN_TAP_OUTPUT
                                       : SRN_TAP_COUNT;
}

typedef struct srn_lstm srn_lstm;

// Checks and copies the network.
srn_lstm *srn_lstm_create(const srn_lstm_network *network, srn_error *error);
void srn_lstm_destroy(srn_lstm *lstm);

// Consecutive images, whose numbers address the noise.
typedef struct {
    const uint8_t *pixels;
    uint32_t first;
    int count;
} srn_images;

// A stimulus that has passed its check, and what comes of it.
typedef struct {
    const srn_stimulus *stimulus;
    srn_lstm_visitor visitor; // may be all zeros; tests that run together need one each
    int16_t *results;         // receives each image's logits, and then its class
    srn_saturations clipped;  // is added to
} srn_lstm_test;

// Tests are fastest together, with those of one seed and kind of noise side by side, and among them
// those that differ only in contrast.
void srn_lstm_classify(srn_lstm *lstm, srn_images images, srn_lstm_test *tests, int count);

#endif
