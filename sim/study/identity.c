#include "study/identity.h"

#include "circuit/cards.h"
#include "data/series.h"
#include "digits/scene.h"
#include "study/place.h"
#include "tuning/defaults.h"

// A netlist is hashed with the files that it includes.
static char *hash_file(const setting *row, const char *path, srn_error *error) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    if (row->offset == offsetof(settings, external.netlist)) {
        g_autoptr(GPtrArray) cards = cards_read(path, error);
        for (guint c = 0; cards && c < cards->len; c++)
            g_checksum_update(hash, cards->pdata[c], (gssize)strlen(cards->pdata[c]) + 1);
        return cards ? g_strdup(g_checksum_get_string(hash)) : NULL;
    }
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        srn_fail(error, SRN_BAD_INPUT, "%s is no plain file, and a study reads it more than once",
                 path);
        return NULL;
    }
    if (!check_file_size(path, MAX_TABLE_BYTES, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &cause);
    if (!file) {
        srn_fail(error, SRN_BAD_INPUT, "%s: %s", row->key, cause->message);
        return NULL;
    }
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256,
                                       (const guchar *)g_mapped_file_get_contents(file),
                                       g_mapped_file_get_length(file));
}

// Many cells name one file.
static const char *known_hash(const setting *row, const char *path, srn_error *error) {
    static GData *known;
    g_autofree char *name = g_strconcat(row->key, path, NULL);
    char *hash = g_datalist_get_data(&known, name);
    if (!hash && (hash = hash_file(row, path, error)))
        g_datalist_set_data_full(&known, name, hash, g_free);
    return hash;
}

static bool hash_paths(const settings *all, json_t *object, srn_error *error) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (is_of_lstm(all) && row->offset == offsetof(settings, data)) {
            const image_set *set = image_set_of(all, error);
            if (!set)
                return false;
            json_object_set_new(object, row->key, json_string(set->identity));
            continue;
        }
        g_autofree char *path = row->type == TYPE_PATH ? setting_text(row, all) : NULL;
        if (!path || !*path)
            continue;
        const char *hash = known_hash(row, path, error);
        if (!hash)
            return false;
        json_object_set_new(object, row->key, json_sprintf("a file with SHA-256 %s", hash));
    }
    return true;
}

bool cell_check(settings *all, srn_error *error) {
    return is_of_lstm(all) ? digits_check(all, error) : experiment_check(all, error);
}

json_t *cell_identity(const settings *all, srn_error *error) {
    g_autoptr(json_t) identity = settings_to_json(all, settings_initial());
    return hash_paths(all, identity, error) ? g_steal_pointer(&identity) : NULL;
}

json_t *study_identity(const study *plan, srn_error *error) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (long cell = 1; cell <= plan->cells; cell++) {
        settings all;
        srn_error cause;
        g_autoptr(json_t) place = study_cell(plan, cell, &all);
        g_autoptr(json_t) identity = cell_identity(&all, &cause);
        if (!identity && is_of_lstm(&all)) {
            srn_fail(error, cause.status, "%s", cause.message);
            return NULL;
        }
        if (!identity || !cell_check(&all, &cause)) {
            place_blame(cell, place, &cause, error);
            return NULL;
        }
        g_autofree char *text = json_dumps(identity, JSON_SORT_KEYS);
        g_checksum_update(hash, (const guchar *)text, -1);
    }
    g_autofree char *rows = defaults_text(DEFAULTS, is_of_lstm(&plan->base) ? 0 : DEFAULTS_COUNT);
    g_autofree char *table_hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, rows, -1);
    const settings *base = &plan->base;
    return json_pack("{ss ss# si si ss si ss}", "srn", SRN_VERSION, "defaults", table_hash, 16,
                     "seed", base->seed, "trials", base->trials, "tuning",
                     base->study.tuning == TUNING_SEARCH ? "search" : "usual", "cells",
                     (int)plan->cells, "settings", g_checksum_get_string(hash));
}

static char *value_text(const json_t *value) {
    if (!value)
        return g_strdup("the default");
    return json_is_string(value) ? g_strdup(json_string_value(value))
                                 : json_dumps(value, JSON_ENCODE_ANY);
}

char *identity_difference(json_t *was, json_t *now) {
    json_t *const sides[] = {was, now}, *unused;
    const char *key;
    for (int side = 0; side < 2; side++) {
        json_object_foreach(sides[side], key, unused) {
            if (json_equal(json_object_get(was, key), json_object_get(now, key)))
                continue;
            if (strcmp(key, "settings") == 0 || strcmp(key, "defaults") == 0)
                return g_strdup(*key == 's' ? "its cells have other settings"
                                            : "it was run with another table of defaults");
            g_autofree char *old = value_text(json_object_get(was, key));
            g_autofree char *new = value_text(json_object_get(now, key));
            return g_strdup_printf("%s is %s there, and %s here", key, old, new);
        }
    }
    return NULL;
}

bool identity_check_files(json_t *identity, const settings *all, srn_error *error) {
    g_autoptr(json_t) now = json_copy(identity);
    if (!hash_paths(all, now, error))
        return false;
    g_autofree char *difference = identity_difference(identity, now);
    return !difference || srn_fail(error, SRN_BAD_INPUT,
                                   "a file has changed since the store was made: %s", difference);
}
