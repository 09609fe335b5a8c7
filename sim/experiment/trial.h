// One trial: draw a network, train its readout on the engine's own states, and score a test.
#ifndef SRN_SIM_EXPERIMENT_TRIAL_H
#define SRN_SIM_EXPERIMENT_TRIAL_H

#include "experiment/experiment.h"
#include "rtl/core_session.h"

enum { DIGEST_BYTES = 32 };

typedef struct {
    uint32_t seed;
    double mse, nmse;
    bool diverged;            // an output saturated, or the MSE was above 1; it then counts as 1
    bool no_better_than_mean; // than always giving the training mean
    uint8_t digest[DIGEST_BYTES]; // SHA-256 of the test's outputs
    harness_totals totals;
} trial_result;

// On failure `result` still has its seed and totals.
bool trial_run(const experiment *setup, uint32_t seed, trial_result *result, srn_error *error);

// A network as its training leaves it, and the samples that its test would give it.
typedef struct {
    srn_network network;
    srn_readout readout;
    srn_scales scales;
    const double *given; // inputs in predict mode; else one teacher's value, before it runs free
    int given_steps, steps;
} trained_network;

// Trains on the fixed engine, and lends the result to `use`.
bool trial_train(const experiment *setup, uint32_t seed,
                 bool (*use)(const settings *all, const trained_network *trained, srn_error *error),
                 srn_error *error);

// The node of a trial, and its analogue settings with their full scales. Runs nothing else.
bool trial_survey(const experiment *setup, uint32_t seed, srn_real_node *node,
                  srn_analogue_settings *analogue, srn_error *error);

typedef struct {
    double *x;         // receives a row of outputs for each training step, unless NULL
    srn_probe probe;   // is shown the same steps, unless all zeros
    double full_scale; // receives that of the outputs, if the taps are open or in use
    harness_totals totals;
} observation;

// Gives the washout and training samples to the chip as it is at test, and fits nothing.
bool trial_observe(const experiment *setup, uint32_t seed, observation *wanted, srn_error *error);

#endif
