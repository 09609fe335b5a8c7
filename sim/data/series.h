// One column of a user's table.
#ifndef SRN_SIM_DATA_SERIES_H
#define SRN_SIM_DATA_SERIES_H

#include <glib.h>

#include "data/layout.h"

typedef struct {
    int count;
    double *value;
    int *line;   // of each value in the file, from 1
    int column;  // from 1
    int skipped; // blank and comment lines between the first value and the last
} series;

series *series_read(const char *path, const char *column, decimal_choice decimal, srn_error *error);
void series_free(series *data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(series, series_free)

// For a reader of several columns.
typedef struct {
    const char *path; // borrowed
    decimal_choice decimal;
    text_file *file;
    table_layout layout;
} table;

// `column` is as for layout_recognise.
table *table_open(const char *path, const char *column, decimal_choice decimal, srn_error *error);
void table_free(table *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(table, table_free)

// Columns count from 0 here. All have their values on the same lines.
series *table_column(const table *self, int column, srn_error *error);

#endif
