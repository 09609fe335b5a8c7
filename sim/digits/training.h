// Training the LSTM with Adam.
#ifndef SRN_SIM_DIGITS_TRAINING_H
#define SRN_SIM_DIGITS_TRAINING_H

#include "digits/scene.h"

lstm_model *model_train(const settings *all, uint32_t seed, srn_error *error);

// The options that decide a model, so equal for two settings that train the same one. Free it with
// g_free.
char *training_text(const settings *all);

typedef struct {
    long count;
    float *mean, *square; // of the gradient; they start as zeros
    double rate, clip;
    int steps;
} adam;

// One step, on the gradient with each entry clipped.
void adam_step(adam *self, const float *gradient, float *weight);

#endif
