#include "settings/as_json.h"

json_t *json_of_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

const char *json_text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

bool setting_decides_trial(const setting *row, datapath_choice datapath) {
    const unsigned commands = FOR_SWEEP | (datapath == DATAPATH_LSTM ? FOR_DIGITS : FOR_RUN);
    const bool is_of_batch =
        (g_str_has_prefix(row->key, "run.") && row->offset != offsetof(settings, engine)) ||
        g_str_has_prefix(row->key, "study.") || row->offset == offsetof(settings, rtl.cache);
    return (row->commands & commands) == commands && !is_of_batch;
}

static json_t *json_of_setting(const setting *row, const settings *all) {
    if (!setting_has_names(row)) {
        g_autofree char *text = setting_text(row, all);
        return json_of_text(text);
    }
    const name_list *list = (const void *)((const char *)all + row->offset);
    json_t *items = json_array();
    for (int i = 0; i < list->count; i++) {
        g_autofree char *pair = g_strconcat(list->item[i].name, "=", list->item[i].value, NULL);
        json_array_append_new(items,
                              json_of_text(row->type == TYPE_MAP ? pair : list->item[i].name));
    }
    return items;
}

json_t *settings_to_json(const settings *all, const settings *base) {
    json_t *object = json_object();
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (!setting_decides_trial(row, all->study.datapath) ||
            (base && memcmp((const char *)all + row->offset, (const char *)base + row->offset,
                            row->size) == 0))
            continue;
        g_autoptr(json_t) own = json_of_setting(row, all);
        g_autoptr(json_t) usual = base ? json_of_setting(row, base) : NULL;
        if (!json_equal(own, usual))
            json_object_set(object, row->key, own);
    }
    return object;
}

static bool parse_item(const setting *row, const json_t *item, settings *all, srn_error *error) {
    return json_is_string(item)
               ? setting_parse(row, row->key, json_string_value(item), all, error)
               : srn_fail(error, SRN_BAD_INPUT, "the setting %s is not text", row->key);
}

bool settings_from_json(json_t *object, settings *all, srn_error *error) {
    if (!json_is_object(object))
        return srn_fail(error, SRN_BAD_INPUT, "the settings are missing");
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        const setting *row = setting_of_key(key, error);
        if (!row)
            return false;
        if (!setting_decides_trial(row, all->study.datapath))
            return srn_fail(error, SRN_BAD_INPUT, "%s is no setting of a trial", row->key);
        if (!setting_has_names(row) && !parse_item(row, value, all, error))
            return false;
        for (size_t i = 0; setting_has_names(row) && i < json_array_size(value); i++)
            if (!parse_item(row, json_array_get(value, i), all, error))
                return false;
    }
    return true;
}
