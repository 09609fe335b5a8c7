// srn tune: the search for one configuration, or for the rows of the table of defaults.
#include <stdio.h>

#include "commands/commands.h"
#include "report/files.h"
#include "report/json.h"
#include "tuning/defaults.h"
#include "tuning/ini_text.h"
#include "tuning/search.h"

// The hyperparameters that are set, as a file for --config.
static char *ini_of(const experiment *setup) {
    const settings *all = &setup->settings;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "; For the %s node with %d neurons: %s.\n", NODE_NAMES[all->node],
                    all->neurons, setup->tuning);
    ini_append_tuned(text, all);
    return g_string_free(text, FALSE);
}

static bool row_setup(const settings *asked, const defaults_row *row, experiment *setup,
                      srn_error *error) {
    *setup = (experiment){.settings = settings_default()};
    settings *all = &setup->settings;
    all->node = row->node;
    all->task = row->task;
    all->mode = row->mode;
    all->neurons = row->neurons;
    all->format.state_bits = row->width;
    all->analogue.level[OUTPUT_ADDITIVE].value = row->noise;
    all->train_snr = row->train_snr;
    all->threads = asked->threads;
    all->generations = asked->generations;
    all->tuning_trials = asked->tuning_trials;
    return experiment_check(all, error) && dataset_load(all, &setup->data, error);
}

// The rows of one task, node and size. A search can land badly, so each row takes the best of what
// all their searches found.
static bool tune_group(const settings *asked, defaults_row *rows, int count, srn_error *error) {
    g_autofree experiment *setups = g_new(experiment, count);
    g_autofree hyperparameters *found = g_new(hyperparameters, count);
    for (int r = 0; r < count; r++) {
        fprintf(stderr, "srn: %s, %s, %d neurons: row %d of %d\n", TASK_NAMES[rows->task],
                NODE_NAMES[rows->node], rows->neurons, r + 1, count);
        if (!row_setup(asked, &rows[r], &setups[r], error) || !search_run(&setups[r], error))
            return false;
        found[r] = setups[r].settings.tuned;
    }
    for (int r = 0; r < count; r++) {
        if (!search_pick(&setups[r], found, count, error))
            return false;
        rows[r].tuned = setups[r].settings.tuned;
    }
    return true;
}

// Each row fixes its own conditions, so any other setting would be ignored.
static bool check_table_settings(const settings *all, srn_error *error) {
    static const char *const allowed[] = {
        "network.node", "network.neurons",  "data.task",   "data.mode",  "run.threads",
        "run.out",      "tune.generations", "tune.trials", "tune.table", NULL};
    return settings_check_only(all, allowed, "with --table", error);
}

static bool tune_table(const settings *all, srn_error *error) {
    if (!check_table_settings(all, error))
        return false;
    g_autofree defaults_row *rows = g_memdup2(DEFAULTS, DEFAULTS_COUNT * sizeof *DEFAULTS);
    int tuned = 0;
    for (defaults_row *first = rows, *end = rows; first < rows + DEFAULTS_COUNT; first = end) {
        while (end < rows + DEFAULTS_COUNT && end->node == first->node &&
               end->neurons == first->neurons && end->task == first->task &&
               end->mode == first->mode)
            end++;
        if ((settings_given(all, &all->node) && first->node != all->node) ||
            (settings_given(all, &all->task) && first->task != all->task) ||
            (all->mode != MODE_AUTO && first->mode != all->mode) ||
            (settings_given(all, &all->neurons) && first->neurons != all->neurons))
            continue;
        if (!tune_group(all, first, (int)(end - first), error))
            return false;
        tuned++;
    }
    if (tuned == 0)
        return srn_fail(error, SRN_BAD_INPUT, "the table has no row with that task, mode and size");
    g_autofree char *text = defaults_text(rows, DEFAULTS_COUNT);
    fputs(text, stdout);
    return !all->out || file_write(all->out, "defaults.csv", text, error);
}

bool command_tune(settings *all, srn_error *error) {
    if (all->engine == ENGINE_RTL)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--engine is rtl; tune takes fixed, which gives the same bits, or float");
    if (all->table)
        return tune_table(all, error);
    g_auto(experiment) setup = {0};
    if (!experiment_check(all, error) || !experiment_open(all, &setup, error) ||
        !search_run(&setup, error))
        return false;
    g_autofree char *ini = ini_of(&setup);
    if (all->json)
        json_print(json_pack("{ss si si so}", "node", NODE_NAMES[all->node], "neurons",
                             all->neurons, "width", all->format.state_bits, "tuning",
                             json_of_tuning(&setup)));
    else
        fputs(ini, stdout);
    return !all->out || file_write(all->out, "tuned.ini", ini, error);
}
