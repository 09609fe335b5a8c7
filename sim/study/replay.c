#include "study/replay.h"

#include "digits/evaluation.h"
#include "experiment/jobs.h"
#include "experiment/on_rtl.h"
#include "io/progress.h"
#include "settings/arguments.h"

// Cells that are open at once, so that all threads have work with one trial of each.
enum { GROUP_CELLS = 16 };

typedef struct {
    cell_replay outcome;
    experiment setup;
    GArray *stored; // of trial_result
    trial_result *replayed;
    guint most;
} open_replay;

static void open_replay_free(void *item) {
    open_replay *own = item;
    experiment_close(&own->setup);
    g_array_unref(own->stored);
    g_free(own->replayed);
    g_free(own);
}

typedef struct {
    const store *results;
    const settings *asked;
    GPtrArray *group;
    long jobs;
    progress bar;
} replay;

static void pick_trial(void *context, const stored_trial *trial) {
    open_replay *own = context;
    if (!trial->refusal && own->stored->len < own->most)
        g_array_append_vals(own->stored, &trial->result, 1);
}

static bool check_lstm_options(const settings *asked, srn_error *error) {
    return (on_rtl_is_exact(asked) && !settings_given(asked, &asked->format.state_bits)) ||
           srn_fail(error, SRN_BAD_INPUT,
                    "a replay of the LSTM takes no --width, --tolerance or --own-noise");
}

static bool add_cell(replay *self, int cell, srn_error *error) {
    const settings *asked = self->asked;
    open_replay *own = g_new0(open_replay, 1);
    g_ptr_array_add(self->group, own);
    own->outcome.cell = cell;
    own->stored = g_array_new(false, false, sizeof(trial_result));
    own->most = (guint)asked->trials;
    const bool has_seed = settings_given(asked, &asked->seed);
    const uint32_t first = has_seed ? (uint32_t)asked->seed : 0;
    if (!store_each_trial(self->results, cell, first, has_seed ? first + own->most - 1 : UINT32_MAX,
                          pick_trial, own, error))
        return false;
    if (own->stored->len == 0)
        return g_ptr_array_remove(self->group, own);
    self->jobs += own->stored->len;
    own->replayed = g_new0(trial_result, own->stored->len);
    experiment as_stored;
    if (!store_read_cell(self->results, cell, &as_stored, error))
        return false;
    const bool was_float = as_stored.settings.engine == ENGINE_FLOAT;
    if (is_of_lstm(&as_stored.settings)) {
        // The model is stored unquantised, so any engine can run it.
        own->outcome.is_refitted = was_float || asked->engine == ENGINE_FLOAT;
        return check_lstm_options(asked, error) &&
               store_open_cell(self->results, cell, asked, &own->setup, error);
    }
    if (!was_float && asked->engine == ENGINE_FLOAT)
        return srn_fail(error, SRN_BAD_INPUT,
                        "its readouts are words, so it cannot replay in float64");
    own->outcome.is_refitted = was_float && asked->engine != ENGINE_FLOAT;
    if (!own->outcome.is_refitted && settings_given(asked, &asked->format.state_bits))
        return srn_fail(error, SRN_BAD_INPUT, "--width is only for a float64 trial on a datapath");
    return store_open_cell(self->results, cell, asked, &own->setup, error) &&
           experiment_build_harness(&own->setup, error);
}

static bool blame(const replay *self, int cell, uint32_t seed, const srn_error *cause,
                  srn_error *error) {
    g_autoptr(GString) command = g_string_new("srn replay");
    settings again = *self->asked;
    g_autofree char *waveform = g_strdup_printf("cell-%d-seed-%u.fst", cell, seed);
    void *const of_the_batch[] = {&again.trials, &again.threads, &again.json,      &again.junit,
                                  &again.seed,   &again.engine,  &again.study.cell};
    for (size_t i = 0; i < G_N_ELEMENTS(of_the_batch); i++)
        settings_forget(&again, of_the_batch[i]);
    again.rtl.waveform = waveform;
    g_autofree char *arguments = arguments_text(FOR_REPLAY, &again);
    arguments_append(command, self->results->path);
    g_string_append_printf(command, " --cell %d --seed %u%s", cell, seed, arguments);
    const bool can_trace = cause->status == SRN_CHECK_FAILED && self->asked->engine == ENGINE_RTL;
    return srn_fail(error, cause->status, "cell %d, seed %u: %s%s%s", cell, seed, cause->message,
                    can_trace ? "\nReplay it with a waveform:\n  " : "",
                    can_trace ? command->str : "");
}

static bool run_again(const store *results, const open_replay *own, uint32_t seed,
                      trial_result *result, srn_error *error) {
    const settings *all = &own->setup.settings;
    g_autoptr(GByteArray) readout = g_byte_array_new();
    g_autoptr(lstm_model) model = NULL;
    bool is_read;
#pragma omp critical(store)
    is_read = is_of_lstm(all)
                  ? (model = store_read_model(results, own->outcome.cell, seed, error)) != NULL
                  : own->outcome.is_refitted ||
                        store_read_readout(results, own->outcome.cell, seed, readout, error);
    return is_read && (model ? model_evaluate(model, &all, 1, seed, result, error)
                             : trial_run_with(&own->setup, seed,
                                              &(trial_record){.readout = readout}, result, error));
}

static bool run_one(void *context, long job, srn_error *error) {
    replay *self = context;
    open_replay **cells = (open_replay **)self->group->pdata;
    for (; job >= (*cells)->stored->len; cells++)
        job -= (*cells)->stored->len;
    const open_replay *own = *cells;
    const trial_result *stored = &g_array_index(own->stored, trial_result, job);
    srn_error cause;
    const bool is_same =
        run_again(self->results, own, stored->seed, &own->replayed[job], &cause) &&
        (own->outcome.is_refitted || !on_rtl_is_exact(&own->setup.settings) ||
         memcmp(own->replayed[job].digest, stored->digest, DIGEST_BYTES) == 0 ||
         srn_fail(&cause, SRN_CHECK_FAILED, "its outputs are not the stored trial's"));
    progress_advance(&self->bar);
    return is_same || blame(self, own->outcome.cell, stored->seed, &cause, error);
}

static bool run_group(replay *self, GArray *outcomes, srn_error *error) {
    if (self->asked->rtl.waveform && self->jobs > 1)
        return srn_fail(error, SRN_BAD_INPUT, "--wave needs one trial: give --cell and --seed");
    self->bar = progress_start("replays", self->jobs);
    const bool ran = jobs_run(self->asked, self->jobs, run_one, self, error) == self->jobs;
    progress_clear(&self->bar);
    for (guint c = 0; ran && c < self->group->len; c++) {
        open_replay *own = self->group->pdata[c];
        own->outcome.stored =
            summary_of(&g_array_index(own->stored, trial_result, 0), (int)own->stored->len);
        own->outcome.replayed = summary_of(own->replayed, (int)own->stored->len);
        g_array_append_vals(outcomes, &own->outcome, 1);
    }
    g_ptr_array_set_size(self->group, 0);
    self->jobs = 0;
    return ran;
}

GArray *replay_trials(const store *results, const settings *asked, srn_error *error) {
    const int chosen = asked->study.cell;
    const int first = chosen == AUTO ? 1 : chosen, last = chosen == AUTO ? results->cells : chosen;
    g_autoptr(GArray) outcomes = g_array_new(false, false, sizeof(cell_replay));
    g_autoptr(GPtrArray) group = g_ptr_array_new_with_free_func(open_replay_free);
    replay self = {.results = results, .asked = asked, .group = group};
    for (int cell = first; cell <= MIN(last, results->cells); cell++) {
        srn_error cause;
        if (!add_cell(&self, cell, &cause)) {
            srn_fail(error, cause.status, "cell %d: %s", cell, cause.message);
            return NULL;
        }
        if ((cell == last || group->len == GROUP_CELLS) && !run_group(&self, outcomes, error))
            return NULL;
    }
    if (outcomes->len > 0)
        return g_steal_pointer(&outcomes);
    srn_fail(error, SRN_BAD_INPUT,
             "%s holds no such trial; its study has cells 1 to %d and seeds %d to %d",
             results->path, results->cells, results->seed, results->seed + (results->trials - 1));
    return NULL;
}
