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
    FOR_SWEEP = 1 << 11,
    FOR_MERGE = 1 << 12,
    FOR_REPORT = 1 << 13,
    FOR_REPLAY = 1 << 14,
    FOR_TRAIN = 1 << 15,
    FOR_PREDICT = 1 << 16,
    FOR_WORDLENGTH = 1 << 17,
    FOR_DIGITS = 1 << 18,

    FOR_TRIALS = FOR_RUN | FOR_COSIM | FOR_COMPARE | FOR_SWEEP,
    FOR_LSTM = FOR_DIGITS | FOR_SWEEP,
    FOR_SAVING = FOR_TRAIN | FOR_EXPORT,
    FOR_TARGETS = FOR_BUDGET | FOR_WORDLENGTH, // these search for what meets an error
    FOR_TRAINING = FOR_TRIALS | FOR_TUNE | FOR_SAVING | FOR_TARGETS,
    FOR_NETWORKS = FOR_TRAINING | FOR_CHARACTERISE | FOR_SPECTRUM,
    FOR_NODES = FOR_NETWORKS | FOR_RESONANCE,
    FOR_STORED = FOR_REPLAY | FOR_PREDICT, // these run what a file holds
    FOR_ANY_ENGINE =
        FOR_TRIALS | FOR_SPECTRUM | FOR_RESONANCE | FOR_NOISE | FOR_STORED | FOR_DIGITS,
    FOR_RTL = FOR_ANY_ENGINE | FOR_REGRESS,
    FOR_FORMATS = (FOR_NODES | FOR_RTL) & ~(FOR_STORED | FOR_DIGITS),
    FOR_ALL = FOR_NODES | FOR_RTL | FOR_MERGE | FOR_REPORT,
    FOR_OPERANDS = FOR_SWEEP | FOR_MERGE | FOR_REPORT | FOR_STORED | FOR_SAVING | FOR_DIGITS,
} command_set;

typedef enum {
    TYPE_WHOLE,
    TYPE_REAL,
    TYPE_QUANTITY,
    TYPE_CHOICE,
    TYPE_TEXT,
    TYPE_PATH, // a text that names a file which the result depends on
    TYPE_FLAG,
    TYPE_LEVELS,
    TYPE_LIST, // each value given is added to a name_list
    TYPE_MAP,  // the same for NAME=VALUE; the key is section.NAME
} setting_type;

typedef struct {
    const char *key;    // section.name
    const char *option; // its own long option, or NULL
    unsigned commands;
    size_t offset, size;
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

// The length of `section.`
static inline size_t setting_section_length(const setting *row) {
    return strcspn(row->key, ".") + 1;
}

// The row of `section.name`; or NULL, with the nearest key in the message.
const setting *setting_of_key(const char *key, srn_error *error);

// Parses `text` for the row that `key` names, and marks it as given.
bool setting_give(const setting *row, const char *key, const char *text, settings *all,
                  srn_error *error);

// Parses `text` into the setting's field. `name` is what messages call it.
bool setting_parse(const setting *row, const char *name, const char *text, settings *all,
                   srn_error *error);

static inline bool setting_has_names(const setting *row) {
    return row->type == TYPE_LIST || row->type == TYPE_MAP;
}

static inline bool setting_is_text(const setting *row) {
    return row->type == TYPE_TEXT || row->type == TYPE_PATH;
}

// Text that parses back to the value of a field that has no names, and what the setting allows.
// Free both with g_free.
char *setting_text(const setting *row, const settings *all);
char *setting_range(const setting *row);

#endif
