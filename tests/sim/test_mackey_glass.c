#include <glib.h>
#include <gsl/gsl_statistics_double.h>

#include "assertions.h"
#include "data/mackey_glass.h"

enum { COUNT = 20000, DELAY = 17 };

static double *concentrations(uint32_t seed) {
    double *q = g_new(double, COUNT);
    mackey_glass(seed, COUNT, q);
    assert_near(gsl_stats_variance(q, 1, COUNT), MACKEY_GLASS_VARIANCE, 5e-4);
    for (int n = 0; n < COUNT; n++)
        q[n] = 1 + atanh(q[n]);
    return q;
}

Test(mackey_glass, the_samples_satisfy_the_delay_equation) {
    g_autofree double *q = concentrations(1);
    for (int n = DELAY; n < COUNT - 2; n++) {
        const double slope = (q[n - 2] - 8 * q[n - 1] + 8 * q[n + 1] - q[n + 2]) / 12;
        assert_near(slope, 0.2 * q[n - DELAY] / (1 + pow(q[n - DELAY], 10)) - 0.1 * q[n], 5e-4);
    }
}

Test(mackey_glass, seeds_give_other_stretches_of_one_attractor) {
    double first = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        g_autofree double *q = concentrations(seed);
        assert_near(gsl_stats_mean(q, 1, COUNT), 0.930, 0.003);
        assert_near(gsl_stats_min(q, 1, COUNT), 0.417, 0.003);
        assert_near(gsl_stats_max(q, 1, COUNT), 1.320, 0.003);
        cr_assert_neq(q[0], first);
        first = q[0];
    }
}
