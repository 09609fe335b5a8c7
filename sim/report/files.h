// Result files. Each appears whole or not at all.
#ifndef SRN_SIM_REPORT_FILES_H
#define SRN_SIM_REPORT_FILES_H

#include "experiment/trial.h"

// Refuses, before any work is done, a folder that could not be made or written. Makes nothing.
bool folder_check(const char *folder, srn_error *error);

// The same for a command that always writes files and plots: --out defaults to srn-results.
bool results_check(settings *all, srn_error *error);

bool folder_make(const char *folder, srn_error *error);

// Makes the folder if need be.
bool file_write(const char *folder, const char *name, const char *text, srn_error *error);

bool path_write(const char *path, const char *text, srn_error *error);

// Appends numbers, each after a comma, and a newline. One that is not finite leaves its cell empty.
void csv_end_row(GString *text, const double *cells, size_t count);

// trials.csv: a row for each trial of each experiment, with `noise` as the level of `source`.
bool trials_write(const char *folder, const experiment *setups, int count, impairment source,
                  const trial_result *results, srn_error *error);

#endif
