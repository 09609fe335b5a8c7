// Trials on all cores. Each depends on its experiment and seed alone, so the threads change
// nothing.
#ifndef SRN_SIM_EXPERIMENT_BATCH_H
#define SRN_SIM_EXPERIMENT_BATCH_H

#include "experiment/trial.h"
#include "io/progress.h"

// Runs `trials` trials, from `first_seed`, of each experiment. Trial t of experiment e fills
// results[e * trials + t]. Stops at the first trial in that order that fails, and zeroes the
// results after it; a failed check's message ends with the command that replays it.
bool batch_run(const experiment *setups, int count, uint32_t first_seed, int trials,
               const char *label, trial_result *results, srn_error *error);

// The same, for a search: a trial that the format cannot hold counts as diverged. `bar` may be
// NULL.
bool batch_try(const experiment *setups, int count, uint32_t first_seed, int trials, progress *bar,
               trial_result *results, srn_error *error);

// Says which trial a failure belongs to.
void batch_explain(const experiment *setup, uint32_t seed, const srn_error *cause,
                   srn_error *error);

#endif
