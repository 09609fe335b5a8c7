#include "cli/study.h"

TestSuite(sweep, .fini = remove_scratch);

Test(sweep, each_cell_has_the_trials_of_srn_run) {
    write_study(STUDY);
    g_autoptr(json_t) study = srn_json("sweep s.ini");
    g_autoptr(json_t) run = srn_json("run --node leaky --neurons 10 --trials 7 --seed 11 " SHORT);
    cr_assert_eq(number_at(study, "stored"), 28);
    for (const char *const *key =
             (const char *[]){"digest", "mse", "nmse", "diverged", "saturations", "tuning", NULL};
         *key; key++)
        cr_assert(json_equal(member(member(study, "cells.2"), *key), member(run, *key)), "%s",
                  *key);
    g_autoptr(json_t) again = srn_json("%s", text_at(study, "cells.1.command") + strlen("srn "));
    cr_assert_str_eq(text_at(again, "digest"), text_at(study, "cells.1.digest"));
}

Test(sweep, shards_and_threads_change_no_bit) {
    static const char *const studies[] = {
        STUDY, STUDY "[study]\ntuning = search\n[tune]\ngenerations = 1\ntrials = 1\n"};
    for (size_t s = 0; s < G_N_ELEMENTS(studies); s++) {
        write_study(studies[s]);
        assert_runs(
            "rm -rf one three && srn sweep s.ini --out one --threads 1 && for i in 2 0 1; do "
            "srn sweep s.ini --out three --shard $i/3 --threads 3 || exit; done && srn merge "
            "three");
        assert_same_stores("one/s.db", "three/s.db");
    }
}

Test(sweep, shards_that_share_a_search_must_agree) {
    write_study(
        "[study]\ntuning = search\n[tune]\ngenerations = 1\ntrials = 1\n[network]\nneurons = 9\n");
    assert_runs("srn sweep s.ini --out one && srn sweep s.ini --shard 0/2 && srn sweep s.ini "
                "--shard 1/2 && srn merge");
    assert_same_stores("one/s.db", "srn-results/s.db");
    assert_runs(
        "sqlite3 srn-results/s.shard-1-of-2.db \"UPDATE cells SET settings = json_set(settings, "
        "'$.\\\"network.bias\\\"', '7')\"");
    assert_says(2, "ended elsewhere", "srn merge --out other");
}

Test(sweep, the_array_script_runs_one_shard) {
    write_study(STUDY);
    assert_runs(
        "srn sweep s.ini --out one && for i in 0 1; do SLURM_ARRAY_TASK_ID=$i "
        "SLURM_ARRAY_TASK_COUNT=2 SLURM_ARRAY_TASK_MAX=1 '%s/share/srn/studies/slurm-array.sh' "
        "s.ini || exit; done && srn merge",
        BUILD_FOLDER);
    assert_same_stores("one/s.db", "srn-results/s.db");
}

static long stored_in(const char *store) {
    g_auto(outcome) count = shell(0,
                                  "rm -rf copy; mkdir copy; cp %s* copy; sqlite3 copy/s.db "
                                  "'SELECT count(*) FROM trials' || echo 0",
                                  store);
    return strtol(count.out, NULL, 10);
}

// Each kill comes soon after the log has grown, so some trials are in and most are not.
Test(sweep, a_kill_loses_no_trial) {
    enum { TRIALS = 4 * 1500 };
    const char *sweep = "srn sweep s.ini --trials 1500";
    write_study(STUDY);
    long before = 0;
    for (int kill = 0; kill < 10 && before < TRIALS; kill++) {
        assert_runs("touch start; %s --threads 1 --out killed & "
                    "until [ killed/s.db-wal -nt start ] || ! kill -0 $!; do sleep 0.002; done; "
                    "sleep 0.0%d; kill -9 $!; wait; true",
                    sweep, kill);
        const long now = stored_in("killed/s.db");
        cr_assert_geq(now, before);
        cr_assert(kill > 0 || now < TRIALS);
        before = now;
    }
    g_autofree char *resumed = g_strdup_printf("already has %ld trials", before);
    assert_says(0, resumed, "%s --out killed", sweep);
    assert_runs("%s --out whole", sweep);
    assert_same_stores("killed/s.db", "whole/s.db");
}

Test(sweep, a_full_disk_loses_no_trial) {
    write_study(STUDY);
    assert_says(3, "What was stored is safe",
                "ulimit -f 300; srn sweep s.ini --trials 50 --out full");
    const long stored = stored_in("full/s.db");
    cr_assert(stored > 0 && stored < 200);
    g_autofree char *resumed = g_strdup_printf("already has %ld trials", stored);
    assert_says(0, resumed, "srn sweep s.ini --trials 50 --out full");
    assert_runs("srn sweep s.ini --trials 50 --out whole");
    assert_same_stores("full/s.db", "whole/s.db");
}

Test(sweep, a_changed_study_leaves_the_store_alone) {
    write_series("v.csv");
    write_study(STUDY "[data]\npath = v.csv\n[tune]\ngenerations = 1\n");
    assert_runs("srn sweep s.ini && cp srn-results/s.db old.db");
    assert_says(2, "trials is 7 there, and 8 here", "srn sweep s.ini --trials 8");
    assert_says(2, "in cell 1, format.width", "srn sweep s.ini --width 18");
    assert_says(2, "no option can", "srn sweep s.ini --neurons 18");
    assert_says(2, "data.path is a file with SHA-256", "echo 600,0.5 >>v.csv; srn sweep s.ini");
    assert_says(2, "has changed", "srn replay srn-results/s.db --engine fixed");
    assert_says(0, "is not drawn", "srn report");
    assert_runs("cmp old.db srn-results/s.db");
    assert_runs("sed '$d' v.csv >moved.csv; srn replay old.db --engine fixed --data moved.csv");
}

Test(sweep, a_file_that_is_no_store_is_left_alone) {
    write_study(STUDY);
    assert_runs("mkdir a b; echo notes >a/s.db; sqlite3 b/s.db 'CREATE TABLE mine (x)'; cat ?/s.db "
                ">before");
    assert_says(2, "is no store", "srn sweep s.ini --out a");
    assert_says(2, "is no store", "srn sweep s.ini --out b");
    assert_runs("cat ?/s.db | cmp - before");
    assert_says(
        2, "version 9",
        "srn sweep s.ini && sqlite3 srn-results/s.db 'PRAGMA user_version = 9' && srn report");
}

Test(sweep, a_store_in_use_is_refused) {
    write_study(STUDY);
    assert_says(
        3, "in use",
        "srn sweep s.ini --trials 1000000 --threads 1 & until [ -e srn-results/s.db-wal ]; "
        "do sleep 0.01; done; srn sweep s.ini --trials 1000000; status=$?; kill $!; exit $status");
}

Test(sweep, what_the_words_cannot_hold_is_refused_or_counted) {
    write_study(STUDY "width = 12, 32\n");
    assert_says(2, "cell 1 (sr, N = 10, width = 12): analogue.output_additive",
                "srn sweep s.ini --noise 1e-6");
    assert_runs("test ! -e srn-results");
    assert_says(2, "every trial was refused: the SR node's noise",
                "srn sweep s.ini --set sr.noise=1e-6");
    cr_assert_eq(stored_in("srn-results/s.db"), 56);
    assert_says(1, "above the limit", "srn sweep s.ini --out limited --max-mse 1e-9");
}

Test(sweep, merge_names_every_shard_that_is_wrong) {
    write_study(STUDY);
    assert_runs(
        "for i in 0 1 2 5; do srn sweep s.ini --shard $i/7; done; cd srn-results; "
        "cp s.shard-1-of-7.db t.shard-1-of-7.db; sqlite3 s.shard-2-of-7.db 'DELETE FROM trials "
        "WHERE cell = 1'; "
        "srn sweep ../s.ini --shard 3/7 --seed 12 --out .; srn sweep ../s.ini --shard 0/2 --out .");
    g_auto(outcome) ended = shell(2, "srn merge");
    assert_contains(ended.err, "missing: shard 3-4,6 of 7");
    assert_contains(ended.err, "repeated: shard 1 is both");
    assert_contains(ended.err, "unfinished: shard 2, srn-results/s.shard-2-of-7.db, has 3 of 4");
    assert_contains(ended.err, "foreign: srn-results/s.shard-3-of-7.db");
    assert_contains(ended.err, "shards is 2 there, and 7 here");
    assert_runs("test ! -e srn-results/s.db");
    assert_says(2, "holds another study",
                "srn sweep s.ini --out m --seed 3; for i in 0 1; do srn sweep s.ini "
                "--out m --shard $i/2; done; srn merge m");
}

Test(sweep, a_float_trial_replays_at_a_width_that_holds_it) {
    write_study(STUDY "[sr]\nnoise = 1e-10\n");
    assert_says(2, "needs a width",
                "srn sweep s.ini --out . --engine float && srn replay s.db --engine fixed");
    assert_runs("srn replay s.db --engine fixed --width 48");
    assert_says(2, "only for a float64",
                "srn sweep s.ini --out w --width 48 && srn replay w/s.db --width 40");
}

Test(sweep, a_replay_uses_the_stored_readout) {
    write_study(STUDY "engine = fixed, float\n");
    assert_runs("srn sweep s.ini --out . && srn replay s.db --cell 2 --trials 7 --engine float");
    g_autoptr(json_t) all = srn_json("replay s.db --trials 7 --engine fixed");
    cr_assert_eq(number_at(all, "trials"), 56);
    cr_assert_str_eq(text_at(all, "cells.0.digest"), text_at(all, "cells.0.stored_digest"));
    cr_assert(json_is_true(member(all, "cells.1.refitted")));
    assert_runs(
        "sqlite3 s.db 'UPDATE trials SET readout = (SELECT readout FROM trials WHERE cell = 1 "
        "AND seed = 11) WHERE cell = 1 AND seed = 13'");
    assert_says(1, "cell 1, seed 13", "srn replay s.db --trials 7 --engine fixed");
    assert_says(
        2, "does not fit",
        "sqlite3 s.db \"UPDATE trials SET readout = x'00'\"; srn replay s.db --engine fixed");
    assert_says(2, "no such trial", "srn replay s.db --engine fixed --seed 5");
}
