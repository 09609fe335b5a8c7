#include "study/records.h"

#include <math.h>

#include "digits/model_file.h"
#include "study/identity.h"
#include "study/schema.h"
#include "tuning/ini_text.h"

bool store_begin_cell(store *self, int cell, const experiment *setup, srn_error *error) {
    g_autoptr(json_t) own = settings_to_json(&setup->settings, settings_initial());
    return store_run(self,
                     store_query(self, "UPDATE cells SET settings = ?, tuning = ? WHERE cell = ?",
                                 "jsi", own, setup->tuning, cell),
                     error);
}

static sqlite3_stmt *find_cell(const store *self, int cell, srn_error *error) {
    g_autoptr(sqlite3_stmt) row = store_query(
        self, "SELECT place, identity, settings, tuning FROM cells WHERE cell = ?", "i", cell);
    const int status = row ? sqlite3_step(row) : SQLITE_ERROR;
    if (status == SQLITE_ROW)
        return g_steal_pointer(&row);
    if (status == SQLITE_DONE)
        store_damaged(self, "a cell is missing", error);
    else
        store_fail(self, error);
    return NULL;
}

bool store_read_cell(const store *self, int cell, experiment *setup, srn_error *error) {
    g_autoptr(sqlite3_stmt) row = find_cell(self, cell, error);
    if (!row)
        return false;
    *setup = (experiment){.settings = settings_default(),
                          .tuning = g_intern_string((const char *)sqlite3_column_text(row, 3))};
    settings *all = &setup->settings;
    all->study.datapath = self->datapath;
    all->seed = self->seed;
    all->trials = self->trials;
    g_autoptr(json_t) own = store_json(row, 2);
    srn_error cause;
    return !setup->tuning ||
           (settings_from_json(self->defaults, all, &cause) &&
            settings_from_json(own, all, &cause)) ||
           store_damaged(self, cause.message, error);
}

bool store_open_cell(const store *self, int cell, const settings *asked, experiment *setup,
                     srn_error *error) {
    if (!store_read_cell(self, cell, setup, error))
        return false;
    if (!setup->tuning)
        return srn_fail(error, SRN_BAD_INPUT, "%s has no trial of cell %d", self->path, cell);
    g_autoptr(sqlite3_stmt) row = find_cell(self, cell, error);
    g_autoptr(json_t) identity = row ? store_json(row, 1) : NULL;
    settings all = setup->settings;
    settings_overlay(&all, asked);
    if (settings_given(asked, &asked->format.state_bits))
        all.format.sample_bits = AUTO;
    if (!row || !identity_check_files(identity, &all, error) || !cell_check(&all, error))
        return false;
    setup->settings = all;
    return is_of_lstm(&all) || experiment_open(&all, setup, error);
}

// Only a search that several shards ran can differ.
bool store_check_tuning(const store *whole, const store *part, srn_error *error) {
    const bool may_differ = whole->name && part->cells < part->share.count &&
                            json_equal(whole->identity, part->identity);
    for (int cell = 1; may_differ && cell <= part->cells; cell++) {
        experiment a, b;
        if (!store_read_cell(whole, cell, &a, error) || !store_read_cell(part, cell, &b, error))
            return false;
        g_autoptr(GString) first = g_string_new(NULL), second = g_string_new(NULL);
        ini_append_tuned(first, &a.settings);
        ini_append_tuned(second, &b.settings);
        if (a.tuning && b.tuning && !g_string_equal(first, second))
            return srn_fail(
                error, SRN_BAD_INPUT,
                "the search for cell %d ended elsewhere in %s than in an earlier shard, "
                "as it can on another kind of processor; give the study what srn tune finds",
                cell, part->path);
    }
    return true;
}

bool store_add_trial(store *self, int cell, const trial_result *result, const GByteArray *readout,
                     const char *refusal, srn_error *error) {
    const harness_totals *totals = &result->totals;
    const srn_saturations *clipped = &totals->saturations;
    const double *scores = result->is_of_images
                               ? result->shares
                               : (double[]){result->mse, result->nmse, result->last_nse};
    store_bind(self->add_trial, "iIddddiiIIIIIIIbssb", cell, (int64_t)result->seed, scores[0],
               scores[1], scores[2], result->capacity, result->diverged,
               result->no_better_than_mean, clipped->drive, clipped->node, clipped->readout,
               clipped->analogue, totals->compared, totals->cycles, totals->steps, result->digest,
               DIGEST_BYTES, refusal, SRN_VERSION, refusal ? NULL : readout->data,
               (int)readout->len);
    const bool is_added = sqlite3_step(self->add_trial) == SQLITE_DONE || store_fail(self, error);
    sqlite3_reset(self->add_trial);
    return is_added;
}

static bool read_trial(sqlite3_stmt *row, stored_trial *trial) {
    int c = 1;
    trial_result *result = &trial->result;
    result->seed = (uint32_t)sqlite3_column_int64(row, c++);
    double *reals[] = {&result->mse, &result->nmse, &result->last_nse, &result->capacity};
    for (int kind = 0; result->is_of_images && kind < SHARE_COUNT; kind++)
        reals[kind] = &result->shares[kind];
    for (size_t i = 0; i < G_N_ELEMENTS(reals); i++, c++)
        *reals[i] =
            sqlite3_column_type(row, c) == SQLITE_NULL ? NAN : sqlite3_column_double(row, c);
    result->diverged = sqlite3_column_int(row, c++);
    result->no_better_than_mean = sqlite3_column_int(row, c++);
    harness_totals *totals = &result->totals;
    uint64_t *counts[] = {&totals->saturations.drive,
                          &totals->saturations.node,
                          &totals->saturations.readout,
                          &totals->saturations.analogue,
                          &totals->compared,
                          &totals->cycles,
                          &totals->steps};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        *counts[i] = (uint64_t)sqlite3_column_int64(row, c++);
    const void *digest = sqlite3_column_blob(row, c);
    if (sqlite3_column_bytes(row, c++) != DIGEST_BYTES || !(*reals[0] >= 0 && *reals[0] <= 1))
        return false;
    memcpy(result->digest, digest, DIGEST_BYTES);
    trial->refusal = (const char *)sqlite3_column_text(row, c++);
    trial->version = (const char *)sqlite3_column_text(row, c++);
    trial->model = result->is_of_images ? sqlite3_column_blob(row, c) : NULL;
    return trial->version &&
           (!result->is_of_images || sqlite3_column_bytes(row, c) == DIGEST_BYTES);
}

bool store_each_trial(const store *self, int cell, uint32_t first, uint32_t last,
                      void (*visit)(void *context, const stored_trial *trial), void *context,
                      srn_error *error) {
    g_autofree char *sql =
        g_strconcat(SCHEMAS[self->datapath].select_trials,
                    " WHERE cell = ? AND seed BETWEEN ? AND ? ORDER BY seed", NULL);
    g_autoptr(sqlite3_stmt) row =
        store_query(self, sql, "iII", cell, (int64_t)first, (int64_t)last);
    int status = SQLITE_ERROR;
    while (row && (status = sqlite3_step(row)) == SQLITE_ROW) {
        stored_trial trial = {.result.is_of_images = self->datapath == DATAPATH_LSTM};
        if (!read_trial(row, &trial) ||
            trial.result.seed - (uint32_t)self->seed >= (uint32_t)self->trials)
            return store_damaged(self, "a trial is not valid", error);
        visit(context, &trial);
    }
    return status == SQLITE_DONE || store_fail(self, error);
}

typedef struct {
    const store *results;
    int cell;
    GArray *seeds;
    uint32_t next; // the seed after the latest that is stored
} gap_finder;

static void add_missing_below(gap_finder *self, uint32_t end) {
    for (; self->next < end; self->next++)
        if (store_owns(self->results, self->cell,
                       (int)(self->next - (uint32_t)self->results->seed)))
            g_array_append_vals(self->seeds, &self->next, 1);
}

static void pass_stored(void *context, const stored_trial *trial) {
    gap_finder *self = context;
    add_missing_below(self, trial->result.seed);
    self->next++;
}

bool store_missing_seeds(const store *self, int cell, GArray *seeds, srn_error *error) {
    gap_finder finder = {self, cell, seeds, (uint32_t)self->seed};
    if (!store_each_trial(self, cell, 0, UINT32_MAX, pass_stored, &finder, error))
        return false;
    add_missing_below(&finder, (uint32_t)self->seed + (uint32_t)self->trials);
    return true;
}

bool store_add_model(store *self, const lstm_model *model, GByteArray *digest, srn_error *error) {
    g_autoptr(GBytes) file = model_encode(model);
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    size_t size;
    const guchar *bytes = g_bytes_get_data(file, &size);
    g_checksum_update(hash, bytes, (gssize)size);
    g_checksum_get_digest(hash, g_byte_array_set_size(digest, DIGEST_BYTES)->data,
                          &(gsize){DIGEST_BYTES});
    return store_run(
        self, store_query(self, INSERT_MODEL, "bb", digest->data, DIGEST_BYTES, bytes, (int)size),
        error);
}

lstm_model *store_read_model(const store *self, int cell, uint32_t seed, srn_error *error) {
    g_autoptr(sqlite3_stmt) row = store_query(
        self,
        "SELECT file FROM trials JOIN models ON model = models.digest WHERE cell = ? AND seed = ?",
        "iI", cell, (int64_t)seed);
    const int status = row ? sqlite3_step(row) : SQLITE_ERROR;
    if (status != SQLITE_ROW) {
        status == SQLITE_DONE ? store_damaged(self, "a trial has no model", error)
                              : store_fail(self, error);
        return NULL;
    }
    const void *bytes = sqlite3_column_blob(row, 0);
    g_autoptr(GBytes) file = g_bytes_new_static(bytes, (gsize)sqlite3_column_bytes(row, 0));
    g_autofree char *name = g_strconcat("a model in ", self->path, NULL);
    return model_decode(file, name, error);
}

bool store_read_readout(const store *self, int cell, uint32_t seed, GByteArray *readout,
                        srn_error *error) {
    g_autoptr(sqlite3_stmt) row = store_query(
        self, "SELECT readout FROM trials WHERE cell = ? AND seed = ?", "iI", cell, (int64_t)seed);
    if (!row || sqlite3_step(row) != SQLITE_ROW)
        return store_fail(self, error);
    const guint8 *bytes = sqlite3_column_blob(row, 0);
    g_byte_array_append(readout, bytes, (guint)sqlite3_column_bytes(row, 0));
    return readout->len > 0 || store_damaged(self, "a trial has no readout", error);
}

long store_count_trials(const store *self, srn_error *error) {
    g_autoptr(sqlite3_stmt) row = store_query(self, "SELECT count(*) FROM trials", "");
    if (row && sqlite3_step(row) == SQLITE_ROW)
        return sqlite3_column_int64(row, 0);
    store_fail(self, error);
    return -1;
}

typedef struct {
    summariser sums;
    cell_result *own;
} summing;

static void add_to_sums(void *context, const stored_trial *trial) {
    summing *self = context;
    summariser_add(&self->sums, &trial->result);
    if (trial->refusal && self->own->refused++ == 0)
        self->own->refusal = g_strdup(trial->refusal);
}

static void cell_result_clear(void *item) {
    cell_result *own = item;
    json_decref(own->place);
    g_free(own->refusal);
}

GArray *store_summarise(const store *self, srn_error *error) {
    g_autoptr(GArray) cells = g_array_new(false, true, sizeof(cell_result));
    g_array_set_clear_func(cells, cell_result_clear);
    g_array_set_size(cells, (guint)self->cells);
    for (int cell = 1; cell <= self->cells; cell++) {
        cell_result *own = &g_array_index(cells, cell_result, cell - 1);
        g_autoptr(sqlite3_stmt) row = find_cell(self, cell, error);
        if (!row || (!(own->place = store_json(row, 0)) &&
                     !store_damaged(self, "a cell has no place", error)))
            return NULL;
        own->cell = cell;
        summing sums = {summariser_start(), own};
        const bool is_read = store_each_trial(self, cell, 0, UINT32_MAX, add_to_sums, &sums, error);
        own->result = summariser_finish(&sums.sums);
        if (!is_read)
            return NULL;
    }
    return g_steal_pointer(&cells);
}
