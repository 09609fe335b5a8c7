#include <float.h>
#include <glib.h>

#include "assertions.h"
#include "cmodel/lone_nodes.h"

// The worst error over drives from -16 to 16: at every word up to 18 bits, else at 2^18 of them.
static double worst_error(srn_curve curve, int width) {
    srn_error error;
    const srn_real_node real = {SRN_NODE_SIGMOID, .curve = curve, .leak = 1};
    g_autofree lone_nodes *nodes = lone_nodes_create(1, real, 0, 0);
    assert_ok(lone_nodes_quantise(nodes, srn_format_default(width), (srn_scales){16, 1}, &error));
    const int coarse = MIN(width, 18), count = 1 << coarse;
    const srn_word stride = 1L << (width - coarse);
    g_autofree srn_word *s = g_new(srn_word, count), *activation = g_new(srn_word, count);
    g_autofree srn_word *xi = g_new0(srn_word, count);
    for (long i = 0; i < count; i++)
        s[i] = (i - count / 2) * stride + i * 2654435761 % stride;
    srn_node_pass(&nodes->words.node, &nodes->words.format, count, s, NULL, activation, xi);
    double worst = 0;
    for (int i = 0; i < count; i++) {
        const double drive = ldexp((double)s[i], 5 - width);
        const double truth = curve == SRN_TANH ? tanh(drive) : 1 / (1 + exp(-drive));
        worst = fmax(worst, fabs(ldexp((double)xi[i], 1 - width) - truth));
    }
    return worst;
}

Test(sigmoid_node, both_curves_are_within_two_lsb_or_the_tables_floor) {
    const int widths[] = {12, 18, 23, 24, 28, 32, 48};
    for (size_t w = 0; w < G_N_ELEMENTS(widths); w++) {
        for (srn_curve curve = SRN_TANH; curve <= SRN_LOGISTIC; curve++) {
            const double worst = worst_error(curve, widths[w]), lsb = ldexp(1, 1 - widths[w]);
            cr_log_info("width %d, curve %d: %.2f LSB, 2^%.1f", widths[w], curve, worst / lsb,
                        log2(worst));
            cr_assert_leq(worst, fmax(2 * lsb, 0x1p-22), "width %d: %g", widths[w], worst);
        }
    }
}

Test(sigmoid_node, a_leak_approaches_the_curve_geometrically) {
    srn_error error;
    const srn_real_node real = {SRN_NODE_SIGMOID, .leak = 0.25};
    g_autofree lone_nodes *nodes = lone_nodes_create(1, real, 0.5, 0);
    assert_ok(lone_nodes_quantise(nodes, srn_format_default(32), (srn_scales){1, 1}, &error));
    srn_reservoir *reservoir = srn_reservoir_create(&nodes->words, &error);
    srn_twin *twin = srn_twin_create(&nodes->real, 1, &error);
    for (int n = 1; n <= 20; n++) {
        srn_reservoir_step(reservoir, NULL, NULL, NULL);
        srn_twin_step(twin, NULL, NULL, NULL);
        const double predicted = tanh(0.5) * (1 - pow(0.75, n));
        assert_near(ldexp((double)*srn_reservoir_signals(reservoir).xi, -31), predicted, 0x1p-22);
        assert_near(*srn_twin_signals(twin).xi, predicted, 1e-15);
    }
    srn_reservoir_destroy(reservoir);
    srn_twin_destroy(twin);
}

Test(sigmoid_node, the_twins_tanh_is_libms_to_a_few_units_in_the_last_place) {
    for (int i = -40000; i <= 40000; i++) {
        double value = copysign(pow(10, abs(i) / 2000.0 - 17), i), result;
        srn_real_tanh(1, &value, &result);
        if (fabs(result - tanh(value)) > 4 * DBL_EPSILON * fabs(tanh(value)))
            cr_assert_fail("tanh(%a)", value);
    }
}
