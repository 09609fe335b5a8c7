// The one table behind the parser, the checks, --help and the reference page.
#ifndef SRN_SIM_SETTINGS_TABLE_H
#define SRN_SIM_SETTINGS_TABLE_H

#include <glib.h>

#include "settings/settings.h"

typedef enum {
    FOR_RUN = 1 << 0,
    FOR_COSIM = 1 << 1,
    FOR_COMPARE = 1 << 2,
    FOR_TUNE = 1 << 3,
    FOR_EXPORT = 1 << 4,
    FOR_REGRESS = 1 << 5,
    FOR_CHARACTERISE = 1 << 6,
    FOR_SPECTRUM = 1 << 7,
    FOR_RESONANCE = 1 << 8,
    FOR_NOISE = 1 << 9,
    FOR_BUDGET = 1 << 10,

    FOR_TRIALS = FOR_RUN | FOR_COSIM | FOR_COMPARE,
    FOR_TRAINING = FOR_TRIALS | FOR_TUNE | FOR_EXPORT | FOR_BUDGET,
    FOR_NETWORKS = FOR_TRAINING | FOR_CHARACTERISE | FOR_SPECTRUM,
    FOR_NODES = FOR_NETWORKS | FOR_RESONANCE,
    FOR_ANY_ENGINE = FOR_TRIALS | FOR_SPECTRUM | FOR_RESONANCE | FOR_NOISE,
    FOR_RTL = FOR_ANY_ENGINE | FOR_REGRESS,
    FOR_ALL = FOR_NODES | FOR_RTL,
} command_set;

typedef enum {
    TYPE_WHOLE,
    TYPE_REAL,
    TYPE_QUANTITY,
    TYPE_CHOICE,
    TYPE_TEXT,
    TYPE_FLAG,
    TYPE_LEVELS,
    TYPE_LIST, // each value given is added to a name_list
    TYPE_MAP,  // the same for NAME=VALUE; the key is section.NAME
} setting_type;

typedef struct {
    const char *key;    // section.name
    const char *option; // its own long option, or NULL
    unsigned commands;
    size_t offset;
    setting_type type;
    double low, high;           // of a number
    const char *const *choices; // NULL-terminated
    const char *placeholder;    // of a text
    dimension dimension;        // of a number
    const char *initial;        // as a user would type it
    const char *help;
} setting;

extern const setting SETTINGS[];
extern const size_t SETTING_COUNT;

// Parses `text` into the setting's field. `name` is what messages call it.
bool setting_parse(const setting *row, const char *name, const char *text, settings *all,
                   srn_error *error);

static inline bool setting_has_names(const setting *row) {
    return row->type == TYPE_LIST || row->type == TYPE_MAP;
}

// Text that parses back to the value of a field that has no names, and what the setting allows.
// Free both with g_free.
char *setting_text(const setting *row, const settings *all);
char *setting_range(const setting *row);

#endif
