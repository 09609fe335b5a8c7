#include "study/sweep.h"

#include "experiment/batch.h"
#include "experiment/jobs.h"
#include "experiment/on_rtl.h"
#include "study/place.h"
#include "study/records.h"
#include "tuning/defaults.h"
#include "tuning/search.h"

// Cells are opened until each thread has this many trials ahead of it, or this many cells.
enum { TRIALS_A_THREAD = 16, CELLS_A_THREAD = 4 };

typedef struct {
    int cell;
    json_t *place;
    experiment setup;
    GArray *seeds; // of the trials that are missing
} open_cell;

static void open_cell_free(void *item) {
    open_cell *own = item;
    json_decref(own->place);
    experiment_close(&own->setup);
    g_array_unref(own->seeds);
    g_free(own);
}

typedef struct {
    const study *plan;
    store *results;
    GPtrArray *group; // of open_cell
    long jobs;        // its trials
    progress bar;
} sweep;

// A cell that has begun keeps its hyperparameters, so no search is run twice.
static bool tune(sweep *self, open_cell *own, srn_error *error) {
    experiment begun, *setup = &own->setup;
    if (!store_read_cell(self->results, own->cell, &begun, error))
        return false;
    if (begun.tuning)
        setup->settings.tuned = begun.settings.tuned;
    setup->tuning = begun.tuning;
    const bool searches = setup->settings.study.tuning == TUNING_SEARCH;
    return (begun.tuning || (searches ? search_run(setup, error) : defaults_apply(setup, error))) &&
           store_begin_cell(self->results, own->cell, setup, error);
}

static bool add_cell(sweep *self, int cell, srn_error *error) {
    open_cell *own = g_new0(open_cell, 1);
    own->cell = cell;
    own->seeds = g_array_new(false, false, sizeof(uint32_t));
    g_ptr_array_add(self->group, own);
    if (!store_missing_seeds(self->results, cell, own->seeds, error))
        return false;
    if (own->seeds->len == 0) {
        g_ptr_array_remove_index(self->group, self->group->len - 1);
        return true;
    }
    self->jobs += own->seeds->len;
    settings all;
    srn_error cause;
    own->place = study_cell(self->plan, cell, &all);
    return (on_rtl_settle(&all, &cause) && experiment_check(&all, &cause) &&
            experiment_open(&all, &own->setup, &cause) &&
            experiment_build_harness(&own->setup, &cause) && tune(self, own, &cause)) ||
           place_blame(cell, own->place, &cause, error);
}

static bool run_one(void *context, long job, srn_error *error) {
    sweep *self = context;
    open_cell **cells = (open_cell **)self->group->pdata;
    for (; job >= (*cells)->seeds->len; cells++)
        job -= (*cells)->seeds->len;
    const open_cell *own = *cells;
    const uint32_t seed = g_array_index(own->seeds, uint32_t, job);
    g_autoptr(GByteArray) readout = g_byte_array_new();
    trial_result result;
    srn_error cause, explained;
    const bool ran =
        trial_run_with(&own->setup, seed, &(trial_record){.readout = readout}, &result, &cause);
    if (!ran && cause.status != SRN_BAD_INPUT) {
        batch_explain(&own->setup, seed, &cause, &explained);
        return place_blame(own->cell, own->place, &explained, error);
    }
    if (!ran)
        result = refused_trial(&own->setup.settings, seed);
    bool is_stored;
#pragma omp critical(store)
    is_stored = store_add_trial(self->results, own->cell, &result, readout,
                                ran ? NULL : cause.message, error);
    progress_advance(&self->bar);
    return is_stored;
}

static bool run_cells(sweep *self, srn_error *error) {
    const long threads = jobs_threads(&self->plan->base);
    for (int cell = 1; cell <= self->plan->cells; cell++) {
        if (!add_cell(self, cell, error))
            return false;
        if (cell < self->plan->cells && self->jobs < TRIALS_A_THREAD * threads &&
            self->group->len < CELLS_A_THREAD * threads)
            continue;
        if (jobs_run(&self->plan->base, self->jobs, run_one, self, error) < self->jobs)
            return false;
        g_ptr_array_set_size(self->group, 0);
        self->jobs = 0;
    }
    return true;
}

bool sweep_run(const study *plan, store *results, long missing, srn_error *error) {
    if (is_of_lstm(&plan->base))
        return sweep_lstm(plan, results, missing, error);
    g_autoptr(GPtrArray) group = g_ptr_array_new_with_free_func(open_cell_free);
    sweep self = {plan, results, group, 0, progress_start("trials", missing)};
    const bool ran = run_cells(&self, error);
    progress_clear(&self.bar);
    return ran;
}
