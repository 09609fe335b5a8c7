// What decides a study's results, so that two that differ are never mixed.
#ifndef SRN_SIM_STUDY_IDENTITY_H
#define SRN_SIM_STUDY_IDENTITY_H

#include "study/study.h"

// Refuses a cell whose settings cannot go together, and settles the rest.
bool cell_check(settings *all, srn_error *error);

// A cell's settings that are not the defaults, with each file's SHA-256 in place of its path.
json_t *cell_identity(const settings *all, srn_error *error);

// The version of srn, the seeds and the tuning, and a hash of every cell's identity. Refuses a cell
// whose settings cannot go together.
json_t *study_identity(const study *plan, srn_error *error);

// The first thing that differs, in words; or NULL. Free it with g_free.
char *identity_difference(json_t *was, json_t *now);

// Refuses a file that the settings name and that is not the one in `identity`.
bool identity_check_files(json_t *identity, const settings *all, srn_error *error);

#endif
