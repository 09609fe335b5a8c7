// What the defaults promise, as log10 of the MSE, on seeds that tuning never sees.
#include "cli/program.h"

#ifndef SEEDS
#define SEEDS 40
#endif

TestSuite(accuracy, .fini = remove_scratch);

static void expect_at_most(const char *options, double geomean, double mean) {
    g_autoptr(json_t) result = srn_json("run --trials %d --seed 500001 %s", SEEDS, options);
    const double by_geomean = log10(number_at(result, "mse.geomean"));
    const double by_mean = log10(number_at(result, "mse.mean"));
    printf("%-32s geomean %.2f, mean %.2f, %.0f of %d diverged\n", options, by_geomean, by_mean,
           number_at(result, "diverged"), SEEDS);
    cr_expect_leq(by_geomean, geomean, "%s", options);
    cr_expect_leq(by_mean, mean, "%s", options);
}

Test(accuracy, the_sr_node_beats_the_published_means) {
    expect_at_most("--neurons 200", -4.5, -2.76);
    expect_at_most("--neurons 100 --train-snr 20", -3.2, -2);
    expect_at_most("--neurons 200 --width 12", -2.76, -2.76);
    expect_at_most("--neurons 32", -2.76, -1);
}

Test(accuracy, a_large_sigmoid_reaches_the_figure_of_jaeger_and_haas) {
    g_autoptr(json_t) result =
        srn_json("run --trials %d --seed 500001 --node sigmoid --engine float "
                 "--neurons 1000 --set data.test=84 --set network.radius=0.8 --set network.input=1 "
                 "--set network.bias=0.2 --set analogue.state_additive=1e-10 --set "
                 "analogue.when=training --set readout.solver=svd --set readout.ridge=0",
                 SEEDS / 10);
    printf("log10 NRMSE at step 84: %.2f\n", log10(number_at(result, "last_nrmse")));
    cr_expect_leq(log10(number_at(result, "last_nrmse")), -4.2);
}

// A linear filter of NARMA10's inputs cannot get below about 0.16.
Test(accuracy, the_other_tasks_have_defaults_that_suit_them) {
    static const struct {
        const char *options;
        double nmse;
    } limits[] = {
        {"--task narma10", 0.12}, {"--task lorenz", 1e-5}, {"--mode predict --neurons 32", 1e-3}};
    for (const char *const *node = (const char *[]){"sr", "sigmoid", "leaky", NULL}; *node;
         node++) {
        for (size_t l = 0; l < G_N_ELEMENTS(limits); l++) {
            g_autoptr(json_t) result = srn_json("run --trials %d --seed 500001 --node %s %s",
                                                SEEDS / 10, *node, limits[l].options);
            cr_expect_leq(number_at(result, "nmse.geomean"), limits[l].nmse, "%s %s", *node,
                          limits[l].options);
        }
    }
}

Test(accuracy, no_node_is_a_straw_man) {
    static const char *const nodes[] = {"sr", "sigmoid", "leaky"};
    static const double levels[] = {0, 1e-4, 1e-3, 1e-2};
    static const double limits[][4] = {
        {-4.5, -4.2, -3.4, -2.7}, {-3.3, -2.5, -2.1, -1.7}, {-4.5, -3.3, -2.8, -2.1}};
    for (size_t node = 0; node < G_N_ELEMENTS(nodes); node++) {
        for (size_t level = 0; level < G_N_ELEMENTS(levels); level++) {
            g_autofree char *options =
                g_strdup_printf("--node %s --noise %g", nodes[node], levels[level]);
            expect_at_most(options, limits[node][level], -1);
        }
    }
}
