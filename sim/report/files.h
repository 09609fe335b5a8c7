// Result files. Each appears whole or not at all.
#ifndef SRN_SIM_REPORT_FILES_H
#define SRN_SIM_REPORT_FILES_H

#include "experiment/trial.h"

// Refuses, before any work is done, a folder that could not be made or written. Makes nothing.
bool folder_check(const char *folder, srn_error *error);

// Makes the folder if need be.
bool file_write(const char *folder, const char *name, const char *text, srn_error *error);

bool path_write(const char *path, const char *text, srn_error *error);

// trials.csv: a row for each trial of each experiment, with `noise` as the level of `source`.
bool trials_write(const char *folder, const experiment *setups, int count, int source,
                  const trial_result *results, srn_error *error);

#endif
