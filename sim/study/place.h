// A cell's place in its study: a JSON object of each axis's key and the cell's value on it.
#ifndef SRN_SIM_STUDY_PLACE_H
#define SRN_SIM_STUDY_PLACE_H

#include "settings/as_json.h"

// In words, such as "SR, N = 200". Free it with g_free.
char *place_text(json_t *place);

// An axis, as a plot's label.
const char *axis_label(const char *key);

// Says which cell a failure belongs to, and returns false.
bool place_blame(long cell, json_t *place, const srn_error *cause, srn_error *error);

#endif
