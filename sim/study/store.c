#include "study/store.h"

#include "sorted_map.h"
#include "study/identity.h"
#include "study/place.h"
#include "study/schema.h"

static bool execute(const store *self, const char *sql, srn_error *error) {
    return sqlite3_exec(self->database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           store_fail(self, error);
}

static int whole_at(const json_t *object, const char *key) {
    return (int)CLAMP(json_integer_value(json_object_get(object, key)), -1, G_MAXINT);
}

static void forget_header(store *self) {
    g_clear_pointer(&self->name, g_free);
    json_t **objects[] = {&self->identity, &self->description, &self->defaults};
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++)
        json_decref(g_steal_pointer(objects[i]));
}

static bool read_header(store *self, srn_error *error) {
    forget_header(self);
    g_autoptr(sqlite3_stmt) row = store_query(self, "SELECT * FROM study", "");
    const int status = row ? sqlite3_step(row) : SQLITE_ERROR;
    if (status != SQLITE_ROW)
        return status == SQLITE_DONE ? store_damaged(self, "it has no study", error)
                                     : store_fail(self, error);
    self->name = g_strdup((const char *)sqlite3_column_text(row, 0));
    self->identity = store_json(row, 1);
    self->description = store_json(row, 2);
    self->defaults = store_json(row, 3);
    self->share = (shard){sqlite3_column_int(row, 4), sqlite3_column_int(row, 5)};
    self->is_by_cell = sqlite3_column_int(row, 6);
    self->seed = whole_at(self->identity, "seed");
    self->trials = whole_at(self->identity, "trials");
    self->cells = whole_at(self->identity, "cells");
    return (self->name && !strchr(self->name, '/') && self->description && self->defaults &&
            self->seed >= 0 && self->trials > 0 && self->trials <= MAX_TRIALS && self->cells > 0 &&
            self->cells <= MAX_CELLS_OF_STUDY && self->share.index >= 0 &&
            self->share.index < self->share.count && self->share.count <= MAX_SHARDS) ||
           store_damaged(self, "its study is not valid", error);
}

// A kill can leave a store with no table yet, which is as good as none.
static bool identify(store *self, bool may_be_empty, srn_error *error) {
    g_autoptr(sqlite3_stmt) row =
        store_query(self,
                    "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                    "FROM pragma_application_id, pragma_user_version",
                    "");
    if (!row || sqlite3_step(row) != SQLITE_ROW)
        return store_fail(self, error);
    const int version = sqlite3_column_int(row, 1);
    if (sqlite3_column_int(row, 2) == 0)
        return may_be_empty || srn_fail(error, SRN_BAD_INPUT, "%s is empty", self->path);
    if (sqlite3_column_int(row, 0) != APPLICATION_ID)
        return srn_fail(error, SRN_BAD_INPUT, "%s is no store of srn", self->path);
    self->datapath = version == SCHEMAS[DATAPATH_LSTM].version ? DATAPATH_LSTM : DATAPATH_RESERVOIR;
    if (version != SCHEMAS[self->datapath].version)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s has version %d of the format, and this srn reads versions up to %d",
                        self->path, version, SCHEMAS[DATAPATH_LSTM].version);
    return read_header(self, error);
}

// Each trial is a commit to the write-ahead log, which survives a kill and cannot be torn by a
// crash. With an exclusive lock that log needs no shared memory, which network file systems lack.
store *store_open(const char *path, bool to_write, srn_error *error) {
    enum { PATIENCE_MS = 1000 };
    g_autoptr(store) self = g_new0(store, 1);
    self->path = g_strdup(path ? path : "the results");
    self->is_temporary = !path;
    // Or SQLite would take "file:" for the start of a URI.
    g_autofree char *absolute = path ? g_canonicalize_filename(path, NULL) : g_strdup(":memory:");
    if (sqlite3_open_v2(absolute, &self->database,
                        SQLITE_OPEN_READWRITE | (to_write ? SQLITE_OPEN_CREATE : 0),
                        NULL) != SQLITE_OK) {
        store_fail(self, error);
        return NULL;
    }
    sqlite3_busy_timeout(self->database, PATIENCE_MS);
    const bool is_open = execute(self, "PRAGMA locking_mode = EXCLUSIVE", error) &&
                         (!to_write || execute(self, "BEGIN EXCLUSIVE; COMMIT", error)) &&
                         identify(self, to_write, error);
    return is_open ? g_steal_pointer(&self) : NULL;
}

void store_close(store *self) {
    // Back to one file, which opens also where it cannot be written.
    if (self->add_trial) {
        sqlite3_finalize(self->add_trial);
        execute(self, "PRAGMA journal_mode = DELETE", NULL);
    }
    sqlite3_close(self->database);
    forget_header(self);
    g_free(self->path);
    g_free(self);
}

static bool begin(store *self, datapath_choice datapath, srn_error *error) {
    self->datapath = datapath;
    if (!execute(self, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN", error) ||
        (!self->name && !execute(self, SCHEMAS[datapath].create, error)))
        return false;
    if (!self->add_trial)
        self->add_trial = store_query(self, SCHEMAS[datapath].insert_trial, "");
    return self->add_trial || store_fail(self, error);
}

static bool end(store *self, bool is_done, srn_error *error) {
    if (is_done && execute(self, "COMMIT", error))
        return read_header(self, error);
    execute(self, "ROLLBACK", NULL);
    return false;
}

static bool write_header(store *self, const char *name, json_t *identity, json_t *description,
                         json_t *defaults, shard share, bool is_by_cell, srn_error *error) {
    return execute(self, "DELETE FROM study", error) &&
           store_run(self,
                     store_query(self, "INSERT INTO study VALUES (?,?,?,?,?,?,?)", "sjjjiii", name,
                                 identity, description, defaults, share.index, share.count,
                                 is_by_cell),
                     error);
}

// The cell that differs says more than the hash of them all.
static char *first_change(const store *self, const study *plan, json_t *identity) {
    g_autoptr(sqlite3_stmt) row = store_query(self, "SELECT identity FROM cells ORDER BY cell", "");
    for (long cell = 1; plan->cells == self->cells && cell <= plan->cells && row &&
                        sqlite3_step(row) == SQLITE_ROW;
         cell++) {
        settings all;
        json_decref(study_cell(plan, cell, &all));
        g_autoptr(json_t) was = store_json(row, 0), now = cell_identity(&all, NULL);
        g_autofree char *change = identity_difference(was, now);
        if (change)
            return g_strdup_printf("in cell %ld, %s", cell, change);
    }
    return identity_difference(self->identity, identity);
}

static bool refuse_other(const store *self, const char *difference, srn_error *error) {
    return srn_fail(error, SRN_BAD_INPUT,
                    "%s holds another study: %s. Give another --out, or remove that file",
                    self->path, difference);
}

static bool write_cells(store *self, const study *plan, srn_error *error) {
    for (long cell = 1; cell <= plan->cells; cell++) {
        settings all;
        g_autoptr(json_t) place = study_cell(plan, cell, &all);
        g_autoptr(json_t) identity = cell_identity(&all, error);
        if (!identity ||
            !store_run(self,
                       store_query(self,
                                   "INSERT INTO cells (cell, place, identity) VALUES (?1, ?2, ?3) "
                                   "ON CONFLICT (cell) DO UPDATE SET place = ?2",
                                   "ijj", (int)cell, place, identity),
                       error))
            return false;
    }
    return true;
}

bool store_adopt(store *self, const study *plan, json_t *identity, shard share, srn_error *error) {
    if (self->name && !json_equal(self->identity, identity)) {
        g_autofree char *change = first_change(self, plan, identity);
        return refuse_other(self, change, error);
    }
    if (self->name && (self->share.index != share.index || self->share.count != share.count))
        return refuse_other(self, "it is another shard", error);
    settings initial = settings_default();
    initial.study.datapath = plan->base.study.datapath;
    g_autoptr(json_t) defaults = settings_to_json(&initial, NULL);
    return end(self,
               begin(self, initial.study.datapath, error) &&
                   write_header(self, plan->name, identity, plan->description, defaults, share,
                                plan->cells >= share.count && study_searches(plan), error) &&
                   write_cells(self, plan, error),
               error);
}

static bool copy_rows(store *self, store *part, const char *select, const char *insert,
                      srn_error *error) {
    g_autoptr(sqlite3_stmt) from = store_query(part, select, ""),
                            to = store_query(self, insert, "");
    int status = SQLITE_ERROR;
    while (from && to && (status = sqlite3_step(from)) == SQLITE_ROW) {
        for (int c = 0; c < sqlite3_column_count(from); c++)
            sqlite3_bind_value(to, c + 1, sqlite3_column_value(from, c));
        if (sqlite3_step(to) != SQLITE_DONE)
            return store_fail(self, error);
        sqlite3_reset(to);
    }
    return status == SQLITE_DONE || store_fail(to ? part : self, error);
}

bool store_absorb(store *self, store *part, srn_error *error) {
    g_autofree char *difference =
        self->name ? identity_difference(self->identity, part->identity) : NULL;
    if (difference || self->share.count > 1)
        return refuse_other(self, difference ? difference : "it is a shard", error);
    const store_schema *schema = &SCHEMAS[part->datapath];
    return end(self,
               begin(self, part->datapath, error) &&
                   write_header(self, part->name, part->identity, part->description, part->defaults,
                                (shard){0, 1}, part->is_by_cell, error) &&
                   copy_rows(self, part, "SELECT * FROM cells",
                             "INSERT INTO cells VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (cell) "
                             "DO UPDATE SET place = ?2, settings = coalesce(?4, settings), "
                             "tuning = coalesce(?5, tuning)",
                             error) &&
                   copy_rows(self, part, schema->select_trials, schema->insert_trial, error) &&
                   (part->datapath != DATAPATH_LSTM ||
                    copy_rows(self, part, "SELECT * FROM models", INSERT_MODEL, error)),
               error);
}

// Trials are dealt round, so that every shard has the same mix of large and small.
bool store_owns(const store *self, int cell, int t) {
    const long turn = self->is_by_cell ? cell - 1 : (cell - 1L) * self->trials + t;
    return turn % self->share.count == self->share.index;
}

long store_owned_trials(const store *self) {
    const long turns = self->is_by_cell ? self->cells : (long)self->cells * self->trials;
    return (turns + self->share.count - 1 - self->share.index) / self->share.count *
           (self->is_by_cell ? self->trials : 1);
}

char *store_file_name(const char *study_name, shard share) {
    return share.count == 1
               ? g_strconcat(study_name, ".db", NULL)
               : g_strdup_printf("%s.shard-%d-of-%d.db", study_name, share.index, share.count);
}

GPtrArray *stores_named(const settings *all, bool wants_shards, srn_error *error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < MAX(all->operand_count, 1); i++) {
        const char *operand = all->operand_count ? all->operands[i] : "srn-results";
        g_autoptr(GDir) folder = g_dir_open(operand, 0, NULL);
        g_autoptr(GPtrArray) found = g_ptr_array_new();
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            if (g_str_has_suffix(name, ".db") &&
                g_pattern_match_simple("*.shard-*-of-*.db", name) == wants_shards)
                g_ptr_array_add(found, g_build_filename(operand, name, NULL));
        if (!folder)
            g_ptr_array_add(found, g_strdup(operand));
        if (found->len == 0) {
            srn_fail(error, SRN_BAD_INPUT, "%s holds no %s", operand,
                     wants_shards ? "shard" : "whole store; shards are joined by srn merge");
            return NULL;
        }
        g_ptr_array_sort(found, compare_texts);
        g_ptr_array_extend(paths, found, NULL, NULL);
    }
    return g_steal_pointer(&paths);
}
