#include "report/study_text.h"

#include <math.h>

#include "report/digits.h"
#include "report/json.h"
#include "settings/arguments.h"
#include "study/place.h"

long trials_in(const GArray *cells) {
    long count = 0;
    for (guint c = 0; c < cells->len; c++)
        count += g_array_index(cells, cell_result, c).result.trials;
    return count;
}

char *images_named(const store *results) {
    g_autoptr(sqlite3_stmt) row =
        store_query(results, "SELECT group_concat(DISTINCT tuning) FROM cells", "");
    const char *names =
        row && sqlite3_step(row) == SQLITE_ROW ? (const char *)sqlite3_column_text(row, 0) : NULL;
    return g_strdup(names ? names : "");
}

char *cell_command(const experiment *setup) {
    if (is_of_lstm(&setup->settings))
        return digits_command(&setup->settings);
    g_autofree char *arguments = arguments_text(FOR_RUN, &setup->settings);
    return g_strconcat("srn run", arguments, NULL);
}

char *study_digest(const GArray *cells) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint c = 0; c < cells->len; c++)
        g_checksum_update(hash, (const guchar *)g_array_index(cells, cell_result, c).result.digest,
                          -1);
    return g_strndup(g_checksum_get_string(hash), DIGEST_DIGITS);
}

static void print_cell(const cell_result *own) {
    const summary *result = &own->result;
    g_autofree char *where = place_text(own->place);
    printf("%5d %7d %8d  ", own->cell, result->trials, result->diverged);
    if (!has_result(own))
        printf("%-51s", "refused");
    else if (isnan(result->mse.geomean.low))
        printf("%8.2e  %-20s  %8.2e  %8.2e ", result->mse.geomean.value, "", result->mse.mean.value,
               result->mse.median.value);
    else
        printf("%8.2e  %8.2e to %8.2e  %8.2e  %8.2e ", result->mse.geomean.value,
               result->mse.geomean.low, result->mse.geomean.high, result->mse.mean.value,
               result->mse.median.value);
    printf(isnan(result->capacity.value) ? " %s\n" : " %s; capacity %.1f\n", where,
           result->capacity.value);
}

static void print_lstm_cell(const cell_result *own) {
    g_autofree char *where = place_text(own->place);
    printf("%5d %7d  ", own->cell, own->result.trials);
    print_shares(&own->result);
    printf("  %s\n", where);
}

static void print_study(const store *results, const GArray *cells) {
    const char *title = json_text_at(results->description, "title");
    printf("Study:  %s\nStore:  %s", title ? title : results->name, results->path);
    if (results->share.count > 1)
        printf(", shard %d of %d", results->share.index, results->share.count);
    printf("\nTrials: %ld of %ld: %d cell%s, each with %d from seed %d\n\n", trials_in(cells),
           (long)results->cells * results->trials, results->cells, results->cells == 1 ? "" : "s",
           results->trials, results->seed);
    const bool is_lstm = results->datapath == DATAPATH_LSTM;
    if (is_lstm)
        printf("%5s %7s  %s\n", "Cell", "Trials", SHARES_HEADING);
    else
        printf("%5s %7s %8s  %-8s  %-20s  %-8s  %s\n", "Cell", "Trials", "Diverged", "MSE",
               "95% interval", "Mean", "Median");
    for (guint c = 0; c < cells->len; c++)
        if (g_array_index(cells, cell_result, c).result.trials > 0)
            (is_lstm ? print_lstm_cell : print_cell)(&g_array_index(cells, cell_result, c));
    g_autofree char *digest = study_digest(cells), *images = is_lstm ? images_named(results) : NULL;
    printf("\n%s%s. Digest of all trials: %s\n", is_lstm ? "Images: " : "MSE is the geometric mean",
           is_lstm ? images : "", digest);
}

static json_t *json_of_cell(const store *results, const cell_result *own, srn_error *error) {
    experiment setup;
    if (!store_read_cell(results, own->cell, &setup, error))
        return NULL;
    g_autofree char *command = cell_command(&setup);
    setup.settings.trials = own->result.trials;
    json_t *cell = json_pack("{si sO}", "cell", own->cell, "place", own->place);
    json_object_update_new(
        cell, (is_of_lstm(&setup.settings) ? json_of_point : json_of_run)(&setup, &own->result));
    json_object_update_new(cell,
                           json_pack("{si so* so so}", "refused", own->refused, "refusal",
                                     own->refusal ? json_of_text(own->refusal) : NULL, "settings",
                                     settings_to_json(&setup.settings, settings_initial()),
                                     "command", json_of_text(command)));
    return cell;
}

json_t *json_of_study(const store *results, const GArray *cells, srn_error *error) {
    g_autoptr(json_t) list = json_array();
    for (guint c = 0; c < cells->len; c++) {
        const cell_result *own = &g_array_index(cells, cell_result, c);
        if (own->result.trials > 0 &&
            json_array_append_new(list, json_of_cell(results, own, error)) != 0)
            return NULL;
    }
    g_autofree char *digest = study_digest(cells);
    return json_pack("{so so sO? si si sI sI ss sO}", "study", json_of_text(results->name), "store",
                     results->is_temporary ? json_null() : json_of_text(results->path), "version",
                     json_object_get(results->identity, "srn"), "shard", results->share.index,
                     "shards", results->share.count, "stored", (json_int_t)trials_in(cells),
                     "planned", (json_int_t)results->cells * results->trials, "digest", digest,
                     "cells", list);
}

bool study_show(const store *results, const GArray *cells, bool as_json, srn_error *error) {
    json_t *object = as_json ? json_of_study(results, cells, error) : NULL;
    if (object)
        json_print(object);
    else if (!as_json)
        print_study(results, cells);
    return object || !as_json;
}
