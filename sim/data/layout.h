// How a user's table is laid out: its delimiter, its columns, and where its data starts.
#ifndef SRN_SIM_DATA_LAYOUT_H
#define SRN_SIM_DATA_LAYOUT_H

#include "data/cell.h"
#include "io/text_file.h"
#include "settings/settings.h"

enum { MAX_COLUMNS = 4096 };

typedef struct {
    char delimiter;
    int columns;
    cell_kind kind[MAX_COLUMNS]; // of most cells in each column
    int first_row;               // the index of the first line of data
    int chosen;                  // the column that holds the series, from 0
} table_layout;

// `column` is a name or a number from 1. If it is NULL, the table must have one column of numbers,
// besides one of times. If it is "", the first column of numbers is taken.
bool layout_recognise(const text_file *file, const char *column, decimal_choice decimal,
                      table_layout *layout, srn_error *error);

// The column of numbers that has a name, or a number from 1.
bool layout_find(const text_file *file, const table_layout *layout, const char *name, int *column,
                 srn_error *error);

// The column's cell in the header, interned; or NULL.
const char *layout_name(const text_file *file, const table_layout *layout, int column);

// What the two lines above the data say of a column, such as its name and unit. Free it with
// g_free.
char *layout_heading(const text_file *file, const table_layout *layout, int column);

// Whether a line is a comment, or holds nothing but spaces and delimiters.
bool layout_skips(const char *line);

#endif
