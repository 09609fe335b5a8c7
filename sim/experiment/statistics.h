// What a set of trials says, with 95% confidence intervals.
#ifndef SRN_SIM_EXPERIMENT_STATISTICS_H
#define SRN_SIM_EXPERIMENT_STATISTICS_H

#include <gsl/gsl_rstat.h>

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

estimate geomean_of(const double *values, int count);
averages averages_of(const double *values, int count);

typedef struct {
    int trials, diverged, no_better_than_mean;
    averages mse, nmse;
    double log_spread;            // the standard deviation of log10 of the MSE
    estimate last_nrmse;          // at the last step: the root of the mean over the trials
    estimate capacity;            // its mean; NAN but for the memory task
    estimate shares[SHARE_COUNT]; // their means; NAN but for the LSTM
    double accuracy_deviation;
    char digest[DIGEST_DIGITS + 1]; // of all the trials' digests, in order
    harness_totals totals;
} summary;

// Takes trials one at a time, and keeps two numbers of each.
typedef struct {
    summary so_far;
    GArray *mse, *nmse;
    gsl_rstat_workspace *logs, *last_nse, *capacity, *shares[SHARE_COUNT];
    GChecksum *hash;
} summariser;

summariser summariser_start(void);
void summariser_add(summariser *self, const trial_result *result);
// Also frees it. With no trials, every figure is NAN.
summary summariser_finish(summariser *self);

summary summary_of(const trial_result *results, int trials);
harness_totals totals_of(const trial_result *results, int trials);

// The geometric mean of a's MSE over b's, seed by seed.
estimate paired_ratio(const trial_result *a, const trial_result *b, int trials);

// Those whose MSE is at most `mse`.
int trials_within(const trial_result *results, int trials, double mse);

// With the exact interval of Clopper and Pearson.
estimate yield_of(int passed, int chips);

#endif
