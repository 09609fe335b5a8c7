#include "circuit/node_table.h"

#include <gsl/gsl_interp.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>

#include "data/columns.h"

enum { FINE_STATES = 257, FINE_DRIVES = 513, MOST_LINES = 4096 };
enum { STATE, DRIVE, SLOPE, COLUMNS };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(gsl_interp, gsl_interp_free)

// Steffen's cubic never overshoots, so the corners of a circuit that clips do not ring.
static void resample(int count, const double *at, const double *values, srn_grid grid, long stride,
                     double *results) {
    g_autoptr(gsl_interp) curve =
        gsl_interp_alloc(count > 2 ? gsl_interp_steffen : gsl_interp_linear, (size_t)count);
    gsl_interp_init(curve, at, values, (size_t)count);
    for (int i = 0; i < grid.count; i++)
        results[i * stride] =
            gsl_interp_eval(curve, at, values, fmin(grid_value(grid, i), grid.high), NULL);
}

node_table *node_table_refine(int states, const double *state, int drives, const double *drive,
                              const double *slope) {
    double *fine = g_new(double, (gsize)FINE_STATES *FINE_DRIVES);
    node_table *self = g_new(node_table, 1);
    *self = (node_table){{FINE_STATES, state[0], state[states - 1]},
                         {FINE_DRIVES, drive[0], drive[drives - 1]},
                         fine};
    g_autofree double *by_state = g_new(double, (gsize)FINE_STATES *drives);
    for (long d = 0; d < drives; d++)
        resample(states, state, slope + d * states, self->state, drives, by_state + d);
    for (long s = 0; s < FINE_STATES; s++)
        resample(drives, drive, by_state + s * drives, self->drive, FINE_STATES, fine + s);
    return self;
}

void node_table_free(node_table *self) {
    g_free((void *)self->slope);
    g_free(self);
}

// Headings that name all three decide their order.
static void put_in_order(const table *file, series **columns) {
    static const char *const names[] = {"(?i)^(?!.*(slope|/dt)).*state", "(?i)drive",
                                        "(?i)slope|/dt"};
    series *ordered[COLUMNS] = {NULL};
    for (int c = 0; c < COLUMNS; c++) {
        int role = 0;
        while (role < COLUMNS && !column_says(file, columns[c]->column - 1, names[role]))
            role++;
        if (role == COLUMNS || ordered[role])
            return;
        ordered[role] = columns[c];
    }
    memcpy(columns, ordered, sizeof ordered);
}

static bool to_volts_and_seconds(const table *file, series **columns, srn_error *error) {
    for (int c = 0; c < COLUMNS; c++) {
        const int column = columns[c]->column - 1;
        const double gain =
            column_prefix(file, column, "V") / (c == SLOPE ? column_prefix(file, column, "s") : 1);
        for (int i = 0; i < columns[c]->count; i++)
            if (!(fabs(columns[c]->value[i] *= gain) < 1e30))
                return srn_fail(error, SRN_BAD_INPUT, "%s, line %d: a value is over 1e30",
                                file->path, columns[c]->line[i]);
    }
    return true;
}

static double *distinct_values(const series *column, int *count) {
    double *sorted = g_memdup2(column->value, (gsize)column->count * sizeof(double));
    gsl_sort(sorted, 1, (size_t)column->count);
    *count = 1;
    for (int i = 1; i < column->count; i++)
        if (sorted[i] != sorted[*count - 1])
            sorted[(*count)++] = sorted[i];
    return sorted;
}

static long place_among(const double *sorted, int count, double value) {
    return value == sorted[count - 1]
               ? count - 1
               : (long)gsl_interp_bsearch(sorted, value, 0, (size_t)count - 1);
}

static node_table *arrange(const char *path, series *const *columns, srn_error *error) {
    int states, drives;
    g_autofree double *state = distinct_values(columns[STATE], &states);
    g_autofree double *drive = distinct_values(columns[DRIVE], &drives);
    if (MIN(states, drives) < 2 || MAX(states, drives) > MOST_LINES ||
        states * drives != columns[SLOPE]->count) {
        srn_fail(error, SRN_BAD_INPUT,
                 "%s has %d states and %d drives in %d rows; it needs 2 to %d of each, and one row "
                 "for every pair",
                 path, states, drives, columns[SLOPE]->count, MOST_LINES);
        return NULL;
    }
    g_autofree double *slope = g_new0(double, columns[SLOPE]->count);
    g_autofree int *line = g_new0(int, columns[SLOPE]->count);
    for (int i = 0; i < columns[SLOPE]->count; i++) {
        const long place = place_among(drive, drives, columns[DRIVE]->value[i]) * states +
                           place_among(state, states, columns[STATE]->value[i]);
        if (line[place]) {
            srn_fail(error, SRN_BAD_INPUT, "%s, line %d: the state and drive are those of line %d",
                     path, columns[SLOPE]->line[i], line[place]);
            return NULL;
        }
        line[place] = columns[SLOPE]->line[i];
        slope[place] = columns[SLOPE]->value[i];
    }
    double push = 0;
    for (long d = 0; d < drives; d++)
        push += slope[d * states + states - 1] - slope[d * states];
    if (push <= 0)
        return node_table_refine(states, state, drives, drive, slope);
    srn_fail(error, SRN_BAD_INPUT,
             "%s: the slope rises with the state, which would run away. Unless their headings are "
             "state, drive and slope, the columns are taken in that order",
             path);
    return NULL;
}

node_table *node_table_read(const char *path, decimal_choice decimal, srn_error *error) {
    g_autoptr(table) file = table_open(path, "", decimal, error);
    series *columns[COLUMNS] = {NULL};
    node_table *self = NULL;
    if (file && columns_read(file, COLUMNS, "state, drive and slope", columns, error)) {
        put_in_order(file, columns);
        if (to_volts_and_seconds(file, columns, error))
            self = arrange(path, columns, error);
    }
    for (int c = 0; c < COLUMNS; c++)
        g_clear_pointer(&columns[c], series_free);
    return self;
}
