// Stored trials, saved networks and found words, on the RTL.
#include "cli/study.h"

TestSuite(replay, .fini = remove_scratch);

static void assert_lockstep(json_t *result) {
    cr_assert(number_at(result, "rtl.compared") > 0 && number_at(result, "rtl.mismatches") == 0);
}

Test(replay, every_stored_trial_gives_its_digest) {
    write_study(STUDY "noise = 0, 1e-3\n");
    g_autoptr(json_t) study = srn_json("sweep s.ini --out . --trials 2 --set rtl.taps=open");
    g_autoptr(json_t) replayed = srn_json("replay s.db --trials 2");
    assert_lockstep(replayed);
    cr_assert_eq(number_at(replayed, "trials"), 16);
    cr_assert_str_eq(text_at(replayed, "cells.7.digest"), text_at(study, "cells.7.digest"));
}

Test(replay, a_network_with_inputs_and_feedback_predicts_the_same) {
    assert_runs(
        "awk 'BEGIN { print \"u,y\"; for (n = 0; n < 500; n++) { u = sin(n * n); y = 0.8 * y + u; "
        "print u \",\" y } }' >plant.csv && srn train --data plant.csv --input u --target y "
        "--mode generate --node leaky --neurons 20 --set tune.generations=3");
    g_autoptr(json_t) model = srn_json("predict --data plant.csv");
    g_autoptr(json_t) rtl = srn_json("predict --data plant.csv --engine rtl");
    g_autoptr(json_t) test = srn_json("replay srn-results/network.json");
    assert_lockstep(rtl);
    assert_lockstep(test);
    cr_assert_str_eq(text_at(rtl, "digest"), text_at(model, "digest"));
    cr_assert_lt(number_at(rtl, "errors.0.nmse"), 0.01);
}

Test(replay, words_are_confirmed) {
    g_autoptr(json_t) found =
        srn_json("wordlength --neurons 20 --trials 4 --max-mse 0.9 --width 32 --set "
                 "format.weight_bits=18 --set format.readout_bits=32 --mode predict " SHORT);
    assert_lockstep(found);
}

// Each takes a harness of its own.
#ifdef FULL_SIZE
#define TASKS "memory, lorenz, narma10"
#else
#define TASKS "memory"
#endif

Test(replay, tasks_of_several_channels_give_their_digests) {
    write_study(
        "[data]\ndelays = 20\nwashout = 30\ntrain = 200\ntest = 20\n[network]\nneurons = 12\n"
        "[grid]\nnode = sr, sigmoid\ntask = " TASKS "\n");
    assert_runs("srn sweep s.ini --out . --trials 1");
    g_autoptr(json_t) replayed = srn_json("replay s.db");
    assert_lockstep(replayed);
}
