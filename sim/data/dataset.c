#include "data/dataset.h"

#include <math.h>

#include "data/mackey_glass.h"
#include "data/task.h"
#include "data/times.h"

enum { USUAL_WASHOUT = 1000, USUAL_TRAIN = 2000, USUAL_TEST = 100, LEAST_AUTO_TRAIN = 50 };

static bool check_columns(const settings *all, srn_error *error) {
    const char *named = all->column ? "--column" : all->inputs.count ? "--input" : "--target";
    if (!all->data && (all->column || all->inputs.count || all->targets.count))
        return srn_fail(error, SRN_BAD_INPUT, "%s needs --data", named);
    if (all->data && all->task != TASK_MACKEY_GLASS)
        return srn_fail(error, SRN_BAD_INPUT, "give --task or --data, not both");
    if (all->column && all->targets.count)
        return srn_fail(error, SRN_BAD_INPUT, "give --column or --target, not both");
    if (all->inputs.count && !all->column && !all->targets.count)
        return srn_fail(error, SRN_BAD_INPUT, "--input needs --target");
    return MAX(all->inputs.count, all->targets.count) <= SRN_MAX_CHANNELS ||
           srn_fail(error, SRN_BAD_INPUT, "a network has at most %d inputs, and as many targets",
                    SRN_MAX_CHANNELS);
}

// `sees_target` is whether a step is given the very column that it must predict.
static bool settle_horizon(settings *all, bool sees_target, srn_error *error) {
    all->horizon = all->horizon == AUTO ? sees_target : all->horizon;
    if (sees_target && all->horizon == 0)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--horizon is 0, so the network would be given its own target");
    if (all->task == TASK_MEMORY && (all->mode == MODE_GENERATE || all->horizon > 0))
        return srn_fail(error, SRN_BAD_INPUT,
                        "the memory task has no horizon, and cannot run free");
    return all->horizon == 1 || shape_of(all).inputs > 0 ||
           srn_fail(error, SRN_BAD_INPUT, "--horizon is %d; to run free it must be 1",
                    all->horizon);
}

static bool split_series(settings *all, const series *file, srn_error *error) {
    const bool is_driven = shape_of(all).inputs > 0;
    if (all->washout == AUTO)
        all->washout = MIN(USUAL_WASHOUT, file->count / 10);
    if (all->test == AUTO)
        all->test = is_driven ? MAX(file->count / 5, 1) : USUAL_TEST;
    if (all->train == AUTO)
        all->train = MAX(file->count - all->horizon - all->washout - all->test, LEAST_AUTO_TRAIN);
    const int needed = all->washout + all->train + all->test + all->horizon;
    if (needed <= file->count)
        return true;
    return srn_fail(error, SRN_BAD_INPUT,
                    "%s is too short: it ends on line %d with %d samples, but data.washout = %d, "
                    "data.train = %d and data.test = %d need %d",
                    all->data, file->line[file->count - 1], file->count, all->washout, all->train,
                    all->test, needed);
}

// The channel of the values at `first`, which are `stride` apart.
static bool measure_channel(const settings *all, const series *file, const double *first,
                            long stride, channel *own, srn_error *error) {
    const int known = all->washout + all->train + all->horizon;
    double largest = 0, mean, variance;
    bool varies = false;
    for (int n = 0; n < known; n++) {
        largest = fmax(largest, fabs(first[n * stride]));
        varies |= n > all->washout && first[n * stride] != first[all->washout * stride];
    }
    if (!varies)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s, lines %d to %d: '%.60s' is constant, so there is nothing to learn",
                        all->data, file->line[all->washout], file->line[known - 1], own->name);
    // First to a size near 1, so that no square overflows.
    g_autofree double *near_one = g_new(double, known);
    for (int n = 0; n < known; n++)
        near_one[n] = ldexp(first[n * stride], -ilogb(largest));
    moments_of(near_one, 1, known, &mean, &variance);
    own->offset = ldexp(mean, ilogb(largest));
    own->gain = ldexp(sqrt(MACKEY_GLASS_VARIANCE / variance), -ilogb(largest));
    return true;
}

bool dataset_scale(const channel *channels, int count, const char *path, series *rows, int used,
                   srn_error *error) {
    double *value = rows->value;
    for (int n = 0; n < used; n++) {
        for (const channel *own = channels; own < channels + count; own++, value++) {
            if (fabs(*value = channel_to_network(own, *value)) < SRN_SAMPLE_SPAN)
                continue;
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s, line %d: '%.60s' is %.3g standard deviations from its training "
                            "mean, and a sample word holds %.3g",
                            path, rows->line[n], own->name,
                            fabs(*value) / sqrt(MACKEY_GLASS_VARIANCE),
                            SRN_SAMPLE_SPAN / sqrt(MACKEY_GLASS_VARIANCE));
        }
    }
    return true;
}

// NULL for a series that the table's layout is to pick.
static const char *column_of(const settings *all, int place) {
    if (place < all->inputs.count)
        return all->inputs.item[place].name;
    return all->targets.count ? all->targets.item[place - all->inputs.count].name : all->column;
}

const char *dataset_first_column(const settings *all) {
    return column_of(all, 0);
}

bool dataset_find_columns(const settings *all, const table *file, int first, int end, int *columns,
                          srn_error *error) {
    for (int place = first; place < end; place++) {
        columns[place] = file->layout.chosen;
        if (place > 0 && !table_find(file, column_of(all, place), &columns[place], error))
            return false;
    }
    return true;
}

void dataset_label_rows(table *file, const int *columns, int count) {
    file->is_labelled = file->layout.kind[0] == CELL_NUMBER || file->layout.kind[0] == CELL_STAMP;
    for (int place = 0; place < count; place++)
        file->is_labelled &= columns[place] != 0;
}

// A study loads one file for many cells, and need not say so each time.
static void announce(const settings *all, const series *file, const int *columns, int count) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "srn: %s: %d samples in column%s", all->data, file->count,
                    count > 1 ? "s" : "");
    for (int place = 0; place < count; place++)
        g_string_append_printf(text, " %d,", columns[place] + 1);
    g_string_append_printf(text, " lines %d to %d", file->line[0], file->line[file->count - 1]);
    if (file->skipped)
        g_string_append_printf(text, ", less %d blank or comment lines", file->skipped);
    g_string_append_printf(text, "; %d steps of washout, %d of training, %d of test\n",
                           all->washout, all->train, all->test);
    if (!g_quark_try_string(text->str))
        fputs(g_intern_string(text->str), stderr);
}

static bool load_table(settings *all, table *file, dataset *data, srn_error *error) {
    const task_shape shape = shape_of(all);
    const int count = shape.drivers + shape.targets;
    int columns[MAX_TASK_COLUMNS] = {0};
    if (!dataset_find_columns(all, file, 0, count, columns, error))
        return false;
    bool sees_target = shape.drivers == 0;
    for (int driver = 0; driver < shape.drivers; driver++)
        for (int target = shape.drivers; target < count; target++)
            sees_target |= columns[driver] == columns[target];
    if (all->times == TIMES_CHECK)
        dataset_label_rows(file, columns, count);
    time_check times = time_check_start(file);
    g_autoptr(series) rows = table_columns(file, columns, count, error);
    if (!rows || (rows->label && !time_check_rows(&times, all->data, rows, error)) ||
        !settle_horizon(all, sees_target, error) || !split_series(all, rows, error))
        return false;
    for (int place = 0; place < count; place++) {
        g_autofree char *number = g_strdup_printf("column %d", columns[place] + 1);
        const char *given = column_of(all, place);
        const char *name = given && !g_ascii_isdigit(*given)
                               ? given
                               : layout_name(file->file, &file->layout, columns[place]);
        data->channels[place].name = name ? name : g_intern_string(number);
        if (!measure_channel(all, rows, rows->value + place, count, &data->channels[place], error))
            return false;
    }
    if (!dataset_scale(data->channels, count, all->data, rows,
                       all->washout + all->train + all->test + all->horizon, error))
        return false;
    announce(all, rows, columns, count);
    data->sample = g_steal_pointer(&rows->value);
    return true;
}

bool dataset_load(settings *all, dataset *data, srn_error *error) {
    *data = (dataset){0};
    all->mode = mode_of(all);
    if (!check_columns(all, error))
        return false;
    if (all->data) {
        g_autoptr(table) file =
            table_open(all->data, dataset_first_column(all), all->decimal, error);
        return file && load_table(all, file, data, error);
    }
    const builtin_task *own = &BUILTIN_TASKS[all->task];
    task_channels(all->task, data->channels);
    all->washout = all->washout == AUTO ? USUAL_WASHOUT : all->washout;
    all->train = all->train == AUTO ? USUAL_TRAIN : all->train;
    if (all->test == AUTO)
        all->test = all->mode == MODE_PREDICT ? own->predicted_test : USUAL_TEST;
    if ((int64_t)shape_of(all).banks * all->test > MAX_STEPS)
        return srn_fail(error, SRN_BAD_INPUT, "the tests of all delays are over %d steps",
                        MAX_STEPS);
    return settle_horizon(all, shape_of(all).drivers == 0, error);
}
