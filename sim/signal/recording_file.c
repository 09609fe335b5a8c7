#include <gsl/gsl_interp.h>
#include <math.h>
#include <stdio.h>

#include "data/columns.h"
#include "data/times.h"
#include "signal/recording.h"

enum { LEAST_SAMPLES = 16, MOST_SAMPLES = 1 << 26 };

void recording_clear(recording *self) {
    g_free(self->sample);
}

// The line at which the values first fall, or 0.
static int first_fall(const series *times) {
    for (int i = 1; i < times->count; i++)
        if (times->value[i] < times->value[i - 1])
            return times->line[i];
    return 0;
}

static bool is_named_time(const table *file, int column) {
    return file->layout.kind[column] == CELL_NUMBER && column != file->layout.chosen &&
           is_headed_time(file, column);
}

// A column whose heading says so, or else one that rises, among the first two of numbers and the
// last. Leaves NULL if there is none.
static bool find_times(const table *file, series **times, srn_error *error) {
    const table_layout *layout = &file->layout;
    int named = 0;
    while (named < layout->columns && !is_named_time(file, named))
        named++;
    for (int c = 0, seen = 0; c < layout->columns && !*times; c++) {
        if (layout->kind[c] != CELL_NUMBER)
            continue;
        const bool is_outer = ++seen <= 2 || c + 1 == layout->columns,
                   is_needed = c == named || seen == 1;
        if (named < layout->columns ? c != named : !is_outer || c == layout->chosen)
            continue;
        g_autoptr(series) column = table_column(file, c, is_needed ? error : NULL);
        if (!column && is_needed)
            return false;
        if (column && c == named && first_fall(column))
            return srn_fail(error, SRN_BAD_INPUT, "%s, line %d: the time goes back", file->path,
                            first_fall(column));
        if (column && !first_fall(column) && column->value[column->count - 1] > column->value[0] &&
            (c == named || !counts_rows(column)))
            *times = g_steal_pointer(&column);
    }
    return true;
}

// The slope of a straight line through all the times, whose rounding averages out.
static double fitted_interval(const series *times) {
    const double count = times->count;
    double moment = 0;
    for (int i = 0; i < times->count; i++)
        moment += (i - (count - 1) / 2) * (times->value[i] - times->value[0]);
    return 12 * moment / (count * (count * count - 1));
}

static void resample(series *times, series *values, double interval, recording *result) {
    size_t kept = 1;
    for (int i = 1; i < times->count; i++) {
        kept += times->value[i] > times->value[kept - 1];
        times->value[kept - 1] = times->value[i];
        values->value[kept - 1] = values->value[i];
    }
    gsl_interp *curve = gsl_interp_alloc(kept > 2 ? gsl_interp_cspline : gsl_interp_linear, kept);
    gsl_interp_accel place = {0};
    gsl_interp_init(curve, times->value, values->value, kept);
    result->sample = g_new(double, result->count);
    for (int n = 0; n < result->count; n++)
        result->sample[n] =
            gsl_interp_eval(curve, times->value, values->value,
                            fmin(times->value[0] + n * interval, times->value[kept - 1]), &place);
    gsl_interp_free(curve);
}

static bool take_times(const table *file, series *times, series *values, recording *result,
                       srn_error *error) {
    const double seconds = column_prefix(file, times->column - 1, "s(ec)?");
    const double span = times->value[times->count - 1] - times->value[0];
    const double interval = span / (times->count - 1);
    const bool is_even = times_are_even(times);
    if (isnan(result->rate))
        result->rate = 1 / ((is_even ? fitted_interval(times) : interval) * seconds);
    fprintf(stderr, "srn: %s: the times are in column %d, in units of %g s\n", file->path,
            times->column, seconds);
    if (is_even)
        return true;
    const double count = floor(span * seconds * result->rate + 1e-6) + 1;
    if (!(count >= LEAST_SAMPLES && count <= MOST_SAMPLES))
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s spans %.3g samples at that rate; it must span %d to %d", file->path,
                        count, LEAST_SAMPLES, MOST_SAMPLES);
    result->count = (int)count;
    resample(times, values, 1 / (result->rate * seconds), result);
    fprintf(stderr, "srn: %s: the times are uneven, so a cubic spline gives %d even samples\n",
            file->path, result->count);
    return true;
}

bool recording_read(const settings *all, recording *result, srn_error *error) {
    g_autoptr(table) file = table_open(all->data, all->column, all->decimal, error);
    g_autoptr(series) values = file ? table_column(file, file->layout.chosen, error) : NULL;
    g_autoptr(series) times = NULL;
    if (!values || !find_times(file, &times, error))
        return false;
    if (values->count < LEAST_SAMPLES)
        return srn_fail(error, SRN_BAD_INPUT, "%s has %d samples; a spectrum needs %d", all->data,
                        values->count, LEAST_SAMPLES);
    const bool has_rate = settings_given(all, &all->analogue.sample_rate);
    const double volts = column_prefix(file, values->column - 1, "V");
    *result = (recording){
        .count = values->count,
        .rate = has_rate ? all->analogue.sample_rate : NAN,
        .unit = volts != 1 || column_says(file, values->column - 1, "\\bV\\b|(?i:\\bv\\(|volt)")
                    ? "V"
                    : "units",
        .tone = NAN};
    for (int i = 0; i < values->count; i++)
        if (!(fabs(values->value[i] *= volts) < 1e100))
            return srn_fail(error, SRN_BAD_INPUT, "%s, line %d: the value is over 1e100", all->data,
                            values->line[i]);
    fprintf(stderr, "srn: %s: %d samples in column %d, lines %d to %d\n", all->data, values->count,
            values->column, values->line[0], values->line[values->count - 1]);
    if (times && !take_times(file, times, values, result, error))
        return false;
    if (!result->sample)
        result->sample = g_steal_pointer(&values->value);
    return true;
}
