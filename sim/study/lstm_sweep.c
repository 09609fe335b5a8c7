// A study of the LSTM. Each seed has a model for each way of training, which many cells share.
#include "digits/evaluation.h"
#include "digits/model_file.h"
#include "digits/training.h"
#include "experiment/jobs.h"
#include "io/progress.h"
#include "study/place.h"
#include "study/records.h"
#include "study/sweep.h"

// A wave is this many cells and seeds. Models outlast it, until there are too many.
enum { WAVE_CELLS = 512, WAVE_SEEDS = 16, MOST_MODELS = 1024 };
// The cells of one job, which draws the noise once for them all. A circuit is slow, so needs fewer.
enum { JOB_CELLS = 80, JOB_CELLS_WITH_CIRCUIT = 8 };

typedef struct {
    int cell;
    json_t *place;
    experiment setup;
    char *training;
    GArray *seeds; // of the trials that are missing
    guint taken;   // how many of those have a job
} open_cell;

static void open_cell_free(void *item) {
    open_cell *own = item;
    json_decref(own->place);
    g_free(own->training);
    g_array_unref(own->seeds);
    g_free(own);
}

typedef struct {
    const open_cell *first; // that needs it, until it is made
    uint32_t seed;
    lstm_model *model;
    GByteArray *digest;
} kept_model;

static void kept_model_free(void *item) {
    kept_model *own = item;
    g_clear_pointer(&own->model, model_free);
    g_byte_array_unref(own->digest);
    g_free(own);
}

typedef struct {
    const kept_model *kept;
    uint32_t seed;
    int count;
    const open_cell *cells[JOB_CELLS];
} job;

typedef struct {
    const study *plan;
    store *results;
    GHashTable *models; // by seed and training
    GPtrArray *wave;    // of open_cell
    GPtrArray *unmade;  // of kept_model
    GArray *jobs;
    progress bar;
} sweep;

static bool add_cell(sweep *self, int cell, srn_error *error) {
    open_cell *own = g_new0(open_cell, 1);
    own->cell = cell;
    own->seeds = g_array_new(false, false, sizeof(uint32_t));
    own->place = study_cell(self->plan, cell, &own->setup.settings);
    own->training = training_text(&own->setup.settings);
    g_ptr_array_add(self->wave, own);
    const image_set *set = image_set_of(&own->setup.settings, error);
    own->setup.tuning = set ? set->name : NULL;
    return set && store_missing_seeds(self->results, cell, own->seeds, error) &&
           (own->seeds->len == 0 || store_begin_cell(self->results, cell, &own->setup, error));
}

static const kept_model *model_for(sweep *self, const open_cell *own, uint32_t seed) {
    const char *saved = own->setup.settings.lstm.model;
    g_autofree char *key =
        saved ? g_strconcat(" ", saved, NULL) : g_strdup_printf("%u %s", seed, own->training);
    kept_model *kept = g_hash_table_lookup(self->models, key);
    if (!kept) {
        *(kept = g_new(kept_model, 1)) = (kept_model){own, seed, NULL, g_byte_array_new()};
        g_hash_table_insert(self->models, g_steal_pointer(&key), kept);
        g_ptr_array_add(self->unmade, kept);
    }
    return kept;
}

static void add_trial(sweep *self, const open_cell *own, uint32_t seed) {
    const settings *all = &own->setup.settings;
    const kept_model *kept = model_for(self, own, seed);
    for (guint j = 0; j < self->jobs->len; j++) {
        job *other = &g_array_index(self->jobs, job, j);
        if (other->kept == kept && other->seed == seed &&
            other->count < (has_circuit(all) ? JOB_CELLS_WITH_CIRCUIT : JOB_CELLS) &&
            evaluate_together(&other->cells[0]->setup.settings, all)) {
            other->cells[other->count++] = own;
            return;
        }
    }
    g_array_append_vals(self->jobs, &(job){kept, seed, 1, {own}}, 1);
}

static bool make_model(void *context, long index, srn_error *error) {
    sweep *self = context;
    kept_model *kept = self->unmade->pdata[index];
    const settings *all = &kept->first->setup.settings;
    srn_error cause;
    kept->model =
        all->lstm.model ? model_read(all->lstm.model, error) : model_train(all, kept->seed, &cause);
    if (!kept->model)
        return !all->lstm.model &&
               place_blame(kept->first->cell, kept->first->place, &cause, error);
    bool is_stored;
#pragma omp critical(store)
    is_stored = store_add_model(self->results, kept->model, kept->digest, error);
    return is_stored;
}

static bool run_job(void *context, long index, srn_error *error) {
    sweep *self = context;
    const job *own = &g_array_index(self->jobs, job, index);
    const settings *cells[JOB_CELLS];
    trial_result results[JOB_CELLS];
    srn_error cause;
    for (int c = 0; c < own->count; c++)
        cells[c] = &own->cells[c]->setup.settings;
    if (!model_evaluate(own->kept->model, cells, own->count, own->seed, results, &cause))
        return place_blame(own->cells[0]->cell, own->cells[0]->place, &cause, error);
    bool is_stored = true;
#pragma omp critical(store)
    for (int c = 0; is_stored && c < own->count; c++) {
        is_stored = store_add_trial(self->results, own->cells[c]->cell, &results[c],
                                    own->kept->digest, NULL, error);
        progress_advance(&self->bar);
    }
    return is_stored;
}

static bool run_seeds_below(sweep *self, uint32_t end, srn_error *error) {
    if (g_hash_table_size(self->models) > MOST_MODELS)
        g_hash_table_remove_all(self->models);
    g_array_set_size(self->jobs, 0);
    g_ptr_array_set_size(self->unmade, 0);
    for (guint c = 0; c < self->wave->len; c++)
        for (open_cell *own = self->wave->pdata[c];
             own->taken < own->seeds->len && g_array_index(own->seeds, uint32_t, own->taken) < end;
             own->taken++)
            add_trial(self, own, g_array_index(own->seeds, uint32_t, own->taken));
    const settings *base = &self->plan->base;
    return jobs_run(base, self->unmade->len, make_model, self, error) == self->unmade->len &&
           jobs_run(base, self->jobs->len, run_job, self, error) == self->jobs->len;
}

static bool run_waves(sweep *self, srn_error *error) {
    const store *results = self->results;
    for (int cell = 1; cell <= self->plan->cells; cell++) {
        if (!add_cell(self, cell, error))
            return false;
        if (cell < self->plan->cells && self->wave->len < WAVE_CELLS)
            continue;
        for (int first = 0; first < results->trials; first += WAVE_SEEDS)
            if (!run_seeds_below(self, (uint32_t)results->seed + (uint32_t)first + WAVE_SEEDS,
                                 error))
                return false;
        g_ptr_array_set_size(self->wave, 0);
    }
    return true;
}

bool sweep_lstm(const study *plan, store *results, long missing, srn_error *error) {
    if (plan->base.rtl.waveform && missing > 1)
        return srn_fail(
            error, SRN_BAD_INPUT,
            "--wave needs one trial: give one --contrast, --level and --kind, and --trials 1");
    g_autoptr(GHashTable) models =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, kept_model_free);
    g_autoptr(GPtrArray) wave = g_ptr_array_new_with_free_func(open_cell_free),
                         unmade = g_ptr_array_new();
    g_autoptr(GArray) jobs = g_array_new(false, false, sizeof(job));
    sweep self = {plan, results, models, wave, unmade, jobs, progress_start("trials", missing)};
    const bool ran = run_waves(&self, error);
    progress_clear(&self.bar);
    return ran;
}
