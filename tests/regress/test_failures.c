// What becomes of a failure: its exit status, its JUnit entry, and what is left to debug it with.
#include "regress/support.h"

TestSuite(failures, .fini = remove_scratch);

static const struct {
    int fault, status;
    const char *message;
} FAULTS[] = {{1, 1, "mismatch on m_axis_tdata"},
              {2, 1, "hang: the step did not end"},
              {3, 3, "crashed with signal 6"}};

static void assert_junit_failure(const char *file, const char *message) {
    g_autofree char *failure = xpath(file, "string(//testcase/failure)");
    g_autofree char *is_counted = xpath(file, "count(//failure) = //testsuite/@failures");
    assert_contains(failure, message);
    cr_assert_str_eq(is_counted, "true");
}

static void check_wrapper(const char *command) {
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        g_auto(outcome) ended =
            shell(FAULTS[i].status,
                  "ulimit -c 0; rm -rf srn-results; %s " VENDOR_CORE "--set ties.fault=%d", command,
                  FAULTS[i].fault);
        assert_junit_failure("srn-results/junit.xml", FAULTS[i].message);
    }
    g_auto(outcome) passed = shell(0, "%s " VENDOR_CORE, command);
    g_autofree char *is_clean =
        xpath("srn-results/junit.xml", "count(//failure) = 0 and count(//testcase) > 0");
    cr_assert_str_eq(is_clean, "true");
}

#define JUNIT " --junit srn-results/junit.xml "
#define QUICK " --test random " NO_SHRINKING

Test(failures, reach_the_exit_status_and_junit_of_every_command) {
    check_wrapper("srn regress" JUNIT QUICK);
    check_wrapper("srn cosim --neurons 20 " SHORT JUNIT);
    check_wrapper("srn run --engine rtl --neurons 20 " SHORT JUNIT);
    check_wrapper("srn compare --neurons 20 --trials 2 --noise 0 " SHORT JUNIT);
}

// Each example's own command line runs, through scripts/regress, as the second of two shards.
Test(failures, reach_them_through_the_ci_examples) {
    g_auto(outcome) linked = shell(
        0, "mkdir tools; ln -s '%s' tools/srn; ln -s \"$SRN_CACHE\" .srn-cache", SOURCE_FOLDER);
    static const char *const examples[] = {"github-actions", "gitlab-ci"};
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_auto(outcome) found =
            shell(0, "grep -o 'tools/srn/scripts/regress.*' tools/srn/docs/ci/%s.yml", examples[i]);
        g_autofree char *command =
            g_strconcat("LEVEL=smoke SHARD=1 CI_NODE_INDEX=2 CI_NODE_TOTAL=2; ",
                        g_strchomp(found.out), QUICK, NULL);
        check_wrapper(command);
    }
}

Test(failures, a_simulator_that_never_returns_is_a_hang) {
    g_auto(outcome) ended =
        shell(1, "srn cosim --neurons 20 " VENDOR_CORE "--set ties.fault=4" JUNIT);
    assert_junit_failure("srn-results/junit.xml", "hang: the RTL loops for ever");
}

Test(failures, the_time_limit_fails_every_unfinished_case) {
    assert_passes(VENDOR_CORE "--test identity --time-limit 600");
    g_autoptr(json_t) result =
        regress(1, VENDOR_CORE "--test random --set ties.fault=4 --time-limit 1");
    cr_assert_eq(number_at(result, "failed"), 4);
    cr_assert_str_eq(text_at(result, "failures.0.cause"), "the time limit was reached");
}

Test(failures, a_killed_run_or_a_compile_error_leaves_a_failure_in_junit) {
    assert_passes(VENDOR_CORE "--test identity" JUNIT);
    g_auto(outcome) killed = shell(137, "timeout -s KILL 1 srn regress " VENDOR_CORE
                                        "--set ties.fault=4" JUNIT "; exit $?");
    assert_junit_failure("srn-results/junit.xml", "the run did not finish");
    g_auto(outcome) broken = shell(2, "srn regress " VENDOR_CORE "--define 'VENDOR_BITS=(' " JUNIT);
    assert_junit_failure("srn-results/junit.xml", "syntax error");
}

Test(failures, what_the_rtl_prints_stays_text_in_junit) {
    g_auto(outcome) ended = shell(1, "srn regress " VENDOR_CORE "--set ties.fault=5" QUICK JUNIT);
    assert_junit_failure("srn-results/junit.xml", "a <bad> & ? byte");
}

Test(failures, are_grouped_and_one_is_shrunk_and_can_be_replayed) {
    g_autoptr(json_t) result =
        regress(1, VENDOR_CORE "--set ties.fault=1 --test random --test stop --test ties");
    cr_assert_eq(json_array_size(member(result, "failures")), 1);
    cr_assert_eq(json_array_size(member(result, "failures.0.cases")), 7);
    const char *replay = text_at(result, "failures.0.replay");
    assert_contains(replay, "--stall 0 ");
    assert_contains(replay, "limits.round=");
    assert_contains(replay, "limits.neurons=5 ");
    g_auto(outcome) again = shell(1, "%s", replay);
    assert_contains(again.out, text_at(result, "failures.0.report"));
    g_auto(outcome) waves = shell(0, "test -s '%s' && test -s random.default.0.fst",
                                  text_at(result, "failures.0.waveform"));

    assert_passes(VENDOR_CORE "--test identity");
    cr_assert_null(scratch_text("srn-results/failures.txt"));
}

Test(failures, the_shards_hold_each_case_once) {
    g_auto(outcome) ran = shell(0, "for s in 0/1 0/3 1/3 2/3; do srn regress " VENDOR_CORE
                                   "--test '*o*' --skip 'r*' --shard $s --junit j.xml >&2 &&"
                                   " xmllint --xpath //testcase/@name j.xml >>names.${s#*/} || "
                                   "exit; done; cmp names.1 names.3 && sort -u names.1 | wc -l");
    cr_assert_str_eq(ran.out, "18\n");
    assert_usage_refused(VENDOR_CORE "--shard 3/3", "I from 0 to N - 1");
    assert_usage_refused(VENDOR_CORE "--test identity --shard 1/2", "no case to run");
    assert_usage_refused(VENDOR_CORE "--test identity --test randum",
                         "--test randum matches no case");
    g_auto(outcome) skipped = shell(1, "srn regress " VENDOR_CORE "--test analogue");
    assert_contains(skipped.err, "nothing was compared");
}

#define BASELINE VENDOR_CORE "--test digest --test 'trial-*' --baseline base.csv "

Test(failures, the_baseline_catches_what_lockstep_passes_and_changes_only_when_asked) {
    assert_usage_refused(BASELINE, "base.csv");
    assert_passes(BASELINE "--update-baseline");
    g_autofree char *first = scratch_text("base.csv");
    assert_passes(BASELINE "--seed 9 --stall 0.7 --level nightly");
    // Model and RTL change together, as the model follows the core's registers.
    assert_fails(BASELINE "--define VENDOR_BITS=21", "baseline: digest has changed");

    static const char *const edits[][2] = {{"$3 *= 1.02", "mse has"},
                                           {"$5++", "node_saturations has"},
                                           {"$7--", "cycles has"},
                                           {"next", "no row"}};
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_auto(outcome) edited = shell(
            0, "awk -F, -v OFS=, '/^trial-sr/ {%s} {print}' base.csv >edited.csv", edits[i][0]);
        assert_fails(BASELINE "--baseline edited.csv", edits[i][1]);
    }
    g_auto(outcome) resaved =
        shell(0, "sed 's/,/ , /g; s/$/\\r/' base.csv >spaced.csv; "
                 "awk -F, -v OFS=, '{t = $4; $4 = $7; $7 = t; print}' base.csv >swapped.csv");
    assert_passes(BASELINE "--baseline spaced.csv");
    assert_usage_refused(BASELINE "--baseline swapped.csv", "line 1: a baseline's columns are");
    assert_fails(BASELINE "--update-baseline --set ties.fault=1", "mismatch");
    g_autofree char *last = scratch_text("base.csv");
    cr_assert_str_eq(first, last);
}

Test(failures, an_error_above_its_limit_fails_run_and_compare) {
    g_autoptr(json_t) run = srn_json("run --neurons 30 --trials 3 " SHORT);
    for (int is_met = 0; is_met <= 1; is_met++) {
        g_auto(outcome) by_mse =
            shell(!is_met, "srn run --neurons 30 --trials 3 --max-mse %g " SHORT,
                  number_at(run, "mse.geomean") * (0.99 + 0.02 * is_met));
        g_auto(outcome) by_nmse =
            shell(!is_met,
                  "srn compare --neurons 30 --trials 3 --noise 0 --set compare.replays=0 --set "
                  "compare.limited=sr --max-nmse %g " SHORT,
                  number_at(run, "nmse.geomean") * (0.99 + 0.02 * is_met));
        assert_contains(by_nmse.out, "Verdict");
    }
    g_auto(outcome) any = shell(
        1,
        "srn compare --neurons 30 --trials 3 --set compare.replays=0 --max-mse 1e-12 " SHORT JUNIT);
    assert_junit_failure("srn-results/junit.xml", "above the limit of 1e-12");
}
