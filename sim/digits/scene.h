// What the settings do to an image ahead of the LSTM: contrast, noise, the analogue circuit and
// gain.
#ifndef SRN_SIM_DIGITS_SCENE_H
#define SRN_SIM_DIGITS_SCENE_H

#include "digits/image_set.h"
#include "digits/propagation.h"

// Refuses settings that cannot go together, or that the words cannot hold.
bool digits_check(const settings *all, srn_error *error);

// Whether there is an impairment, an ADC or a bank of nodes.
bool has_circuit(const settings *all);

int steps_of(const settings *all, const lstm_model *model);

typedef struct {
    int steps;
    double contrast, level[SRN_LSTM_MAX_STEPS];
    bool has_gain;
    srn_stimulus words;
    srn_lstm_analogue *circuit; // NULL if it is ideal
    int32_t *noise;             // scratch
    double *values;
} scene;

// In training the noise has a seed of its own, and the cells and outputs are left alone. `self`
// starts as zeros.
bool scene_open(scene *self, const settings *all, const lstm_model *model, uint32_t seed,
                bool in_training, srn_error *error);
void scene_clear(scene *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(scene, scene_clear)

// Whether an image is the same at every step.
bool scene_is_still(const scene *self);

// Puts an image in a place of the batch, unquantised. `number` addresses its noise.
void scene_show(scene *self, const uint8_t *pixels, uint32_t number, double contrast,
                propagation *batch, int place);

#endif
