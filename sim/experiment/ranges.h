// The scales of a network's words and the full scales of its taps, from a noise-free pass of the
// float twin over the training data.
#ifndef SRN_SIM_EXPERIMENT_RANGES_H
#define SRN_SIM_EXPERIMENT_RANGES_H

#include "data/task.h"

typedef struct {
    srn_scales scales;
    srn_analogue_settings analogue; // in real units
} ranges;

bool ranges_measure(const settings *all, const srn_real_network *network, const task *work,
                    ranges *found, srn_error *error);

// Refuses an analogue level that rounds to nothing where full scale is `fill` of a full word.
bool check_level_is_held(const settings *all, int source, double fill, srn_error *error);

#endif
