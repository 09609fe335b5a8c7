// Which columns of a table hold what, and in which units, going by their headings.
#ifndef SRN_SIM_DATA_COLUMNS_H
#define SRN_SIM_DATA_COLUMNS_H

#include "data/series.h"

// Whether the column's heading matches a regular expression.
bool column_says(const table *self, int column, const char *pattern);

// The factor of the SI prefix that the heading puts before `unit`, as in "Time (ms)"; else 1.
double column_prefix(const table *self, int column, const char *unit);

// Whether the values are 0, 1, 2... or 1, 2, 3...
bool counts_rows(const series *data);

// Refuses a first row with one mistyped cell, which would pass for a heading.
bool columns_check_heading(const table *self, srn_error *error);

// Reads a table that has exactly `count` columns of numbers, besides a first one that counts the
// rows. `names` says what they should be, for a message. Free each series, also after a failure.
bool columns_read(const table *self, int count, const char *names, series **columns,
                  srn_error *error);

#endif
