#include "settings/settings.h"

#include "settings/arguments.h"

static void *make_initial(void *all) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++)
        if (!setting_parse(row, row->key, row->initial, all, NULL))
            g_error("the default of %s is out of its own range", row->key);
    return all;
}

const settings *settings_initial(void) {
    static settings initial;
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, make_initial, &initial);
}

settings settings_default(void) {
    return *settings_initial();
}

const setting *setting_of_key(const char *key, srn_error *error) {
    g_autofree const char **keys = g_new0(const char *, SETTING_COUNT + 1);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const size_t compared =
            SETTINGS[i].type == TYPE_MAP ? setting_section_length(&SETTINGS[i]) : SIZE_MAX;
        if (g_ascii_strncasecmp(SETTINGS[i].key, key, compared) == 0)
            return &SETTINGS[i];
        keys[i] = SETTINGS[i].key;
    }
    srn_fail(error, SRN_BAD_INPUT, "there is no setting '%.100s'; the nearest is %s", key,
             nearest_spelling(key, keys));
    return NULL;
}

bool setting_give(const setting *row, const char *key, const char *text, settings *all,
                  srn_error *error) {
    g_autofree char *pair = row->type == TYPE_MAP
                                ? g_strconcat(key + setting_section_length(row), "=", text, NULL)
                                : NULL;
    all->given[row - SETTINGS] = true;
    return setting_parse(row, pair ? key : row->key, pair ? pair : text, all, error);
}

static size_t row_of(const settings *all, const void *field) {
    size_t row = 0;
    while ((const char *)all + SETTINGS[row].offset != field)
        row++;
    return row;
}

bool settings_given(const settings *all, const void *field) {
    return all->given[row_of(all, field)];
}

void settings_mark_given(settings *all, const void *field) {
    all->given[row_of(all, field)] = true;
}

void settings_forget(settings *all, void *field) {
    const setting *row = &SETTINGS[row_of(all, field)];
    if (setting_has_names(row))
        ((name_list *)field)->count = 0;
    setting_parse(row, row->key, row->initial, all, NULL);
    all->given[row - SETTINGS] = false;
}

bool settings_check_only(const settings *all, const char *const *keys, const char *where,
                         srn_error *error) {
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (all->given[i] && !g_strv_contains(keys, SETTINGS[i].key))
            return srn_fail(error, SRN_BAD_INPUT, "%s does not apply %s", SETTINGS[i].key, where);
    return true;
}

void settings_overlay(settings *all, const settings *more) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (!more->given[row - SETTINGS])
            continue;
        memcpy((char *)all + row->offset, (const char *)more + row->offset, row->size);
        all->given[row - SETTINGS] = true;
    }
}

bool settings_settle_format(settings *all, srn_error *error) {
    srn_format *format = &all->format;
    if (format->sample_bits == AUTO)
        format->sample_bits = srn_format_default(format->state_bits).sample_bits;
    if (format->sample_bits < format->state_bits)
        return srn_fail(error, SRN_BAD_INPUT,
                        "format.sample_bits is %d; it must be from the width, %d, to %d",
                        format->sample_bits, format->state_bits, SRN_MAX_STATE_BITS);
    return settings_place_point(all, format, error);
}

bool settings_place_point(const settings *all, srn_format *format, srn_error *error) {
    format->integer_bits =
        all->fraction_bits == AUTO ? 0 : format->state_bits - 1 - all->fraction_bits;
    return format->integer_bits >= 0 ||
           srn_fail(error, SRN_BAD_INPUT,
                    "format.fraction_bits is %d; it must be below the width, %d",
                    all->fraction_bits, format->state_bits);
}
