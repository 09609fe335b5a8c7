// What a trial learns: step n is given sample n, and its target is sample n + 1.
#ifndef SRN_SIM_DATA_TASK_H
#define SRN_SIM_DATA_TASK_H

#include <glib.h>

#include "settings/settings.h"

// A user's series, scaled by its training part to mean 0 and Mackey-Glass's variance.
typedef struct {
    double *sample; // NULL for Mackey-Glass
    int slack;      // each seed starts up to this many samples in
} dataset;

// Reads the file that the settings name, if any, and settles their washout, train and test. Says on
// standard error what it took from the file. Free `sample` with g_free.
bool dataset_load(settings *all, dataset *data, srn_error *error);

typedef struct {
    int washout, train, test;
    double *seen;          // washout + train + test + 1 samples, with noise on the training part
    double *truth;         // the clean targets of the test
    double mean, variance; // of the clean training part
} task;

task *task_create(const settings *all, const dataset *data, uint32_t seed);
void task_free(task *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(task, task_free)

#endif
