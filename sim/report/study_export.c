#include "report/study_export.h"

#include <math.h>

#include "digits/model_file.h"
#include "io/output_file.h"
#include "report/files.h"
#include "report/json.h"
#include "report/study_text.h"

// A cell for each axis, each after a comma: its key, or with a place the value there.
static void put_axes(FILE *stream, const store *results, const json_t *place) {
    const char *key;
    json_t *unused;
    json_object_foreach(json_object_get(results->description, "axes"), key, unused) {
        const char *text = place ? json_text_at(place, key) : key;
        fputc(',', stream);
        csv_put_text(stream, text ? text : "");
    }
}

static void put_cell(FILE *stream, const store *results, const cell_result *own) {
    const summary *result = &own->result;
    const estimate figures[] = {result->mse.geomean,  result->mse.mean,   result->mse.median,
                                result->nmse.geomean, result->last_nrmse, result->capacity};
    g_autoptr(GString) rest = g_string_new(NULL);
    g_string_printf(rest, ",%d,%d,%d,%d,%s", result->trials, result->diverged,
                    result->no_better_than_mean, own->refused, result->digest);
    double numbers[3 * G_N_ELEMENTS(figures)];
    memcpy(numbers, figures, sizeof numbers);
    size_t count = G_N_ELEMENTS(numbers);
    if (results->datapath == DATAPATH_LSTM) {
        g_string_printf(rest, ",%d,%s", result->trials, result->digest);
        memcpy(numbers, result->shares, sizeof result->shares);
        count = 3UL * SHARE_COUNT;
    }
    csv_end_row(rest, numbers, count);
    fprintf(stream, "%d", own->cell);
    put_axes(stream, results, own->place);
    fputs(rest->str, stream);
}

typedef struct {
    const store *results;
    const cell_result *own;
    FILE *csv, *json;
    long count;
} trial_writer;

// Takes the object, and starts the row.
static void start_trial(trial_writer *self, json_t *object) {
    fputs(self->count++ ? ",\n" : "\n", self->json);
    json_dumpf(object, self->json, 0);
    json_decref(object);
    fprintf(self->csv, "%d", self->own->cell);
    put_axes(self->csv, self->results, self->own->place);
}

static void put_lstm_trial(void *context, const stored_trial *trial) {
    trial_writer *self = context;
    const trial_result *result = &trial->result;
    g_autofree char *digest = digest_text(result->digest), *model = model_file_name(trial->model);
    json_t *object =
        json_pack("{si sI ss ss so}", "cell", self->own->cell, "seed", (json_int_t)result->seed,
                  "model", model, "digest", digest, "version", json_of_text(trial->version));
    for (int kind = 0; kind < SHARE_COUNT; kind++)
        json_object_set_new(object, SHARE_NAMES[kind], json_of_number(result->shares[kind]));
    start_trial(self, object);
    g_autoptr(GString) shares = g_string_new(NULL);
    csv_end_row(shares, result->shares, SHARE_COUNT);
    fprintf(self->csv, ",%u,%s,%s,", result->seed, model, digest);
    csv_put_text(self->csv, trial->version);
    fputs(shares->str, self->csv);
}

static void put_trial(void *context, const stored_trial *trial) {
    trial_writer *self = context;
    const trial_result *result = &trial->result;
    g_autofree char *digest = digest_text(result->digest);
    json_t *object = json_pack(
        "{si sI sf so so so sb sb ss so}", "cell", self->own->cell, "seed",
        (json_int_t)result->seed, "mse", result->mse, "nmse", json_of_number(result->nmse),
        "last_nse", json_of_number(result->last_nse), "capacity", json_of_number(result->capacity),
        "diverged", result->diverged, "refused", trial->refusal != NULL, "digest", digest,
        "version", json_of_text(trial->version));
    start_trial(self, object);
    fprintf(self->csv, ",%u", result->seed);
    csv_put_number(self->csv, 17, result->mse);
    csv_put_number(self->csv, 17, result->nmse);
    csv_put_number(self->csv, 17, result->last_nse);
    if (isnan(result->capacity))
        fputc(',', self->csv);
    else
        csv_put_number(self->csv, 17, result->capacity);
    fprintf(self->csv, ",%d,%d,%s,", result->diverged, trial->refusal != NULL, digest);
    csv_put_text(self->csv, trial->version);
    fputc('\n', self->csv);
}

static void put_headers(const store *results, FILE *of_cells, FILE *of_trials) {
    static const char *const errors[] = {"geomean", "mean",       "median",
                                         "nmse",    "last_nrmse", "capacity"};
    const bool is_lstm = results->datapath == DATAPATH_LSTM;
    const char *const *figures = is_lstm ? SHARE_NAMES : errors;
    fputs("cell", of_cells);
    put_axes(of_cells, results, NULL);
    fputs(is_lstm ? ",trials,digest" : ",trials,diverged,no_better_than_mean,refused,digest",
          of_cells);
    for (size_t f = 0; f < (is_lstm ? SHARE_COUNT : G_N_ELEMENTS(errors)); f++)
        fprintf(of_cells, ",%s,%s_low,%s_high", figures[f], figures[f], figures[f]);
    fputc('\n', of_cells);
    fputs("cell", of_trials);
    put_axes(of_trials, results, NULL);
    fputs(is_lstm ? ",seed,model,digest,version,accuracy,detection,false_alarm\n"
                  : ",seed,mse,nmse,last_nse,capacity,diverged,refused,digest,version\n",
          of_trials);
}

// The JSON's trials are written one by one, so that memory does not grow with them.
static bool put_all(const store *results, const GArray *cells, FILE *of_cells, trial_writer *writer,
                    srn_error *error) {
    g_autoptr(json_t) head = json_of_study(results, cells, error);
    if (!head)
        return false;
    fputc('{', writer->json);
    json_dumpf(head, writer->json, JSON_EMBED | JSON_INDENT(1));
    fputs(", \"trials\": [", writer->json);
    put_headers(results, of_cells, writer->csv);
    for (guint c = 0; c < cells->len; c++) {
        writer->own = &g_array_index(cells, cell_result, c);
        if (writer->own->result.trials > 0)
            put_cell(of_cells, results, writer->own);
        if (!store_each_trial(results, writer->own->cell, 0, UINT32_MAX,
                              results->datapath == DATAPATH_LSTM ? put_lstm_trial : put_trial,
                              writer, error))
            return false;
    }
    fputs("\n]}\n", writer->json);
    return true;
}

static bool open_named(output_file *file, const char *folder, const char *name, const char *ending,
                       srn_error *error) {
    g_autofree char *whole = g_strconcat(name, ending, NULL);
    return output_open(file, folder, whole, error);
}

static bool write_models(const store *results, const char *folder, srn_error *error) {
    g_autofree char *models = g_build_filename(folder, "models", NULL);
    g_autoptr(sqlite3_stmt) row =
        store_query(results, "SELECT digest, file FROM models WHERE length(digest) = 32", "");
    int status = SQLITE_ERROR;
    while (row && (status = sqlite3_step(row)) == SQLITE_ROW) {
        g_autofree char *name = model_file_name(sqlite3_column_blob(row, 0));
        const void *bytes = sqlite3_column_blob(row, 1);
        g_auto(output_file) file = {0};
        if (!output_open(&file, models, name, error))
            return false;
        fwrite(bytes ? bytes : "", 1, (size_t)sqlite3_column_bytes(row, 1), file.stream);
        if (!output_commit(&file, error))
            return false;
    }
    return status == SQLITE_DONE || store_fail(results, error);
}

bool study_export(const store *results, const GArray *cells, const char *folder, const char *name,
                  srn_error *error) {
    g_auto(output_file) of_cells = {0}, of_trials = {0}, json = {0};
    return open_named(&of_cells, folder, name, "-cells.csv", error) &&
           open_named(&of_trials, folder, name, "-trials.csv", error) &&
           open_named(&json, folder, name, "-results.json", error) &&
           put_all(results, cells, of_cells.stream,
                   &(trial_writer){results, NULL, of_trials.stream, json.stream, 0}, error) &&
           output_commit(&of_cells, error) && output_commit(&of_trials, error) &&
           output_commit(&json, error) &&
           (results->datapath != DATAPATH_LSTM || write_models(results, folder, error));
}
