// What all trials of an experiment share: the units of their series, and a user's series itself.
#ifndef SRN_SIM_DATA_DATASET_H
#define SRN_SIM_DATA_DATASET_H

#include "data/series.h"
#include "data/shape.h"

enum { MAX_TASK_COLUMNS = 2 * SRN_MAX_CHANNELS };

// A network sees (value - offset) * gain.
typedef struct {
    const char *name; // interned
    double offset, gain;
} channel;

static inline double channel_to_network(const channel *own, double value) {
    return (value - own->offset) * own->gain;
}

static inline double channel_to_user(const channel *own, double value) {
    return value / own->gain + own->offset;
}

typedef struct {
    channel channels[MAX_TASK_COLUMNS]; // the drivers, then the targets
    double *sample;                     // a user's rows of those, as a network sees them; else NULL
    int slack;                          // each seed starts up to this many rows in
} dataset;

// Reads the file that the settings name, if any, and settles their mode, horizon, washout, train
// and test. Each column is scaled by its training part to mean 0 and Mackey-Glass's variance. Says
// on standard error what it took from the file. Free `sample` with g_free.
bool dataset_load(settings *all, dataset *data, srn_error *error);

// The column that the table of the settings is to be opened with.
const char *dataset_first_column(const settings *all);

// The table's columns for some of the channels, from `first` to `end` - 1.
bool dataset_find_columns(const settings *all, const table *file, int first, int end, int *columns,
                          srn_error *error);

// Has the table keep its first column, if that can hold times and is none of `columns`.
void dataset_label_rows(table *file, const int *columns, int count);

// Turns the first rows into the network's units, and refuses a value that no sample word holds.
bool dataset_scale(const channel *channels, int count, const char *path, series *rows, int used,
                   srn_error *error);

#endif
