#include "report/study_export.h"

#include <math.h>

#include "report/files.h"
#include "report/json.h"
#include "report/output_file.h"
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
    csv_end_row(rest, numbers, G_N_ELEMENTS(numbers));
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

static void put_trial(void *context, const stored_trial *trial) {
    trial_writer *self = context;
    const trial_result *result = &trial->result;
    g_autofree char *digest = digest_text(result->digest);
    g_autoptr(json_t) object = json_pack(
        "{si sI sf so so so sb sb ss so}", "cell", self->own->cell, "seed",
        (json_int_t)result->seed, "mse", result->mse, "nmse", json_of_number(result->nmse),
        "last_nse", json_of_number(result->last_nse), "capacity", json_of_number(result->capacity),
        "diverged", result->diverged, "refused", trial->refusal != NULL, "digest", digest,
        "version", json_of_text(trial->version));
    fputs(self->count++ ? ",\n" : "\n", self->json);
    json_dumpf(object, self->json, 0);

    fprintf(self->csv, "%d", self->own->cell);
    put_axes(self->csv, self->results, self->own->place);
    fprintf(self->csv, ",%u,%.17g,%.17g,%.17g,", result->seed, result->mse, result->nmse,
            result->last_nse);
    if (!isnan(result->capacity))
        fprintf(self->csv, "%.17g", result->capacity);
    fprintf(self->csv, ",%d,%d,%s,", result->diverged, trial->refusal != NULL, digest);
    csv_put_text(self->csv, trial->version);
    fputc('\n', self->csv);
}

static void put_headers(const store *results, FILE *of_cells, FILE *of_trials) {
    static const char *const figures[] = {"geomean", "mean",       "median",
                                          "nmse",    "last_nrmse", "capacity"};
    fputs("cell", of_cells);
    put_axes(of_cells, results, NULL);
    fputs(",trials,diverged,no_better_than_mean,refused,digest", of_cells);
    for (size_t f = 0; f < G_N_ELEMENTS(figures); f++)
        fprintf(of_cells, ",%s,%s_low,%s_high", figures[f], figures[f], figures[f]);
    fputc('\n', of_cells);
    fputs("cell", of_trials);
    put_axes(of_trials, results, NULL);
    fputs(",seed,mse,nmse,last_nse,capacity,diverged,refused,digest,version\n", of_trials);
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
        if (!store_each_trial(results, writer->own->cell, 0, UINT32_MAX, put_trial, writer, error))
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

bool study_export(const store *results, const GArray *cells, const char *folder, const char *name,
                  srn_error *error) {
    g_auto(output_file) of_cells = {0}, of_trials = {0}, json = {0};
    return open_named(&of_cells, folder, name, "-cells.csv", error) &&
           open_named(&of_trials, folder, name, "-trials.csv", error) &&
           open_named(&json, folder, name, "-results.json", error) &&
           put_all(results, cells, of_cells.stream,
                   &(trial_writer){results, NULL, of_trials.stream, json.stream, 0}, error) &&
           output_commit(&of_cells, error) && output_commit(&of_trials, error) &&
           output_commit(&json, error);
}
