#include "experiment/statistics.h"

#include <float.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

static const double TAIL = 0.025;

static estimate mean_of(const double *values, int count) {
    const double mean = gsl_stats_mean(values, 1, (size_t)count);
    if (count < 2)
        return (estimate){mean, NAN, NAN};
    const double margin = gsl_cdf_tdist_Qinv(TAIL, count - 1) *
                          gsl_stats_sd_m(values, 1, (size_t)count, mean) / sqrt(count);
    return (estimate){mean, mean - margin, mean + margin};
}

static estimate geomean_of(const double *values, int count) {
    g_autofree double *logs = g_new(double, count);
    for (int t = 0; t < count; t++)
        logs[t] = log(fmax(values[t], DBL_MIN));
    const estimate of_logs = mean_of(logs, count);
    return (estimate){exp(of_logs.value), exp(of_logs.low), exp(of_logs.high)};
}

// The median lies below sorted[rank] only if at most `rank` of the values do.
static estimate median_of(const double *values, int count) {
    g_autofree double *sorted = g_memdup2(values, (gsize)count * sizeof(double));
    gsl_sort(sorted, 1, (size_t)count);
    const double median = gsl_stats_median_from_sorted_data(sorted, 1, (size_t)count);
    int rank = MAX(0, (int)(count / 2.0 - 1.1 * sqrt(count)) - 2) - 1;
    while (gsl_cdf_binomial_P((unsigned)(rank + 1), 0.5, (unsigned)count) <= TAIL)
        rank++;
    if (rank < 0)
        return (estimate){median, NAN, NAN};
    return (estimate){median, sorted[rank], sorted[count - 1 - rank]};
}

averages averages_of(const double *values, int count) {
    averages all = {geomean_of(values, count), mean_of(values, count), median_of(values, count)};
    if (all.mean.low < 0)
        all.mean.low = 0;
    return all;
}

harness_totals totals_of(const trial_result *results, int trials) {
    harness_totals sum = {0};
    for (int trial = 0; trial < trials; trial++)
        harness_totals_add(&sum, &results[trial].totals);
    return sum;
}

summary summary_of(const trial_result *results, int trials) {
    summary all = {.trials = trials, .totals = totals_of(results, trials)};
    g_autofree double *mse = g_new(double, trials), *nmse = g_new(double, trials);
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (int t = 0; t < trials; t++) {
        mse[t] = results[t].mse;
        nmse[t] = results[t].nmse;
        all.diverged += results[t].diverged;
        all.no_better_than_mean += results[t].no_better_than_mean;
        g_checksum_update(hash, results[t].digest, DIGEST_BYTES);
    }
    all.mse = averages_of(mse, trials);
    all.nmse = averages_of(nmse, trials);
    g_strlcpy(all.digest, g_checksum_get_string(hash), sizeof all.digest);
    return all;
}

estimate paired_ratio(const trial_result *a, const trial_result *b, int trials) {
    g_autofree double *ratios = g_new(double, trials);
    for (int t = 0; t < trials; t++)
        ratios[t] = fmax(a[t].mse, DBL_MIN) / fmax(b[t].mse, DBL_MIN);
    return geomean_of(ratios, trials);
}

int trials_within(const trial_result *results, int trials, double mse) {
    int count = 0;
    for (int t = 0; t < trials; t++)
        count += !results[t].diverged && results[t].mse <= mse;
    return count;
}

// The yield at which `passed` or fewer has that chance.
static double yield_with_chance(int passed, int chips, double chance) {
    double low = 0, high = 1;
    for (int halving = 0; halving < 50; halving++) {
        const double yield = (low + high) / 2;
        *(gsl_cdf_binomial_P((unsigned)passed, yield, (unsigned)chips) > chance ? &low : &high) =
            yield;
    }
    return low;
}

estimate yield_of(int passed, int chips) {
    return (estimate){(double)passed / chips,
                      passed == 0 ? 0 : yield_with_chance(passed - 1, chips, 1 - TAIL),
                      passed == chips ? 1 : yield_with_chance(passed, chips, TAIL)};
}
