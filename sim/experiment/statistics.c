#include "experiment/statistics.h"

#include <float.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

const char *const SHARE_NAMES[] = {"accuracy", "detection", "false_alarm"};

static const double TAIL = 0.025;

static estimate student_interval(double mean, double deviation, int count) {
    if (count < 2)
        return (estimate){count ? mean : NAN, NAN, NAN};
    const double margin = gsl_cdf_tdist_Qinv(TAIL, count - 1) * deviation / sqrt(count);
    return (estimate){mean, mean - margin, mean + margin};
}

static estimate mean_of(const double *values, int count) {
    const double mean = gsl_stats_mean(values, 1, (size_t)count);
    return student_interval(mean, gsl_stats_sd_m(values, 1, (size_t)count, mean), count);
}

static estimate running_mean(gsl_rstat_workspace *values) {
    return student_interval(gsl_rstat_mean(values), gsl_rstat_sd(values), (int)gsl_rstat_n(values));
}

estimate geomean_of(const double *values, int count) {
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
    if (count <= 0)
        return (averages){{NAN, NAN, NAN}, {NAN, NAN, NAN}, {NAN, NAN, NAN}};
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

summariser summariser_start(void) {
    return (summariser){.mse = g_array_new(false, false, sizeof(double)),
                        .nmse = g_array_new(false, false, sizeof(double)),
                        .logs = gsl_rstat_alloc(),
                        .last_nse = gsl_rstat_alloc(),
                        .capacity = gsl_rstat_alloc(),
                        .shares = {gsl_rstat_alloc(), gsl_rstat_alloc(), gsl_rstat_alloc()},
                        .hash = g_checksum_new(G_CHECKSUM_SHA256)};
}

void summariser_add(summariser *self, const trial_result *result) {
    g_array_append_vals(self->mse, &result->mse, 1);
    g_array_append_vals(self->nmse, &result->nmse, 1);
    gsl_rstat_add(log10(fmax(result->mse, DBL_MIN)), self->logs);
    gsl_rstat_add(result->last_nse, self->last_nse);
    if (!isnan(result->capacity))
        gsl_rstat_add(result->capacity, self->capacity);
    for (int kind = 0; result->is_of_images && kind < SHARE_COUNT; kind++)
        if (!isnan(result->shares[kind]))
            gsl_rstat_add(result->shares[kind], self->shares[kind]);
    g_checksum_update(self->hash, result->digest, DIGEST_BYTES);
    self->so_far.trials++;
    self->so_far.diverged += result->diverged;
    self->so_far.no_better_than_mean += result->no_better_than_mean;
    harness_totals_add(&self->so_far.totals, &result->totals);
}

summary summariser_finish(summariser *self) {
    summary all = self->so_far;
    g_autoptr(GArray) mse = self->mse, nmse = self->nmse;
    g_autoptr(GChecksum) hash = self->hash;
    all.mse = averages_of((const double *)(void *)mse->data, all.trials);
    all.nmse = averages_of((const double *)(void *)nmse->data, all.trials);
    all.log_spread = all.trials > 1 ? gsl_rstat_sd(self->logs) : NAN;
    const estimate last = running_mean(self->last_nse);
    all.last_nrmse =
        (estimate){sqrt(last.value), last.low < 0 ? 0 : sqrt(last.low), sqrt(last.high)};
    all.capacity = running_mean(self->capacity);
    all.accuracy_deviation = all.trials > 1 ? gsl_rstat_sd(self->shares[SHARE_ACCURACY]) : NAN;
    for (int kind = 0; kind < SHARE_COUNT; kind++) {
        const estimate share = running_mean(self->shares[kind]);
        all.shares[kind] =
            (estimate){share.value, share.low < 0 ? 0 : share.low, share.high > 1 ? 1 : share.high};
        gsl_rstat_free(self->shares[kind]);
    }
    g_strlcpy(all.digest, g_checksum_get_string(hash), sizeof all.digest);
    gsl_rstat_free(self->logs);
    gsl_rstat_free(self->last_nse);
    gsl_rstat_free(self->capacity);
    return all;
}

summary summary_of(const trial_result *results, int trials) {
    summariser all = summariser_start();
    for (int t = 0; t < trials; t++)
        summariser_add(&all, &results[t]);
    return summariser_finish(&all);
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
