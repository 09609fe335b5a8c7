// The cells of one line of a table, and what each holds.
#ifndef SRN_SIM_DATA_CELL_H
#define SRN_SIM_DATA_CELL_H

#include <glib.h>
#include <stdbool.h>

typedef enum {
    CELL_EMPTY,
    CELL_MISSING, // NaN, N/A, a spreadsheet's error and the like
    CELL_NUMBER,
    CELL_STAMP, // no number, but mostly made of digits: a date, a time, or a mistyped number
    CELL_WORD,
    CELL_KINDS,
} cell_kind;

// The cells, unquoted and trimmed. A space as the delimiter stands for any run of spaces and tabs.
// Empty cells at the end are dropped. Free the array with g_ptr_array_unref.
GPtrArray *cells_of(const char *line, char delimiter);

// The cell's text, or "" where the line has no such cell.
const char *cell_at(const GPtrArray *cells, int column);

cell_kind cell_kind_of(const char *cell);

// Reads a finite number whose decimal mark is `mark`, '.' or ','. The other mark, a space or an
// apostrophe may part groups of three digits.
bool cell_number(const char *cell, char mark, double *value);

// The length of the comment marker that starts the line, with its indent; 0 if it is no comment.
size_t comment_marker(const char *line);

#endif
