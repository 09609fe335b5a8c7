// One column of a user's table.
#ifndef SRN_SIM_DATA_SERIES_H
#define SRN_SIM_DATA_SERIES_H

#include <glib.h>

#include "settings/settings.h"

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

#endif
