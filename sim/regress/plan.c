#include "regress/plan.h"

#include <stdio.h>

#include "regress/block/kinds.h"

const regress_test *plan_tests(block_choice block) {
    return block == BLOCK_CORE   ? CORE_TESTS
           : block == BLOCK_LSTM ? LSTM_TESTS
                                 : block_kind_of(block)->tests;
}

void plan_print(block_choice block) {
    puts("| Feature | Test | Smoke | Nightly |\n| --- | --- | --- | --- |");
    for (const regress_test *test = plan_tests(block); test->name; test++)
        printf("| %s | `%s` | %d | %d |\n", test->feature, test->name, test->seeds[LEVEL_SMOKE],
               test->seeds[LEVEL_NIGHTLY]);
}

// Marks in `used` each pattern that matches.
static bool matches(const name_list *patterns, const regress_case *which, bool *used) {
    bool any = false;
    for (int i = 0; i < patterns->count; i++) {
        const char *pattern = patterns->item[i].name;
        const bool is_match = g_pattern_match_simple(pattern, which->name) ||
                              g_pattern_match_simple(pattern, which->test->name);
        used[i] |= is_match;
        any |= is_match;
    }
    return any;
}

static regress_case case_of(const settings *all, const regress_test *test,
                            const regress_design *design, int number) {
    regress_case made = {.test = test, .design = design};
    made.name = g_strdup_printf("%s.%s.%d", test->name, design->name, number);
    const bool is_fixed = test->flags & TEST_IN_BASELINE;
    // Consecutive seeds take the kinds of traffic in turn.
    made.seed = g_str_hash(test->name) * 31 + g_str_hash(design->name) + (uint32_t)number +
                (is_fixed ? 0 : (uint32_t)all->seed * 1000003U);
    memcpy(made.limit, all->regress.limit, sizeof made.limit);
    return made;
}

static int seeds_of(const regress_test *test, const regress_plan *plan, int design,
                    regress_level level) {
    if ((test->flags & TEST_IS_TRIAL && design > 0) ||
        (test->flags & TEST_IN_BASELINE && !plan->design[design].is_of_smoke))
        return 0;
    return test->seeds[level];
}

static bool list_cases(const settings *all, regress_plan *plan, srn_error *error) {
    const regress_settings *asked = &all->regress;
    GArray *cases = g_array_new(false, false, sizeof(regress_case));
    bool used[MAX_NAMES] = {false}, unused[MAX_NAMES] = {false};
    for (int design = 0; design < plan->designs; design++) {
        const bool is_lstm = plan->design[design].source->kind == DESIGN_LSTM;
        for (const regress_test *test = plan_tests(is_lstm ? BLOCK_LSTM : asked->block.kind);
             test->name; test++) {
            for (int number = 0; number < seeds_of(test, plan, design, asked->level); number++) {
                regress_case made = case_of(all, test, &plan->design[design], number);
                if ((matches(&asked->tests, &made, used) || asked->tests.count == 0) &&
                    !matches(&asked->skips, &made, unused))
                    g_array_append_val(cases, made);
                else
                    g_free(made.name);
            }
        }
    }
    plan->count = (int)cases->len;
    plan->cases = (regress_case *)(void *)g_array_free(cases, false);
    for (int i = 0; i < asked->tests.count; i++)
        if (!used[i])
            return srn_fail(error, SRN_BAD_INPUT,
                            "--test %s matches no case at this level; --list shows the tests",
                            asked->tests.item[i].name);
    return true;
}

// Each shard is a run of cases, and so needs few designs.
static bool take_shard(const char *shard, regress_plan *plan, srn_error *error) {
    g_auto(GStrv) parts = g_strsplit(shard, "/", 2);
    guint64 index, count;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, G_MAXINT, &count, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 0, count - 1, &index, NULL))
        return srn_fail(error, SRN_BAD_INPUT,
                        "--shard is '%.100s'; it must be I/N, with I from 0 to N - 1", shard);
    const int total = plan->count;
    plan->count = 0;
    for (int i = 0; i < total; i++) {
        if ((guint64)i * count / (guint64)total == index)
            plan->cases[plan->count++] = plan->cases[i];
        else
            g_free(plan->cases[i].name);
    }
    return true;
}

bool plan_make(const regress_context *context, regress_plan *plan, srn_error *error) {
    const settings *all = context->all;
    plan_designs(all, context->source, plan);
    if (context->lstm)
        plan_designs(all, context->lstm, plan);
    if (!list_cases(all, plan, error) ||
        (all->regress.shard && !take_shard(all->regress.shard, plan, error)))
        return false;
    if (all->rtl.waveform && plan->count > 1)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--wave needs one case, such as --test %s; there are %d",
                        plan->cases[0].name, plan->count);
    return plan->count > 0 ||
           srn_fail(error, SRN_BAD_INPUT, "the filters and the shard leave no case to run");
}

void plan_clear(regress_plan *plan) {
    for (int i = 0; i < plan->count; i++) {
        g_free(plan->cases[i].name);
        g_free(plan->cases[i].message);
    }
    g_free(plan->cases);
    for (int i = 0; i < plan->designs; i++)
        g_free(plan->design[i].harness);
}
