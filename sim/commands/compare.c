// srn compare: statistics from the C model, and trials of every cell replayed on the RTL.
#include "analogue/impairments.h"
#include <gsl/gsl_sort_double.h>
#include <stdio.h>
#include <string.h>

#include "commands/commands.h"
#include "experiment/batch.h"
#include "experiment/error_limit.h"
#include "experiment/on_rtl.h"
#include "report/comparison.h"
#include "report/files.h"
#include "report/json.h"
#include "tuning/defaults.h"

enum { USUAL_TRIALS = 200 };

static bool settle_levels(settings *all, srn_error *error) {
    static const double usual[] = {0, 1e-4, 1e-3, 1e-2};
    if (impairment_level(all, all->source) > 0)
        return srn_fail(error, SRN_BAD_INPUT, "compare sets analogue.%s itself; give it by --noise",
                        IMPAIRMENT_NAMES[all->source]);
    level_list *levels = &all->levels;
    const bool is_auto = levels->count == 0;
    const impairment_traits *traits = &IMPAIRMENTS[all->source];
    if (is_auto && (traits->most != 1 || traits->dimension == AS_LSB))
        return srn_fail(error, SRN_BAD_INPUT, "give the levels of analogue.%s by --noise",
                        IMPAIRMENT_NAMES[all->source]);
    if (is_users_node(all))
        return srn_fail(
            error, SRN_BAD_INPUT,
            "compare has three nodes, and a netlist or a table is only one: use srn run");
    for (size_t i = 0; is_auto && i < G_N_ELEMENTS(usual); i++)
        if (srn_check_noise_is_held("", usual[i], all->format.state_bits, NULL))
            levels->level[levels->count++] = usual[i];
    gsl_sort(levels->level, 1, (size_t)levels->count);
    return true;
}

// The rtl engine must run every cell, and says so if it cannot.
static bool choose_replayed(comparison *study, const experiment *on_rtl, srn_error *error) {
    srn_core_parameters core;
    if (!on_rtl_identify(on_rtl, &core, error))
        return false;
    for (int cell = 0; cell < study->cells; cell++) {
        const settings *own = &study->setup[cell].settings;
        study->is_replayed[cell] =
            own->engine == ENGINE_RTL || ((own->node == NODE_SR ? core.has_sr : core.has_sigmoid) &&
                                          (core.taps || !uses_analogue_block(own)));
        study->replayed_cells += study->is_replayed[cell];
    }
    return study->replayed_cells > 0 ||
           srn_fail(
               error, SRN_BAD_INPUT,
               "the core has no open taps, so it can replay only the level 0; add that to --noise");
}

// All cells share one harness, with its taps open.
static bool prepare_cells(comparison *study, const experiment *common, srn_error *error) {
    const settings *all = study->settings;
    study->cells = all->levels.count * NODE_COUNT;
    for (int cell = 0; cell < study->cells; cell++) {
        settings *own = &study->setup[cell].settings;
        study->setup[cell] = *common;
        own->node = (node_choice)(cell % NODE_COUNT);
        own->rtl.taps = all->rtl.taps == TAPS_AUTO ? TAPS_OPEN : all->rtl.taps;
        own->analogue.level[all->source] = (quantity){all->levels.level[cell / NODE_COUNT], BARE};
        if (!experiment_check(own, error))
            return false;
    }
    experiment on_rtl = study->setup[0];
    on_rtl.settings.engine = ENGINE_RTL;
    study->replays = all->engine == ENGINE_RTL ? all->trials : MIN(all->replays, all->trials);
    if (study->replays > 0 &&
        (!experiment_build_harness(&on_rtl, error) || !choose_replayed(study, &on_rtl, error)))
        return false;
    for (int cell = 0; cell < study->cells; cell++) {
        study->setup[cell].harness = on_rtl.harness;
        if (!defaults_apply(&study->setup[cell], error))
            return false;
    }
    return true;
}

// `cells` has the number of each of `setups`, or is NULL if they are all there.
static bool run_cells(comparison *study, const experiment *setups, const int *cells, int count,
                      int trials, const char *label, trial_result *results, srn_error *error) {
    const settings *all = study->settings;
    const bool ran = batch_run(setups, count, (uint32_t)all->seed, trials, label, results, error);
    study->all_lockstep = totals_of(results, count * trials);
    int last_run = 0;
    for (long i = 0; i < count; i++) {
        const harness_totals totals = totals_of(results + i * trials, trials);
        study->lockstep[cells ? cells[i] : i] = totals;
        last_run = totals.compared > 0 ? (int)i : last_run;
    }
    if (!ran && all->json && error->status == SRN_CHECK_FAILED)
        json_print_failure(&setups[last_run].settings, &study->all_lockstep, error);
    return ran;
}

static bool replay_on_rtl(comparison *study, srn_error *error) {
    const settings *all = study->settings;
    const long replays = study->replays;
    g_autofree experiment *setups = g_new(experiment, study->replayed_cells);
    int cells[MAX_CELLS] = {0}, count = 0;
    for (int cell = 0; cell < study->cells; cell++) {
        if (!study->is_replayed[cell])
            continue;
        setups[count] = study->setup[cell];
        setups[count].settings.engine = ENGINE_RTL;
        cells[count++] = cell;
    }
    g_autofree trial_result *results = g_new0(trial_result, count * replays);
    if (!run_cells(study, setups, cells, count, study->replays, "RTL replays", results, error))
        return false;
    for (long job = 0; all->engine == ENGINE_FIXED && on_rtl_is_exact(all) && job < count * replays;
         job++) {
        const trial_result *counted =
            &study->results[(long)cells[job / replays] * all->trials + job % replays];
        if (!check_replay_digest(&setups[job / replays], &results[job], counted, error))
            return false;
    }
    return true;
}

static bool check_error_limits(const comparison *study, srn_error *error) {
    const int limited = study->settings->limited;
    for (int cell = 0; cell < study->cells; cell++)
        if ((limited == NODE_COUNT || limited == cell % NODE_COUNT) &&
            !error_limit_check(&study->setup[cell].settings, &study->summary[cell], error))
            return false;
    return true;
}

static bool write_files(const comparison *study, srn_error *error) {
    const settings *all = study->settings;
    g_autofree char *csv = comparison_csv(study), *svg = comparison_svg(study, error);
    if (!svg ||
        !trials_write(all->out, study->setup, study->cells, all->source, study->results, error) ||
        !file_write(all->out, "compare.csv", csv, error) ||
        !file_write(all->out, "compare.svg", svg, error))
        return false;
    fprintf(stderr, "srn: wrote compare.csv, compare.svg and trials.csv in %s\n", all->out);
    return true;
}

static bool run_and_report(comparison *study, srn_error *error) {
    const settings *all = study->settings;
    g_autofree trial_result *results = g_new0(trial_result, (gsize)study->cells * all->trials);
    study->results = results;
    if (!run_cells(study, study->setup, NULL, study->cells, all->trials, "trials", results,
                   error) ||
        (all->engine != ENGINE_RTL && study->replays > 0 && !replay_on_rtl(study, error)))
        return false;
    for (long cell = 0; cell < study->cells; cell++)
        study->summary[cell] = summary_of(results + cell * all->trials, all->trials);
    // The result is printed even if it cannot be saved.
    const bool saved = write_files(study, error);
    if (all->json)
        comparison_print_json(study);
    else
        comparison_print(study);
    return saved && check_error_limits(study, error);
}

bool command_compare(settings *all, srn_error *error) {
    if (all->trials == AUTO)
        all->trials = is_slow(all) ? 1 : USUAL_TRIALS;
    g_auto(experiment) common = {0};
    if (!on_rtl_adopt_format(all, error) || !settle_levels(all, error) ||
        !results_check(all, error) || !experiment_open(all, &common, error))
        return false;
    g_autofree comparison *study = g_new0(comparison, 1);
    study->settings = all;
    return prepare_cells(study, &common, error) && run_and_report(study, error);
}
