#include "experiment/score.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "data/mackey_glass.h"

static const double *truth_of(const task *work, long bank) {
    return work->truth + (work->washout + work->train + bank * work->test + 1) * work->stride +
           bank * work->shape.outputs;
}

// Jaeger's sum of squared correlations. Each is adjusted, or chance alone would add 1 / test.
static double capacity_of(const task *work, const double *y) {
    const long outputs = work->shape.outputs, steps = work->test;
    double sum = 0;
    for (long bank = 0; bank < work->shape.banks; bank++) {
        for (long k = 0; k < outputs && steps > 2; k++) {
            const double r = gsl_stats_correlation(y + bank * steps * outputs + k, (size_t)outputs,
                                                   truth_of(work, bank) + k, 1, (size_t)steps);
            sum += isfinite(r) ? r * r - (1 - r * r) / (double)(steps - 2) : 0;
        }
    }
    return fmax(sum, 0);
}

void score_test(const settings *all, const task *work, const double *y, trial_result *result) {
    const int outputs = work->shape.outputs;
    const long count = (long)work->shape.banks * work->test * outputs;
    double squares = 0, squares_of_mean = 0, last = 0;
    const double *output = y;
    for (long bank = 0; bank < work->shape.banks; bank++) {
        const double *truth = truth_of(work, bank);
        for (long n = 0; n < work->test; n++, truth += work->stride, output += outputs) {
            last = 0;
            for (int k = 0; k < outputs; k++) {
                last += (output[k] - truth[k]) * (output[k] - truth[k]);
                squares_of_mean += (work->mean[k] - truth[k]) * (work->mean[k] - truth[k]);
            }
            squares += last;
        }
    }
    result->diverged = result->totals.saturations.readout > 0 || !(squares <= (double)count);
    result->no_better_than_mean = result->diverged || squares >= squares_of_mean;
    result->mse = result->diverged ? 1 : squares / (double)count;
    result->nmse = result->mse / work->variance;
    result->last_nse = (result->diverged ? 1 : last / outputs) / work->variance;
    result->capacity = all->task != TASK_MEMORY ? NAN : result->diverged ? 0 : capacity_of(work, y);
    digest_outputs(y, count, result->digest);
}

trial_result refused_trial(const settings *all, uint32_t seed) {
    return (trial_result){.seed = seed,
                          .mse = 1,
                          .nmse = 1 / MACKEY_GLASS_VARIANCE,
                          .last_nse = 1 / MACKEY_GLASS_VARIANCE,
                          .capacity = all->task == TASK_MEMORY ? 0 : NAN,
                          .diverged = true,
                          .no_better_than_mean = true};
}

void digest_outputs(const double *y, long count, uint8_t *digest) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(hash, (const guchar *)y, (gssize)sizeof(double) * count);
    g_checksum_get_digest(hash, digest, &(gsize){DIGEST_BYTES});
}

char *digest_text(const uint8_t *digest) {
    char *text = g_compute_checksum_for_data(G_CHECKSUM_SHA256, digest, DIGEST_BYTES);
    text[DIGEST_DIGITS] = '\0';
    return text;
}
