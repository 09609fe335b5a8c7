// srn wordlength: the narrowest words that meet an error target, confirmed on the RTL.
#include "report/wordlength.h"
#include "commands/commands.h"
#include "experiment/batch.h"
#include "experiment/error_limit.h"
#include "experiment/on_rtl.h"
#include "report/files.h"

enum { USUAL_TRIALS = 200, USUAL_REPLAYS = 4 };

static bool settle(settings *all, srn_error *error) {
    all->trials = all->trials == AUTO ? USUAL_TRIALS : all->trials;
    all->replays =
        MIN(settings_given(all, &all->replays) ? all->replays : USUAL_REPLAYS, all->trials);
    if (!isnan(all->max_mse) && !isnan(all->max_nmse))
        return srn_fail(error, SRN_BAD_INPUT, "give --max-mse or --max-nmse, not both");
    all->max_mse = isnan(word_target(all)) ? USUAL_TARGET_MSE : all->max_mse;
    if (all->trials < 2 || word_target(all) == 0)
        return srn_fail(error, SRN_BAD_INPUT,
                        "wordlength needs at least 2 trials, and a target above 0");
    if (all->fraction_bits != AUTO)
        return srn_fail(error, SRN_BAD_INPUT,
                        "format.fraction_bits does not apply to the shipped core");
    // A level may need more than the default width, which is yet to be chosen.
    settings widest = *all;
    if (!word_is_held(all, WORD_STATE))
        widest.format.state_bits =
            all->format.sample_bits == AUTO ? SRN_MAX_STATE_BITS : all->format.sample_bits;
    return check_can_search(all, error) && results_check(all, error) &&
           experiment_check(&widest, error) && settings_settle_format(all, error);
}

static bool replay_on_rtl(wordlength_report *report, srn_error *error) {
    experiment on_rtl = report->design;
    on_rtl.settings.engine = ENGINE_RTL;
    g_autofree trial_result *results = g_new0(trial_result, report->replays);
    if (!experiment_build_harness(&on_rtl, error) ||
        !batch_run(&on_rtl, 1, (uint32_t)on_rtl.settings.seed, report->replays, "RTL replays",
                   results, error))
        return false;
    report->lockstep = totals_of(results, report->replays);
    for (int t = 0; t < report->replays; t++)
        if (!check_replay_digest(&on_rtl, &results[t], &report->results[t], error))
            return false;
    return true;
}

static bool confirm(const word_search *search, srn_error *error) {
    const settings *all = &search->base.settings;
    g_autofree trial_result *results = g_new0(trial_result, all->trials);
    wordlength_report report = {.search = search, .results = results, .replays = all->replays};
    if (!words_design(search, search->found, &report.design, error) ||
        !batch_try(&report.design, 1, (uint32_t)all->seed, all->trials, NULL, results, error) ||
        (report.replays > 0 && !replay_on_rtl(&report, error)))
        return false;
    g_autofree char *tuning =
        g_strconcat(report.design.tuning,
                    search->tunes_ridge ? "; the ridge picked for these words" : "", NULL);
    report.design.tuning = tuning;
    report.result = summary_of(results, all->trials);
    if (all->json)
        wordlength_print_json(&report);
    else
        wordlength_print(&report);
    return wordlength_write(&report, error) &&
           error_limit_check(&report.design.settings, &report.result, error);
}

bool command_wordlength(settings *all, srn_error *error) {
    g_auto(experiment) setup = {0};
    if (!settle(all, error) || !experiment_open(all, &setup, error))
        return false;
    word_search search = {.base = setup};
    const bool done = words_search(&search, error) && confirm(&search, error);
    g_array_unref(search.tried);
    return done;
}
