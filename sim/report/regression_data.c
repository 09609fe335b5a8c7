#include "report/json.h"
#include "report/junit.h"
#include "report/regression.h"

static json_t *json_of_group(const failure_group *group) {
    json_t *names = json_array();
    for (guint i = 0; i < group->cases->len; i++)
        json_array_append_new(names,
                              json_string(((const regress_case *)group->cases->pdata[i])->name));
    return json_pack("{ss so so so so?}", "cause", group->cause, "cases", names, "report",
                     json_of_text(group->shrunk.message), "replay", json_of_text(group->replay),
                     "waveform", group->waveform ? json_of_text(group->waveform) : NULL);
}

static json_t *json_of_coverage(const regress_outcome *outcome) {
    json_t *kinds = json_object();
    for (int kind = 0; kind < COVER_KINDS; kind++) {
        const coverage_score score = outcome->scores[kind];
        json_object_set_new(kinds, COVERAGE_NAMES[kind],
                            json_pack("{si si si so?}", "points", score.points, "covered",
                                      score.covered, "waived", score.waived, "percent",
                                      json_real(coverage_percent(score))));
    }
    return kinds;
}

void regression_print_json(const regress_outcome *outcome) {
    json_t *failures = json_array();
    for (guint i = 0; i < outcome->groups->len; i++)
        json_array_append_new(failures, json_of_group(outcome->groups->pdata[i]));
    json_print(json_pack("{si si si sI sf so so so*}", "passed", outcome->cases[CASE_PASSED],
                         "failed", outcome->cases[CASE_FAILED], "skipped",
                         outcome->cases[CASE_SKIPPED], "configurations",
                         (json_int_t)outcome->networks, "seconds", outcome->seconds, "rtl",
                         json_of_lockstep(&outcome->totals), "failures", failures, "coverage",
                         outcome->points ? json_of_coverage(outcome) : NULL));
}

bool regression_write_junit(const regress_outcome *outcome, srn_error *error) {
    const regress_plan *plan = outcome->plan;
    g_autofree junit_case *cases = g_new(junit_case, plan->count + COVER_KINDS);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    int count = 0;
    for (const regress_case *one = plan->cases; one < plan->cases + plan->count; one++) {
        junit_case *entry = &cases[count++];
        *entry = (junit_case){one->test->name, one->name, one->seconds, NULL,
                              one->status == CASE_SKIPPED ? one->message : NULL};
        if (one->status != CASE_FAILED)
            continue;
        g_autofree char *replay = replay_command(outcome->all, one, false);
        g_ptr_array_add(texts, g_strdup_printf("%s\nReplay: %s", one->message, replay));
        entry->failure = texts->pdata[texts->len - 1];
    }
    for (int kind = 0; outcome->points && kind < COVER_KINDS; kind++)
        cases[count++] =
            (junit_case){"coverage", COVERAGE_NAMES[kind], 0, outcome->shortfalls[kind], NULL};
    return junit_write(outcome->all->junit, "regress", cases, count, error);
}
