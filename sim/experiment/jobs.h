// Independent jobs on all cores.
#ifndef SRN_SIM_EXPERIMENT_JOBS_H
#define SRN_SIM_EXPERIMENT_JOBS_H

#include "settings/settings.h"

// Runs jobs 0 to count - 1, and starts none past one that has failed. Returns the number of the
// first that failed, whose error it gives, or `count`.
long jobs_run(const settings *all, long count,
              bool (*run)(void *context, long job, srn_error *error), void *context,
              srn_error *error);

// How many threads the settings ask for, of those that there is memory for.
int jobs_threads(const settings *all);

#endif
