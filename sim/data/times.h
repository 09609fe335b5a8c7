// Whether the rows of a table are evenly spaced in time, going by its first column.
#ifndef SRN_SIM_DATA_TIMES_H
#define SRN_SIM_DATA_TIMES_H

#include "data/series.h"

bool is_headed_time(const table *file, int column);

// Whether rounding alone could have made these times of even ones.
bool times_are_even(const series *times);

// Follows the first column from one part of a table to the next.
typedef struct {
    bool is_stamp;  // it holds dates
    bool is_time;   // its heading says so, or it is the only column beside the series
    bool has_last;  // the parts before have had a row,
    double last;    // whose time is this
    bool has_noted; // that the steps are a calendar's
} time_check;

// Call it on the first part, of a table that is_labelled.
time_check time_check_start(const table *file);

// Refuses rows that are missing, repeated, unevenly sampled or newest first. Dates that skip as a
// calendar does, such as working days, pass with a note on standard error.
bool time_check_rows(time_check *self, const char *path, const series *rows, srn_error *error);

#endif
