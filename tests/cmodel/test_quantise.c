#include <glib.h>

#include "assertions.h"
#include "cmodel/lone_nodes.h"

static const srn_real_node PAPER = {SRN_NODE_SR, SRN_HEUN, 1, 1, 0.01, 0.01, .noise = 1e-10};

// 1e-10 of a scale of 14 is a quarter LSB from 37 bits up.
Test(quantise, noise_that_would_vanish_is_refused_with_the_width_that_holds_it) {
    srn_error error;
    g_autofree lone_nodes *nodes = lone_nodes_create(1, PAPER, 0.1, 0);
    assert_refused(lone_nodes_quantise(nodes, srn_format_default(36), (srn_scales){1, 14}, &error),
                   "needs a width of 37");
    assert_ok(lone_nodes_quantise(nodes, srn_format_default(37), (srn_scales){1, 14}, &error));
}

Test(quantise, a_weight_out_of_range_is_refused_with_the_bits_that_hold_it) {
    srn_error error;
    srn_format format = srn_format_default(48);
    g_autofree lone_nodes *nodes = lone_nodes_create(1, PAPER, 1e5, 0);
    assert_refused(lone_nodes_quantise(nodes, format, (srn_scales){1, 14}, &error), "it needs 20");
    format.weight_bits = 20;
    assert_ok(lone_nodes_quantise(nodes, format, (srn_scales){1, 14}, &error));
    nodes->bias[0] = NAN;
    assert_refused(lone_nodes_quantise(nodes, format, (srn_scales){1, 14}, &error), "drive weight");
}

Test(quantise, a_constant_that_would_vanish_is_refused) {
    srn_error error;
    g_autofree lone_nodes *nodes = lone_nodes_create(1, PAPER, 0.1, 0);
    nodes->real.node.alpha = 1e-9;
    assert_refused(lone_nodes_quantise(nodes, srn_format_default(48), (srn_scales){1, 14}, &error),
                   "rounds to nothing at constant_bits = 18");
}

Test(quantise, reals_round_to_even_and_saturate) {
    const double values[] = {0.5, 1.5, -2.5, 2047.4, 2047.5, -2048.5, -2049, 1e300, -INFINITY};
    const srn_word wanted[] = {0, 2, -2, 2047, 2047, -2048, -2048, 2047, -2048};
    srn_word words[G_N_ELEMENTS(values)];
    cr_assert_eq(srn_reals_to_words(G_N_ELEMENTS(values), values, 12, 2048, words), 4);
    cr_assert_arr_eq(words, wanted, sizeof words);
}
