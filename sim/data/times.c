#include "data/times.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "data/columns.h"

bool is_headed_time(const table *file, int column) {
    return column_says(file, column, "(?i)\\btime|^ t\\b|\\bsecond");
}

// The last digit that the largest times are printed with, or the spacing of 32-bit floats.
static double resolution_of(const series *times) {
    const double largest = fmax(fabs(times->value[0]), fabs(times->value[times->count - 1]));
    double digit = pow(10, floor(log10(largest)));
    for (int i = 0; i < times->count; i++)
        while (fabs(times->value[i]) >= largest / 2 && digit > 1e-7 * largest &&
               fabs(remainder(times->value[i], digit)) > 1e-5 * digit)
            digit /= 10;
    return fmax(digit, 2e-7 * largest);
}

// Rounding can make some steps twice the usual, but just one or two such are more likely missing
// rows.
bool times_are_even(const series *times) {
    const double interval = (times->value[times->count - 1] - times->value[0]) / (times->count - 1);
    const double resolution = resolution_of(times);
    int double_steps = 0;
    for (int i = 1; i < times->count; i++) {
        if (fabs(times->value[i] - times->value[0] - i * interval) > resolution)
            return false;
        double_steps += times->value[i] - times->value[i - 1] > 1.9 * interval;
    }
    return double_steps == 0 || double_steps > 2;
}

time_check time_check_start(const table *file) {
    const bool is_stamp = file->layout.kind[0] == CELL_STAMP;
    return (time_check){.is_stamp = is_stamp,
                        .is_time =
                            is_stamp || file->layout.columns == 2 || is_headed_time(file, 0)};
}

// In seconds, from a date of ISO 8601 that may lack its day, time or seconds.
static double stamp_time(const char *stamp) {
    static const char start_of_year[] = "0000-01-01T00:00:00";
    const size_t length = strlen(stamp);
    if (length < strlen("0000-01"))
        return NAN;
    g_autofree char *whole =
        g_strconcat(stamp, start_of_year + MIN(length, strlen(start_of_year)), NULL);
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(g_strdelimit(whole, "/", '-'), utc);
    return time ? (double)g_date_time_to_unix(time) + 1e-6 * g_date_time_get_microsecond(time)
                : NAN;
}

static double time_of(const time_check *self, const char *label) {
    double time;
    if (self->is_stamp)
        return stamp_time(label);
    return cell_number(label, strchr(label, ',') ? ',' : '.', &time) ? time : NAN;
}

typedef struct {
    double usual;   // the median step
    int steps, odd; // those that could be read, and those far from the usual
    int first_odd;  // the row after one
    bool falls, is_whole;
} spacing;

// time[-1] is that of the part before.
static spacing spacing_of(const double *time, int count) {
    spacing found = {.is_whole = true};
    g_autofree double *steps = g_new(double, (guint)count);
    for (int i = 0; i < count; i++)
        if (isfinite(time[i] - time[i - 1]))
            steps[found.steps++] = time[i] - time[i - 1];
    found.usual = gsl_stats_median(steps, 1, (size_t)found.steps);
    for (int i = count - 1; i >= 0; i--) {
        const double step = time[i] - time[i - 1];
        found.falls |= step < 0;
        found.is_whole &= !(time[i] > floor(time[i]));
        if (fabs(step - found.usual) > fabs(found.usual) / 2) {
            found.odd++;
            found.first_odd = i;
        }
    }
    return found;
}

static bool refuse(const char *path, const series *rows, int row, const char *fault,
                   srn_error *error) {
    return srn_fail(error, SRN_BAD_INPUT,
                    "%s, line %d: the time '%.60s' %s. To take the rows as they stand, give --set "
                    "data.times=ignore",
                    path, rows->line[row], rows->label[row], fault);
}

bool time_check_rows(time_check *self, const char *path, const series *rows, srn_error *error) {
    enum { LEAST_STEPS = 8 };
    g_autofree double *times = g_new0(double, rows->count + 1);
    times[0] = self->has_last ? self->last : NAN;
    for (int i = 0; i < rows->count; i++)
        times[i + 1] = time_of(self, rows->label[i]);
    self->last = times[rows->count];
    self->has_last = true;

    const spacing found = spacing_of(times + 1, rows->count);
    const bool is_steady = found.odd <= MAX(3, found.steps / 50);
    if (found.steps < LEAST_STEPS || found.usual == 0)
        return true;
    if (found.usual < 0)
        return !self->is_time || 2 * found.odd > found.steps || !(is_steady || self->is_stamp) ||
               refuse(path, rows, 1, "is before the one above: sort the rows, oldest first", error);
    if (found.odd == 0 || (!is_steady && (found.falls || !self->is_time)))
        return true;
    if (is_steady)
        return refuse(path, rows, found.first_odd,
                      "is not one step after the one above: there is a gap, or a row too many",
                      error);
    if (times_are_even(&(series){.count = rows->count, .value = times + 1}))
        return true;
    if (!found.is_whole)
        return refuse(path, rows, found.first_odd,
                      "ends an uneven step: resample the series, as SPICE's linearize does", error);
    if (!self->has_noted)
        fprintf(stderr, "srn: %s: the times skip, first on line %d; each row counts as one step\n",
                path, rows->line[found.first_odd]);
    return self->has_noted = true;
}
