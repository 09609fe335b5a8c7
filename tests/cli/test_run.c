#include "cli/program.h"

TestSuite(run, .fini = remove_scratch);

#define SMALL "run --neurons 40 --trials 6 "

Test(run, no_result_depends_on_the_threads) {
    g_autoptr(json_t) one = srn_json(SMALL "--noise 1e-3 --threads 1");
    g_autoptr(json_t) five = srn_json(SMALL "--noise 1e-3 --threads 5");
    cr_assert(json_equal(one, five));
}

Test(run, a_trial_alone_repeats_its_row_of_the_batch) {
    g_autoptr(json_t) batch = srn_json(SMALL "--seed 10 --out results");
    g_autoptr(json_t) alone = srn_json(SMALL "--seed 13 --trials 1");
    g_autofree char *rows = scratch_text("results/trials.csv");
    g_autofree char *row = g_strdup_printf("sr,0,13,%.9e,%.9e,0,%s\n", number_at(alone, "mse.mean"),
                                           number_at(alone, "nmse.mean"), text_at(alone, "digest"));
    assert_contains(rows, row);
}

Test(run, every_setting_of_the_datapath_and_the_noise_changes_the_outputs) {
    static const char *const changes[] = {
        "",
        "--engine float",
        "--width 24",
        "--mode predict",
        "--train-snr 100",
        "--set format.rounding=truncate",
        "--set sr.noise=0",
        "--set sr.method=euler",
        "--set sr.substeps=2",
        "--node sigmoid",
        "--node sigmoid --set sigmoid.curve=logistic",
        "--node leaky",
        "--noise 1e-3",
        "--noise 1e-3 --set analogue.when=training",
        "--noise 1e-3 --set analogue.when=test",
        "--noise 1e-3 --set analogue.output_full_scale=1",
        "--set analogue.drive_multiplicative=1e-3",
        "--set analogue.state_additive_correlated=1e-3",
    };
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(json_t) result = srn_json(SMALL SHORT " %s", changes[i]);
        cr_assert(g_hash_table_add(seen, g_strdup(text_at(result, "digest"))), "%s", changes[i]);
    }
}

static double error_of(const char *options) {
    g_autoptr(json_t) result = srn_json(SMALL "--mode predict --noise 1e-3 %s", options);
    return number_at(result, "mse.geomean");
}

Test(run, wide_words_the_twin_and_both_solvers_agree) {
    const double twin = error_of("--engine float");
    assert_near(error_of("--width 48") / twin, 1, 0.01);
    assert_near(error_of("--engine float --set readout.solver=svd") / twin, 1, 1e-4);
}

Test(run, the_logistic_node_is_not_handicapped) {
    const double ratio =
        error_of("--node sigmoid --set sigmoid.curve=logistic") / error_of("--node sigmoid");
    assert_near(ratio, 1, 0.1);
}

Test(run, a_diverged_trial_counts_as_one) {
    g_autoptr(json_t) result =
        srn_json(SMALL "--noise 1 --set analogue.when=test --set readout.ridge=1e-12");
    cr_assert_eq(number_at(result, "diverged"), 6);
    cr_assert_eq(number_at(result, "no_better_than_mean"), 6);
    cr_assert_eq(number_at(result, "mse.geomean"), 1);
}

// Each value of the Henon map is a quadratic in the two before it.
Test(run, every_node_learns_a_series_from_a_file) {
    write_series("henon.csv");
    for (const char *const *node = (const char *[]){"sr", "sigmoid", "leaky", NULL}; *node;
         node++) {
        g_autoptr(json_t) result = srn_json(
            SMALL "--node %s --data henon.csv --mode predict --set tune.generations=4", *node);
        cr_assert_lt(number_at(result, "nmse.geomean"), 0.05, "%s", *node);
    }
}

// A longer test starts with the shorter one, so their sums of squares differ by the last step's.
Test(run, the_last_step_s_error_is_that_step_s_alone) {
    const char *options = "run --task lorenz --neurons 20 --trials 3 --set data.train=300";
    g_autoptr(json_t) shorter = srn_json("%s --set data.test=9", options);
    g_autoptr(json_t) longer = srn_json("%s --set data.test=10", options);
    const double last = 10 * number_at(longer, "nmse.mean") - 9 * number_at(shorter, "nmse.mean");
    assert_near(number_at(longer, "last_nrmse") / sqrt(last), 1, 1e-9);
}
