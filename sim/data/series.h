// Columns of a user's table.
#ifndef SRN_SIM_DATA_SERIES_H
#define SRN_SIM_DATA_SERIES_H

#include <glib.h>

#include "data/layout.h"

enum { MAX_TABLE_BYTES = 1 << 30 };

typedef struct {
    int count;           // of rows
    double *value;       // a row after a row
    int *line;           // of each row in the file, from 1
    int column;          // the first, from 1
    int skipped;         // blank and comment lines between the first row and the last
    decimal_choice mark; // if the values depend on it
    const char **label;  // each row's first cell, if the table is_labelled
    GStringChunk *label_text;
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
    bool is_labelled; // set it to have the first cells kept as text
} table;

// `column` is as for layout_recognise.
table *table_open(const char *path, const char *column, decimal_choice decimal, srn_error *error);
void table_free(table *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(table, table_free)

// The same for a table of any length: it holds only its first part, which shows the layout. Once a
// part has been read, table_advance moves to the next. Past the end, its file has no lines.
table *table_open_in_parts(const char *path, const char *column, decimal_choice decimal,
                           srn_error *error);
bool table_advance(table *self, const series *read, srn_error *error);

// The column with a name, or a number from 1. Columns count from 0 in all else here.
bool table_find(const table *self, const char *name, int *column, srn_error *error);

// All columns have their values on the same lines.
series *table_column(const table *self, int column, srn_error *error);
series *table_columns(const table *self, const int *columns, int count, srn_error *error);

#endif
