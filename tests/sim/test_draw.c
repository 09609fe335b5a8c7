#include <lapacke.h>

#include "assertions.h"
#include "experiment/draw.h"
#include "tuning/defaults.h"

static settings settled_for(int neurons, double connectivity) {
    experiment setup = {.settings = settings_default()};
    setup.settings.neurons = neurons;
    setup.settings.connectivity = connectivity;
    setup.settings.tuned.radius = 0.8;
    srn_error error;
    assert_ok(defaults_apply(&setup, &error));
    return experiment_settled(&setup);
}

// Also checks that W has `entries` entries, each in a place of its own.
static double largest_eigenvalue(const srn_real_network *network, int entries) {
    const long n = network->topology.neurons;
    g_autofree double *dense = g_new0(double, n *(n + 2));
    double *real = dense + n * n, *imaginary = real + n, largest = 0;
    for (long i = 0; i < n; i++) {
        for (int e = network->topology.row_start[i]; e < network->topology.row_start[i + 1]; e++) {
            const int column = network->topology.column[e] - SRN_COLUMN_STATE;
            if (column >= 0) {
                entries -= dense[i * n + column] == 0;
                dense[i * n + column] = network->weight[e];
            }
        }
    }
    cr_assert_eq(entries, 0);
    cr_assert_eq(LAPACKE_dgeev(LAPACK_COL_MAJOR, 'N', 'N', (int)n, dense, (int)n, real, imaginary,
                               NULL, 1, NULL, 1),
                 0);
    for (long i = 0; i < n; i++)
        largest = fmax(largest, hypot(real[i], imaginary[i]));
    return largest;
}

Test(draw, the_spectral_radius_is_the_one_asked_for) {
    const settings all = settled_for(120, 0.05);
    for (uint32_t seed = 0; seed < 10; seed++) {
        g_autoptr(srn_real_network) network = network_draw(&all, seed);
        assert_near(largest_eigenvalue(network, 720), 0.8, 0.03);
    }
}

Test(draw, a_network_with_no_cycle_keeps_finite_weights) {
    const settings all = settled_for(30, 0.01);
    int acyclic = 0;
    for (uint32_t seed = 0; seed < 30; seed++) {
        g_autoptr(srn_real_network) network = network_draw(&all, seed);
        srn_error error;
        assert_ok(srn_real_network_check(network, &error));
        cr_assert_lt(largest_eigenvalue(network, 9), 0.83);
        acyclic += network_radius(network) == 0;
    }
    cr_assert_gt(acyclic, 10);
}
