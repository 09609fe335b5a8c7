// What a trial's test comes to.
#ifndef SRN_SIM_EXPERIMENT_SCORE_H
#define SRN_SIM_EXPERIMENT_SCORE_H

#include "data/task.h"
#include "rtl/core_session.h"

enum { DIGEST_BYTES = 32, DIGEST_DIGITS = 16 };

// The largest magnitudes in a trial, in real units.
typedef struct {
    srn_scales peaks, scales; // see `ranges`
    double weight, readout;
} magnitudes;

// The LSTM's scores: of all images, those that it got right; of those that are not black, those
// that it did not call empty; and of the black ones, those that it did not call empty.
typedef enum { SHARE_ACCURACY, SHARE_DETECTION, SHARE_FALSE_ALARM, SHARE_COUNT } share_kind;

extern const char *const SHARE_NAMES[];

typedef struct {
    uint32_t seed;
    double mse, nmse;         // over all outputs
    double last_nse;          // the same as the NMSE, for the last step alone
    double capacity;          // of the memory task; else NAN
    bool diverged;            // an output saturated, or the MSE was above 1; it then counts as 1
    bool no_better_than_mean; // than always giving the training mean
    uint8_t digest[DIGEST_BYTES]; // SHA-256 of the test's outputs
    harness_totals totals;
    magnitudes largest;

    bool is_of_images;          // and so has these in place of errors
    double shares[SHARE_COUNT]; // the last two are NAN without black images
} trial_result;

// `y` has the outputs of each bank's test in turn. `result` already has its totals.
void score_test(const settings *all, const task *work, const double *y, trial_result *result);

// A trial that the format could not hold, which counts as diverged.
trial_result refused_trial(const settings *all, uint32_t seed);

void digest_outputs(const double *y, long count, uint8_t *digest);

// As srn run shows it for one trial. Free it with g_free.
char *digest_text(const uint8_t *digest);

#endif
