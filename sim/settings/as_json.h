// The settings that decide a trial, as a JSON object of key and text, for files that outlast a run.
#ifndef SRN_SIM_SETTINGS_AS_JSON_H
#define SRN_SIM_SETTINGS_AS_JSON_H

#include <jansson.h>

#include "settings/table.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

// All of the datapath's but those of the batch, such as the seed, the threads and the output.
bool setting_decides_trial(const setting *row, datapath_choice datapath);

// Those that differ from `base`, or all if it is NULL. A list or a map is an array.
json_t *settings_to_json(const settings *all, const settings *base);

// Sets those that the object has. It marks none as given.
bool settings_from_json(json_t *object, settings *all, srn_error *error);

// For text that may not be UTF-8.
json_t *json_of_text(const char *text);

// The text at a key, or NULL.
const char *json_text_at(const json_t *object, const char *key);

#endif
