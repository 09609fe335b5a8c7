#include <glib.h>
#include <gsl/gsl_statistics_double.h>

#include "assertions.h"
#include "cmodel/lone_nodes.h"

enum { TWIN = 0 };

// Each node's state after some steps: on the twin, or in words of `width` bits.
static void integrate(lone_nodes *nodes, int width, int steps, double *xi) {
    srn_error error;
    const int count = nodes->real.topology.neurons;
    if (width == TWIN) {
        srn_twin *twin = srn_twin_create(&nodes->real, 100, &error);
        assert_ok(twin);
        for (int n = 0; n < steps; n++)
            srn_twin_step(twin, NULL, NULL, NULL);
        memcpy(xi, srn_twin_signals(twin).xi, (size_t)count * sizeof *xi);
        srn_twin_destroy(twin);
        return;
    }
    assert_ok(lone_nodes_quantise(nodes, srn_format_default(width), (srn_scales){2, 2}, &error));
    srn_reservoir *reservoir = srn_reservoir_create(&nodes->words, &error);
    assert_ok(reservoir);
    for (int n = 0; n < steps; n++)
        srn_reservoir_step(reservoir, NULL, NULL, NULL);
    srn_words_to_reals(count, srn_reservoir_signals(reservoir).xi, width, 2, xi);
    srn_reservoir_destroy(reservoir);
}

static srn_real_node unit_well(srn_method method, int substeps) {
    return (srn_real_node){SRN_NODE_SR, method, substeps, .period = 0.25, .alpha = 1, .beta = 1};
}

// dx/dt = x - x^3 has the solution x^-2 = 1 + (x0^-2 - 1) exp(-2t).
static double error_at_time_two(srn_method method, int substeps, int width) {
    g_autofree lone_nodes *nodes = lone_nodes_create(1, unit_well(method, substeps), 0, 0.25);
    double xi;
    integrate(nodes, width, 8, &xi);
    return fabs(xi - 1 / sqrt(1 + 15 * exp(-4)));
}

Test(sr_node, euler_and_heun_have_orders_one_and_two) {
    const int widths[] = {TWIN, 32, 48};
    for (size_t w = 0; w < G_N_ELEMENTS(widths); w++) {
        for (srn_method method = SRN_EULER; method <= SRN_HEUN; method++) {
            const double order = log2(error_at_time_two(method, 8, widths[w]) /
                                      error_at_time_two(method, 16, widths[w]));
            cr_log_info("width %d, method %d: order %.3f", widths[w], method, order);
            assert_near(order, method == SRN_HEUN ? 2 : 1, 0.05);
        }
    }
}

// x - x^3 + s = 0 at x = 1.5 for s = 1.875.
Test(sr_node, a_drive_moves_the_well_to_the_root_of_the_cubic) {
    for (int width = TWIN; width <= 32; width += 32) {
        g_autofree lone_nodes *nodes = lone_nodes_create(1, unit_well(SRN_HEUN, 4), 1.875, -1);
        double xi;
        integrate(nodes, width, 40, &xi);
        assert_near(xi, 1.5, 1e-7);
    }
}

// With no well the state is a random walk, whose variance grows by (D period)^2 a sample.
Test(sr_node, the_noise_density_does_not_change_with_the_substeps) {
    enum { STEPS = 25 };
    const int substeps[] = {1, 3, 16};
    for (int width = TWIN; width <= 32; width += 32) {
        for (size_t k = 0; k < G_N_ELEMENTS(substeps); k++) {
            const srn_real_node node = {SRN_NODE_SR, SRN_HEUN, substeps[k], .period = 0.5,
                                        .noise = 0.04};
            g_autofree lone_nodes *nodes = lone_nodes_create(LONE_NODES, node, 0, 0);
            double xi[LONE_NODES];
            integrate(nodes, width, STEPS, xi);
            const double predicted = STEPS * 0.02 * 0.02;
            assert_near(gsl_stats_variance(xi, 1, LONE_NODES), predicted,
                        4 * predicted * sqrt(2.0 / LONE_NODES));
        }
    }
}
