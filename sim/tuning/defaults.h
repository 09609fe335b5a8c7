// The table of tuned defaults. tuning/defaults.csv is built into the program.
#ifndef SRN_SIM_TUNING_DEFAULTS_H
#define SRN_SIM_TUNING_DEFAULTS_H

#include "experiment/experiment.h"

typedef struct {
    node_choice node;
    int neurons, width;
    double noise, train_snr; // NAN for clean training data
    hyperparameters tuned;   // NAN where the node has no such setting
    task_choice task;
    mode_choice mode;
} defaults_row;

extern const defaults_row DEFAULTS[];
extern const size_t DEFAULTS_COUNT;

// Among those of the task and mode; NULL if it has none.
const defaults_row *defaults_nearest(const settings *all);

// The rows in the form of defaults.csv. Free the text with g_free.
char *defaults_text(const defaults_row *rows, size_t count);

// No row of the table can suit a user's series, weights or node, or a task that it has none for.
bool needs_search(const settings *all);

// Sets each hyperparameter that is `auto`: from the table, or if need be by a search.
bool defaults_apply(experiment *setup, srn_error *error);

#endif
