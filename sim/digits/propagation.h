// The LSTM in float32 over BLAS: a batch forwards, and its loss's gradient backwards through time.
#ifndef SRN_SIM_DIGITS_PROPAGATION_H
#define SRN_SIM_DIGITS_PROPAGATION_H

#include "digits/model.h"

typedef struct {
    const lstm_model *model;
    int steps;

    // The caller sets these for each batch. x has a row of pixels for each image, for each step in
    // turn; or for one step, if the images are `still`.
    int count;
    bool is_still;
    float *x;
    // Unless NULL, it impairs the cells and outputs of a batch of one image.
    srn_lstm_analogue *circuit;
    uint32_t image;

    float *logits; // a row for each class, with a column for each image

    // These have a row for each unit or gate, with a column for each image of each step.
    float *drive, *z, *c, *h, *z_slope;
    float *h_slope, *c_slope; // of one step
} propagation;

// Borrows the model, whose weights may change between batches.
propagation propagation_start(const lstm_model *model, int steps, int most_images);
void propagation_clear(propagation *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(propagation, propagation_clear)

void propagate_forwards(propagation *self);

// After that, each of these. The first gives the gradient of the mean cross-entropy, laid out like
// the weights, and spoils the logits. The second raises each peak to the batch's.
void propagate_backwards(propagation *self, const uint8_t *labels, float *gradient);
void propagation_raise_peaks(const propagation *self, float *peak);

#endif
