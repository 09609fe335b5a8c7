#include "regress/triage.h"

#include "settings/arguments.h"

// Each waveform needs a build of its own, and a hang within an edge takes seconds to tell.
enum { MOST_SHRUNK = 4, SHRINKING_SECONDS = 10 };

char *cause_of(const char *message) {
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_autofree char *heading = g_strndup(valid, strcspn(valid, "\n"));
    const char *stage = strstr(valid, ", stage ");
    g_autofree char *whole = g_strdup_printf(
        "%s%.*s", heading, stage ? (int)strcspn(stage, "\n") : 0, stage ? stage : "");
    g_autoptr(GRegex) number =
        g_regex_new("(?<!address |signal )\\b(0x[0-9a-f]+|[0-9]+)\\b", 0, 0, NULL);
    return g_regex_replace_literal(number, whole, -1, 0, "#", 0, NULL);
}

static void remove_stalls(settings *all) {
    all->rtl.stall = 0;
    settings_mark_given(all, &all->rtl.stall);
}

char *replay_command(const settings *all, const regress_case *which, bool without_stalls) {
    settings own = *all;
    regress_settings *asked = &own.regress;
    void *const of_the_run[] = {&own.threads,
                                &own.out,
                                &own.json,
                                &own.junit,
                                &own.rtl.waveform,
                                &asked->tests,
                                &asked->skips,
                                &asked->shard,
                                &asked->time_limit,
                                &asked->fail_fast,
                                &asked->shrink,
                                &asked->update_baseline,
                                &asked->coverage,
                                &asked->waivers,
                                &asked->most_waived,
                                &asked->least_coverage[COVER_LINE],
                                &asked->least_coverage[COVER_TOGGLE],
                                &asked->least_coverage[COVER_FUNCTIONAL]};
    for (size_t i = 0; i < G_N_ELEMENTS(of_the_run); i++)
        settings_forget(&own, of_the_run[i]);
    memcpy(asked->limit, which->limit, sizeof asked->limit);
    if (without_stalls)
        remove_stalls(&own);
    g_autofree char *program = g_shell_quote(g_get_prgname()),
                    *arguments = arguments_text(FOR_REGRESS, &own);
    return g_strdup_printf("%s regress --test %s%s --wave %s.fst", program, which->name, arguments,
                           which->name);
}

// Keeps the narrower case if it fails for the same cause.
static bool try_limit(const regress_context *context, failure_group *group, case_size size,
                      int limit) {
    regress_case narrower = group->shrunk;
    narrower.message = NULL;
    narrower.limit[size] = limit;
    case_run(context, narrower.design->harness, NULL, &narrower);
    g_autofree char *cause = cause_of(narrower.message);
    const bool still_fails = narrower.status == CASE_FAILED && strcmp(cause, group->cause) == 0;
    g_free(still_fails ? group->shrunk.message : narrower.message);
    if (still_fails)
        group->shrunk = narrower;
    return still_fails;
}

// A limit changes what is drawn after it, so a smaller one may fail where a larger one passes.
static void narrow_sizes(const regress_context *context, failure_group *group) {
    if (group->shrunk.size[SIZE_ROUND] > 0)
        try_limit(context, group, SIZE_ROUND, group->shrunk.size[SIZE_ROUND]);
    for (case_size size = SIZE_ROUND + 1; size < SIZE_COUNT; size++)
        for (int limit = 1;
             limit < group->shrunk.size[size] && !try_limit(context, group, size, limit);
             limit += 1 + limit / 16)
            continue;
}

static void keep_waveform(const regress_context *context, failure_group *group) {
    harness_design traced = group->shrunk.design->build;
    traced.waveforms = true;
    traced.coverage = false;
    g_autofree char *harness = harness_build(group->shrunk.design->source, &traced, NULL);
    g_autofree char *name = g_strconcat(group->shrunk.name, ".fst", NULL);
    if (!harness || g_mkdir_with_parents(context->all->out, 0777) != 0)
        return;
    g_autofree char *path = g_build_filename(context->all->out, name, NULL);
    regress_case again = group->shrunk;
    again.message = NULL;
    case_run(context, harness, path, &again);
    g_free(again.message);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        group->waveform = g_steal_pointer(&path);
}

// Returns whether the shrunk case has no stalls.
static bool shrink(const regress_context *run, failure_group *group) {
    settings calm = *run->all;
    remove_stalls(&calm);
    regress_context context = {&calm, run->source, run->lstm,
                               g_get_monotonic_time() + SHRINKING_SECONDS * (gint64)G_USEC_PER_SEC,
                               NULL};
    if (run->deadline)
        context.deadline = MIN(context.deadline, run->deadline);
    const bool without_stalls =
        try_limit(&context, group, SIZE_ROUND, group->shrunk.limit[SIZE_ROUND]);
    context.all = without_stalls ? &calm : run->all;
    narrow_sizes(&context, group);
    context.deadline = run->deadline;
    if (!run->deadline || g_get_monotonic_time() < run->deadline)
        keep_waveform(&context, group);
    return without_stalls;
}

static void group_free(void *data) {
    failure_group *group = data;
    g_free(group->cause);
    g_ptr_array_unref(group->cases);
    g_free(group->shrunk.message);
    g_free(group->replay);
    g_free(group->waveform);
    g_free(group);
}

static failure_group *group_for(GPtrArray *groups, const regress_case *which) {
    g_autofree char *cause = cause_of(which->message);
    for (guint i = 0; i < groups->len; i++)
        if (strcmp(((failure_group *)groups->pdata[i])->cause, cause) == 0)
            return groups->pdata[i];
    failure_group *group = g_new0(failure_group, 1);
    *group = (failure_group){g_steal_pointer(&cause), g_ptr_array_new(), *which, NULL, NULL};
    group->shrunk.message = g_strdup(which->message);
    g_ptr_array_add(groups, group);
    return group;
}

GPtrArray *triage(const regress_context *context, const regress_plan *plan) {
    GPtrArray *groups = g_ptr_array_new_with_free_func(group_free);
    for (regress_case *which = plan->cases; which < plan->cases + plan->count; which++)
        if (which->status == CASE_FAILED)
            g_ptr_array_add(group_for(groups, which)->cases, which);

    const settings *all = context->all;
    for (guint i = 0; i < groups->len; i++) {
        failure_group *group = groups->pdata[i];
        const bool is_worth_it = all->regress.shrink && !all->rtl.waveform && i < MOST_SHRUNK &&
                                 strcmp(group->cause, OUT_OF_TIME) != 0 &&
                                 !g_str_has_prefix(group->cause, "baseline");
        const bool without_stalls = is_worth_it && shrink(context, group);
        group->replay = replay_command(all, &group->shrunk, without_stalls);
    }
    return groups;
}
