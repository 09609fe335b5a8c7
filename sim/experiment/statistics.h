// What a set of trials says, with 95% confidence intervals.
#ifndef SRN_SIM_EXPERIMENT_STATISTICS_H
#define SRN_SIM_EXPERIMENT_STATISTICS_H

#include "experiment/trial.h"

// `low` and `high` are NAN when there are too few trials.
typedef struct {
    double value, low, high;
} estimate;

typedef struct {
    estimate geomean; // Student's t, on the logarithms
    estimate mean;    // Student's t, cut off at 0
    estimate median;  // order statistics
} averages;

averages averages_of(const double *values, int count);

typedef struct {
    int trials, diverged, no_better_than_mean;
    averages mse, nmse;
    char digest[17]; // of all the trials' digests, in order
    harness_totals totals;
} summary;

summary summary_of(const trial_result *results, int trials);
harness_totals totals_of(const trial_result *results, int trials);

// The geometric mean of a's MSE over b's, seed by seed.
estimate paired_ratio(const trial_result *a, const trial_result *b, int trials);

// Those whose MSE is at most `mse`.
int trials_within(const trial_result *results, int trials, double mse);

// With the exact interval of Clopper and Pearson.
estimate yield_of(int passed, int chips);

#endif
