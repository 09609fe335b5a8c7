// The scales of a network's words and the full scales of its taps, from a noise-free pass of the
// float twin over the training data.
#ifndef SRN_SIM_EXPERIMENT_RANGES_H
#define SRN_SIM_EXPERIMENT_RANGES_H

#include "data/task.h"

typedef struct {
    srn_scales scales;
    srn_scales peaks;               // with no noise; 0 if nothing needed them
    srn_analogue_settings analogue; // in real units, with no chip's seed
} ranges;

// What a tap would carry with no noise.
typedef struct {
    double peak;        // over the whole pass
    srn_extent settled; // after washout
} swing;

bool ranges_measure(const settings *all, const srn_real_network *network, const task *work,
                    ranges *found, srn_error *error);

// The same from swings that are known.
bool ranges_fit(const settings *all, const srn_real_network *network, swing drive, swing state,
                ranges *found, srn_error *error);

// Refuses an analogue level that rounds to nothing where full scale is `fill` of a full word.
bool check_level_is_held(const settings *all, impairment which, double fill, srn_error *error);

#endif
