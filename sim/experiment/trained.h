// A trained network, which needs nothing else in order to run.
#ifndef SRN_SIM_EXPERIMENT_TRAINED_H
#define SRN_SIM_EXPERIMENT_TRAINED_H

#include "experiment/chip.h"
#include "experiment/ranges.h"

typedef struct {
    experiment setup;          // settled; of its data it has only the channels
    srn_real_network *network; // which starts where its training ended
    ranges found;
    GByteArray *readout; // as the engine holds it

    // Its test: each step's inputs, and with feedback the first step's teacher.
    int steps;
    double *u, teacher[SRN_MAX_CHANNELS];
} trained_network;

void trained_clear(trained_network *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(trained_network, trained_clear)

// Loads it, with its impairments as at test. Call chip_close in any case.
bool trained_open(const trained_network *self, chip *device, srn_error *error);

// Runs its test, for the SHA-256 of the outputs.
bool trained_run_test(const trained_network *self, uint8_t *digest, harness_totals *totals,
                      srn_error *error);

#endif
