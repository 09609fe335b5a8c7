// Where the samples under test come from.
#ifndef SRN_SIM_NOISE_SOURCES_H
#define SRN_SIM_NOISE_SOURCES_H

#include "experiment/experiment.h"
#include "noise/tally.h"
#include "rtl/session.h"

enum { NOISE_NEURONS = 128 };

// At least noise.samples from the model's generator, or on the rtl engine from the core's.
bool noise_draw(const experiment *setup, noise_tally *tally, harness_totals *totals,
                srn_error *error);

// One column of the user's table, as one neuron.
bool noise_read(const settings *all, noise_tally *tally, srn_error *error);

#endif
