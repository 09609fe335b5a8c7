// One trial: draw a network, train its readout on the engine's own states, and score a test.
#ifndef SRN_SIM_EXPERIMENT_TRIAL_H
#define SRN_SIM_EXPERIMENT_TRIAL_H

#include "experiment/score.h"
#include "experiment/trained.h"

// On failure `result` still has its seed and totals.
bool trial_run(const experiment *setup, uint32_t seed, trial_result *result, srn_error *error);

// What goes into or comes out of a trial, beside its result. Any pointer may be NULL.
typedef struct {
    GByteArray *readout; // each bank as the engine holds it: fitted if empty, else used as it is
    double *y, *truth;   // receive the first bank's test
    int look_at;         // the step, from 1, after which
    double *s, *xi;      // these receive each neuron's drive and state; not on the RTL
} trial_record;

bool trial_run_with(const experiment *setup, uint32_t seed, const trial_record *record,
                    trial_result *result, srn_error *error);

// Also keeps the network as its training left it, with up to `most_steps` of its test. Not on the
// RTL. `trained` starts as zeros, and is to be cleared also after a failure.
bool trial_train(const experiment *setup, uint32_t seed, int most_steps, trained_network *trained,
                 trial_result *result, srn_error *error);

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
