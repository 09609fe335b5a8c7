// The harshest level of one impairment at which the geometric mean of the MSE meets a target.
#ifndef SRN_SIM_BUDGET_TOLERANCE_H
#define SRN_SIM_BUDGET_TOLERANCE_H

#include "experiment/statistics.h"

typedef enum {
    LIMIT_FOUND,
    LIMIT_NONE,  // even the harshest level meets the target
    LIMIT_UNMET, // not even the mildest does
} limit_kind;

// Levels are in the model's units.
typedef struct {
    impairment which;
    limit_kind kind;
    double level;
    double safe,
        doubtful;       // where the upper and the lower end of the mean's interval meet the target
    double bits;        // of the converter whose nonlinearity this is
    double state_error; // that the level causes: RMS, in full scales
} tolerance;

// `setup` has the trials and the target, as max_mse. Sets all but `bits` and `state_error`.
bool tolerance_find(const experiment *setup, impairment which, uint32_t first_seed,
                    tolerance *result, srn_error *error);

// The geometric mean of the MSE over the trials, and their results unless `results` is NULL. A
// trial that the format cannot hold counts as diverged.
bool error_of(const experiment *setup, uint32_t first_seed, estimate *mse, trial_result *results,
              srn_error *error);

#endif
