#include "data/task.h"

#include <math.h>
#include <stdio.h>

#include "data/mackey_glass.h"
#include "data/random.h"
#include "data/series.h"

enum { USUAL_WASHOUT = 1000, USUAL_TRAIN = 2000, USUAL_TEST = 100, LEAST_AUTO_TRAIN = 50 };

static void moments(const double *samples, int count, double *mean, double *variance) {
    double sum = 0, squares = 0;
    for (int n = 0; n < count; n++)
        sum += samples[n];
    *mean = sum / count;
    for (int n = 0; n < count; n++)
        squares += (samples[n] - *mean) * (samples[n] - *mean);
    *variance = squares / count;
}

static bool split_series(settings *all, const series *file, srn_error *error) {
    if (all->washout == AUTO)
        all->washout = MIN(USUAL_WASHOUT, file->count / 10);
    if (all->test == AUTO)
        all->test = all->mode == MODE_PREDICT ? MAX(file->count / 5, 1) : USUAL_TEST;
    if (all->train == AUTO)
        all->train = MAX(file->count - 1 - all->washout - all->test, LEAST_AUTO_TRAIN);
    const int needed = all->washout + all->train + all->test + 1;
    if (needed <= file->count)
        return true;
    return srn_fail(error, SRN_BAD_INPUT,
                    "%s is too short: it ends on line %d with %d samples, but data.washout = %d, "
                    "data.train = %d and data.test = %d need %d",
                    all->data, file->line[file->count - 1], file->count, all->washout, all->train,
                    all->test, needed);
}

static bool scale_series(const settings *all, series *file, srn_error *error) {
    const int known = all->washout + all->train + 1;
    double largest = 0, mean, variance;
    bool varies = false;
    for (int n = 0; n < known; n++) {
        largest = fmax(largest, fabs(file->value[n]));
        varies |= n > all->washout && file->value[n] != file->value[all->washout];
    }
    if (!varies)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s, lines %d to %d: the series is constant, so there is nothing to learn",
                        all->data, file->line[all->washout], file->line[known - 1]);
    // First to a size near 1, so that no square overflows.
    for (int n = 0; n < known + all->test; n++)
        file->value[n] = ldexp(file->value[n], -ilogb(largest));
    moments(file->value, known, &mean, &variance);
    const double gain = sqrt(MACKEY_GLASS_VARIANCE / variance);
    for (int n = 0; n < known + all->test; n++) {
        file->value[n] = (file->value[n] - mean) * gain;
        if (!(fabs(file->value[n]) < SRN_SAMPLE_SPAN))
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s, line %d: the value is %.3g standard deviations from the training "
                            "mean, and a sample word holds %.3g",
                            all->data, file->line[n],
                            fabs(file->value[n]) / sqrt(MACKEY_GLASS_VARIANCE),
                            SRN_SAMPLE_SPAN / sqrt(MACKEY_GLASS_VARIANCE));
    }
    return true;
}

bool dataset_load(settings *all, dataset *data, srn_error *error) {
    *data = (dataset){0};
    if (!all->data) {
        all->washout = all->washout == AUTO ? USUAL_WASHOUT : all->washout;
        all->train = all->train == AUTO ? USUAL_TRAIN : all->train;
        all->test = all->test == AUTO ? USUAL_TEST : all->test;
        return !all->column || srn_fail(error, SRN_BAD_INPUT, "--column needs --data");
    }
    g_autoptr(series) file = series_read(all->data, all->column, all->decimal, error);
    if (!file || !split_series(all, file, error) || !scale_series(all, file, error))
        return false;
    fprintf(stderr, "srn: %s: %d samples in column %d, lines %d to %d", all->data, file->count,
            file->column, file->line[0], file->line[file->count - 1]);
    if (file->skipped)
        fprintf(stderr, ", less %d blank or comment lines", file->skipped);
    fprintf(stderr, "; %d steps of washout, %d of training, %d of test\n", all->washout, all->train,
            all->test);
    data->sample = g_steal_pointer(&file->value);
    return true;
}

task *task_create(const settings *all, const dataset *data, uint32_t seed) {
    const int known = all->washout + all->train + 1;
    const gsize count = (gsize)known + (gsize)all->test;
    task *work = g_new(task, 1);
    *work = (task){.washout = all->washout, .train = all->train, .test = all->test};
    if (data->sample) {
        random_source source = random_start(seed, DRAW_SERIES);
        const double *start = data->sample + random_below(&source, (uint64_t)data->slack + 1);
        work->seen = g_memdup2(start, count * sizeof(double));
    } else {
        work->seen = g_new(double, count);
        mackey_glass(seed, (int)count, work->seen);
    }
    work->truth = g_memdup2(work->seen + known, (gsize)all->test * sizeof(double));
    moments(work->seen, known, &work->mean, &work->variance);
    if (!isnan(all->train_snr)) {
        random_source source = random_start(seed, DRAW_TEACHER_NOISE);
        const double deviation = sqrt(work->variance) * ratio_of_decibels(-all->train_snr);
        for (int n = 0; n < known; n++)
            work->seen[n] += deviation * random_normal(&source);
    }
    return work;
}

void task_free(task *work) {
    g_free(work->seen);
    g_free(work->truth);
    g_free(work);
}
