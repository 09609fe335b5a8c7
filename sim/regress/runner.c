#include "regress/runner.h"

#include "experiment/jobs.h"
#include "io/progress.h"

static bool is_late(const regress_context *context) {
    return context->deadline && g_get_monotonic_time() >= context->deadline;
}

static bool build_designs(const regress_context *context, regress_plan *plan, srn_error *error) {
    bool is_needed[MAX_DESIGNS] = {false};
    for (int i = 0; i < plan->count; i++)
        is_needed[plan->cases[i].design - plan->design] |= plan->cases[i].status != CASE_SKIPPED;
    g_autofree srn_error *failures = g_new0(srn_error, MAX_DESIGNS);
#pragma omp parallel for schedule(dynamic) num_threads(jobs_threads(context->all))
    for (int i = 0; i < plan->designs; i++)
        if (is_needed[i] && !is_late(context))
            plan->design[i].harness =
                harness_build(plan->design[i].source, &plan->design[i].build, &failures[i]);
    for (int i = 0; i < plan->designs; i++)
        if (failures[i].status != SRN_OK)
            return srn_fail(error, failures[i].status, "design %s: %s", plan->design[i].name,
                            failures[i].message);
    return true;
}

bool plan_run(const regress_context *context, regress_plan *plan, srn_error *error) {
    if (!build_designs(context, plan, error))
        return false;
    g_auto(progress) bar = progress_start("cases", plan->count);
    int gives_up = false;
#pragma omp parallel for schedule(dynamic) num_threads(jobs_threads(context->all))
    for (int i = 0; i < plan->count; i++) {
        regress_case *which = &plan->cases[i];
        if (which->status == CASE_SKIPPED)
            continue;
        if (g_atomic_int_get(&gives_up))
            case_conclude(which, CASE_SKIPPED, SRN_OK, "an earlier case failed");
        else if (is_late(context))
            case_conclude(which, CASE_FAILED, SRN_CHECK_FAILED, OUT_OF_TIME);
        else
            case_run(context, which->design->harness, context->all->rtl.waveform, which);
        if (which->status == CASE_FAILED &&
            (context->all->regress.fail_fast || which->severity == SRN_BAD_INPUT))
            g_atomic_int_set(&gives_up, true);
        progress_advance(&bar);
    }
    for (int i = 0; i < plan->count; i++)
        if (plan->cases[i].severity == SRN_BAD_INPUT)
            return srn_fail(error, SRN_BAD_INPUT, "%s", plan->cases[i].message);
    return true;
}
