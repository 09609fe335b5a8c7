// How far the neurons' outputs in one experiment are from those in another, on the same network and
// the same given samples.
#ifndef SRN_SIM_EXPERIMENT_DISTANCE_H
#define SRN_SIM_EXPERIMENT_DISTANCE_H

#include "experiment/trial.h"

// Over all neurons and training steps, in the reference's full scales.
typedef struct {
    double rms, most;
} distance;

// Fills a distance for each of `others`.
bool distances_from(const experiment *reference, const experiment *others, int count, uint32_t seed,
                    distance *results, srn_error *error);

#endif
