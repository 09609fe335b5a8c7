// A study file: common settings, and a grid of cells over others. docs/studies.md gives its form.
#ifndef SRN_SIM_STUDY_STUDY_H
#define SRN_SIM_STUDY_STUDY_H

#include "settings/as_json.h"
#include "study/axis.h"

typedef struct {
    const char *name; // interned; NULL for the one case of a study that has none
    GArray *axes;     // its own, and then those of the grid
    long cells;
} study_case;

typedef struct {
    char *path;
    char *name; // of its store
    settings base;
    GArray *cases;
    long cells;
    // For a report: `title`, `about`, `command`, `figures`, and `axes` with the values of each.
    json_t *description;
} study;

// `operand` is a file, or the name of a shipped study. What was given in `asked` overrides it.
// `by` is FOR_SWEEP or FOR_DIGITS.
study *study_read(command_set by, const char *operand, const settings *asked, srn_error *error);
void study_free(study *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(study, study_free)

// The settings of a cell, from 1. Returns its place: its value on each axis.
json_t *study_cell(const study *self, long cell, settings *all);

// Whether any cell starts a search for its hyperparameters.
bool study_searches(const study *self);

// The names of the shipped studies, sorted. Free them with g_strfreev.
char **shipped_studies(void);

#endif
