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
