// srn regress: the test plan on the RTL.
#include <glib/gstdio.h>
#include <math.h>

#include "commands/commands.h"
#include "regress/baseline.h"
#include "regress/runner.h"
#include "report/files.h"
#include "report/regression.h"

static void outcome_clear(regress_outcome *outcome) {
    g_clear_pointer(&outcome->groups, g_ptr_array_unref);
    g_clear_pointer(&outcome->points, g_ptr_array_unref);
    for (int kind = 0; kind < COVER_KINDS; kind++)
        g_free(outcome->shortfalls[kind]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(regress_outcome, outcome_clear)

static char *shortfall_of(const regress_settings *asked, coverage_kind kind, coverage_score score) {
    const double least = asked->least_coverage[kind], reached = coverage_percent(score);
    if (!isnan(least) && !(reached >= least))
        return g_strdup_printf("%s coverage is %d of %d points, below %g%%", COVERAGE_NAMES[kind],
                               score.covered, score.points - score.waived, least);
    if (100.0 * score.waived > asked->most_waived * score.points)
        return g_strdup_printf("%d of %d %s points are waived, more than %g%%", score.waived,
                               score.points, COVERAGE_NAMES[kind], asked->most_waived);
    return NULL;
}

static void sum_up(const regress_context *context, regress_outcome *outcome) {
    const regress_plan *plan = outcome->plan;
    for (const regress_case *one = plan->cases; one < plan->cases + plan->count; one++) {
        outcome->cases[one->status]++;
        outcome->networks += one->networks;
        harness_totals_add(&outcome->totals, &one->totals);
    }
    if (!context->measured)
        return;
    outcome->points = coverage_conclude(context->measured, outcome->scores);
    for (coverage_kind kind = 0; kind < COVER_KINDS; kind++)
        outcome->shortfalls[kind] =
            shortfall_of(&context->all->regress, kind, outcome->scores[kind]);
}

// An earlier run's failures must not outlive a pass.
static bool write_files(const regress_outcome *outcome, srn_error *error) {
    g_autofree char *failures = regression_failures(outcome);
    g_autofree char *earlier = g_build_filename(outcome->all->out, "failures.txt", NULL);
    g_remove(earlier);
    return (!*failures || path_write(earlier, failures, error)) &&
           (!outcome->points || regression_write_coverage(outcome, error));
}

static bool judge(const regress_outcome *outcome, srn_error *error) {
    const regress_plan *plan = outcome->plan;
    srn_status worst = SRN_OK;
    for (int i = 0; i < plan->count; i++)
        worst = MAX(worst, plan->cases[i].severity);
    if (worst != SRN_OK)
        return srn_fail(error, worst, "%d of %d cases failed", outcome->cases[CASE_FAILED],
                        plan->count);
    for (int kind = 0; kind < COVER_KINDS; kind++)
        if (outcome->shortfalls[kind])
            return srn_fail(error, SRN_CHECK_FAILED, "%s", outcome->shortfalls[kind]);
    return true;
}

static bool report(settings *all, const regress_outcome *outcome, srn_error *error) {
    if (all->json)
        regression_print_json(outcome);
    else
        regression_print(outcome);
    if (!write_files(outcome, error))
        return false;
    if (outcome->cases[CASE_PASSED] + outcome->cases[CASE_FAILED] == 0)
        return srn_fail(error, SRN_CHECK_FAILED, "nothing was compared: every case was skipped");
    if (all->junit && !regression_write_junit(outcome, error))
        return false;
    all->junit = NULL;
    return judge(outcome, error);
}

static bool run_plan(settings *all, const regress_context *context, gint64 started,
                     srn_error *error) {
    g_auto(regress_plan) plan = {0};
    g_auto(baseline) base = {0};
    if (!plan_make(context, &plan, error) || !baseline_open(context, &plan, &base, error) ||
        !plan_run(context, &plan, error))
        return false;
    if (!all->regress.update_baseline)
        baseline_check(&base, &plan);

    g_auto(regress_outcome) outcome = {.all = all, .plan = &plan, .groups = triage(context, &plan)};
    sum_up(context, &outcome);
    outcome.seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
    if (all->regress.update_baseline && outcome.groups->len == 0) {
        if (!baseline_update(&base, &plan, error))
            return false;
        fprintf(stderr, "srn: wrote %s\n", base.path);
    }
    return report(all, &outcome, error);
}

// A setting of the reservoir's core leaves the LSTM's out.
static bool adds_lstm(const settings *all, const rtl_source *source) {
    const rtl_settings *rtl = &all->rtl;
    return source->is_shipped && !settings_given(all, &all->regress.block.kind) &&
           !changes_the_design(all) && !rtl->own_noise && rtl->ports.count == 0 &&
           rtl->ties.count == 0;
}

bool command_regress(settings *all, srn_error *error) {
    const gint64 started = g_get_monotonic_time();
    regress_settings *asked = &all->regress;
    if (asked->list) {
        plan_print(asked->block.kind);
        return true;
    }
    all->out = all->out ? all->out : "srn-results";
    asked->coverage |= !isnan(asked->most_waived);
    for (int kind = 0; kind < COVER_KINDS; kind++)
        asked->coverage |= !isnan(asked->least_coverage[kind]);
    if (all->format.sample_bits == AUTO)
        settings_forget(all, &all->format.sample_bits);
    if (!folder_check(all->out, error))
        return false;

    const design_kind kind = asked->block.kind == BLOCK_CORE   ? DESIGN_RESERVOIR
                             : asked->block.kind == BLOCK_LSTM ? DESIGN_LSTM
                                                               : DESIGN_BLOCK;
    g_autoptr(rtl_source) source = rtl_source_open(&all->rtl, kind, error), lstm = NULL;
    if (source && adds_lstm(all, source) &&
        !(lstm = rtl_source_open(&all->rtl, DESIGN_LSTM, error)))
        return false;
    g_autoptr(coverage) measured =
        source && asked->coverage ? coverage_create(all, source, error) : NULL;
    if (!source || (asked->coverage && !measured))
        return false;
    const gint64 deadline =
        isnan(asked->time_limit) ? 0 : started + (gint64)(asked->time_limit * G_USEC_PER_SEC);
    return run_plan(all, &(regress_context){all, source, lstm, deadline, measured}, started, error);
}
