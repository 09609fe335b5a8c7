// The folder of results, and its table of trials.
#ifndef SRN_SIM_REPORT_FILES_H
#define SRN_SIM_REPORT_FILES_H

#include "experiment/trial.h"
#include "io/files.h"

// As folder_check, for a command that always writes files and plots: --out defaults to srn-results.
bool results_check(settings *all, srn_error *error);

// trials.csv: a row for each trial of each experiment, with `noise` as the level of `source`.
bool trials_write(const char *folder, const experiment *setups, int count, impairment source,
                  const trial_result *results, srn_error *error);

#endif
