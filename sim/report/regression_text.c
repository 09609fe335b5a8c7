#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "report/files.h"
#include "report/regression.h"

static void append_tests(GString *text, const failure_group *group) {
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    for (guint i = 0; i < group->cases->len; i++) {
        const regress_test *test = ((const regress_case *)group->cases->pdata[i])->test;
        if (g_ptr_array_find(tests, test, NULL))
            continue;
        g_string_append_printf(text, "%s%s", tests->len ? ", " : "", test->name);
        g_ptr_array_add(tests, (void *)test);
    }
}

char *regression_failures(const regress_outcome *outcome) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < outcome->groups->len; i++) {
        const failure_group *group = outcome->groups->pdata[i];
        g_string_append_printf(text, "Cause %u: %s\n%u case%s of: ", i + 1, group->cause,
                               group->cases->len, group->cases->len == 1 ? "" : "s");
        append_tests(text, group);
        g_string_append_printf(text, "\n\n%s: %s\nReplay:   %s\n", group->shrunk.name,
                               group->shrunk.message, group->replay);
        if (group->waveform)
            g_string_append_printf(text, "Waveform: %s\n", group->waveform);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, false);
}

static void print_tests(const regress_plan *plan, block_choice block) {
    bool has_heading = false;
    for (const regress_test *test = plan_tests(block); test->name; test++) {
        int cases[CASE_FAILED + 1] = {0};
        uint64_t compared = 0;
        const char *reason = "";
        for (const regress_case *one = plan->cases; one < plan->cases + plan->count; one++) {
            if (one->test != test)
                continue;
            cases[one->status]++;
            compared += one->totals.compared;
            reason = one->status == CASE_SKIPPED ? one->message : reason;
        }
        if (cases[CASE_PASSED] + cases[CASE_FAILED] + cases[CASE_SKIPPED] == 0)
            continue;
        if (!has_heading)
            printf("  %-12s %7s %7s %7s %14s\n", block == BLOCK_LSTM ? "LSTM test" : "test",
                   "passed", "failed", "skipped", "words");
        has_heading = true;
        printf("  %-12s %7d %7d %7d %14" PRIu64 "%s%s\n", test->name, cases[CASE_PASSED],
               cases[CASE_FAILED], cases[CASE_SKIPPED], compared, *reason ? "  " : "", reason);
    }
}

static void print_coverage(const regress_outcome *outcome) {
    printf("  %-12s %7s %7s %7s %14s\n", "coverage", "points", "covered", "waived", "share");
    for (int kind = 0; kind < COVER_KINDS; kind++) {
        const coverage_score score = outcome->scores[kind];
        printf("  %-12s %7d %7d %7d", COVERAGE_NAMES[kind], score.points, score.covered,
               score.waived);
        // Rounded down, so that a hole never reads as 100%.
        if (!isnan(coverage_percent(score)))
            printf(" %13.2f%%", floor(100 * coverage_percent(score)) / 100);
        putchar('\n');
    }
    printf("\ncoverage.txt in %s lists the holes.\n\n", outcome->all->out);
}

void regression_print(const regress_outcome *outcome) {
    g_autofree char *failures = regression_failures(outcome);
    print_tests(outcome->plan, outcome->all->regress.block.kind);
    if (outcome->all->regress.block.kind == BLOCK_CORE)
        print_tests(outcome->plan, BLOCK_LSTM);
    printf("\n%s", failures);
    if (outcome->points)
        print_coverage(outcome);
    printf("%d passed, %d failed and %d skipped, in %.1f s.\n%" PRIu64
           " words compared, over %" PRIu64 " configurations and %" PRIu64 " steps.\n",
           outcome->cases[CASE_PASSED], outcome->cases[CASE_FAILED], outcome->cases[CASE_SKIPPED],
           outcome->seconds, outcome->totals.compared, outcome->networks, outcome->totals.steps);
    if (outcome->all->rtl.tolerance > 0)
        printf("The widest difference within the tolerance of %d was %" PRIu64 " LSB.\n",
               outcome->all->rtl.tolerance, outcome->totals.widest_difference);
}

// Each hole is written as the start of its waiver.
static char *holes_of(const GPtrArray *points) {
    GString *text = g_string_new(NULL);
    for (int waived = 0; waived <= 1; waived++) {
        g_string_append(text, waived ? "\n# Waived\n" : "# Not covered\n");
        for (guint i = 0; i < points->len; i++) {
            const coverage_point *point = points->pdata[i];
            if (!point->is_covered && (point->waiver != NULL) == waived)
                g_string_append_printf(text, "%s | %s | %s |%s%s\n", COVERAGE_NAMES[point->kind],
                                       point->file, point->name, waived ? " " : "",
                                       waived ? point->waiver : "");
        }
    }
    return g_string_free(text, false);
}

// A line has the count of its least run branch.
static char *lcov_of(const GPtrArray *points) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint i = 0; i < points->len; i++) {
        coverage_point *point = points->pdata[i],
                       *last = lines->len ? lines->pdata[lines->len - 1] : NULL;
        if (point->kind != COVER_LINE || point->waiver)
            continue;
        if (!last || last->line != point->line || strcmp(last->file, point->file) != 0)
            g_ptr_array_add(lines, point);
        else if (point->count < last->count)
            lines->pdata[lines->len - 1] = point;
    }
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len;) {
        const char *file = ((const coverage_point *)lines->pdata[i])->file;
        g_string_append_printf(text, "SF:%s\n", file);
        for (; i < lines->len && strcmp(((const coverage_point *)lines->pdata[i])->file, file) == 0;
             i++) {
            const coverage_point *point = lines->pdata[i];
            g_string_append_printf(text, "DA:%d,%" PRIu64 "\n", point->line, point->count);
        }
        g_string_append(text, "end_of_record\n");
    }
    return g_string_free(text, false);
}

bool regression_write_coverage(const regress_outcome *outcome, srn_error *error) {
    g_autofree char *holes = holes_of(outcome->points), *lcov = lcov_of(outcome->points);
    return file_write(outcome->all->out, "coverage.txt", holes, error) &&
           file_write(outcome->all->out, "coverage.info", lcov, error);
}
