// One setting of a study, with the values that it takes.
#ifndef SRN_SIM_STUDY_AXIS_H
#define SRN_SIM_STUDY_AXIS_H

#include "settings/table.h"

enum { MAX_CELLS_OF_STUDY = 100000 };

typedef struct {
    const setting *row;
    const char *key;   // interned, and spelt as in the table of settings
    GPtrArray *values; // interned texts
} study_axis;

// `name` is a setting's key or its option. A path is taken from `folder`.
bool axis_read(const char *name, const char *list, const char *folder, study_axis *axis,
               srn_error *error);

// The key that `name` stands for, with its row; or NULL.
const char *axis_key(const char *name, const setting **row, srn_error *error);

// Whether two texts give a setting the same value.
bool axis_values_equal(const setting *row, const char *a, const char *b);

// An array of study_axis that frees their values.
GArray *axes_new(void);
study_axis *axes_find(const GArray *axes, const char *key);

#endif
