// xi' = keep xi + blend f(gain s), where f is tanh, or the logistic (1 + tanh(s / 2)) / 2.
#ifndef SRN_NODE_SIGMOID_NODE_H
#define SRN_NODE_SIGMOID_NODE_H

#include "fixed/arithmetic.h"
#include "node/alignment.h"
#include "srn/node.h"

extern const uint64_t srn_tanh_table[1 << SRN_TANH_SEGMENT_BITS];

// tanh(size) = base + (slope - bend * offset) * offset
static inline srn_word table_tanh(exact argument) {
    enum { LARGEST = (1 << (SRN_TANH_SEGMENT_BITS + SRN_TANH_OFFSET_BITS)) - 1 };
    exact unlimited = argument < 0 ? -argument : argument;
    srn_word size = (srn_word)(unlimited > LARGEST ? LARGEST : unlimited);
    srn_word offset = size & ((1 << SRN_TANH_OFFSET_BITS) - 1);
    uint64_t entry = srn_tanh_table[size >> SRN_TANH_OFFSET_BITS];
    srn_word base = (srn_word)(entry >> (SRN_TANH_SLOPE_BITS + SRN_TANH_BEND_BITS));
    srn_word slope = (srn_word)(entry >> SRN_TANH_BEND_BITS) & ((1 << SRN_TANH_SLOPE_BITS) - 1);
    srn_word bend = (srn_word)entry & ((1 << SRN_TANH_BEND_BITS) - 1);
    srn_word rise = (slope - (bend * offset >> SRN_TANH_OFFSET_BITS)) * offset;
    srn_word magnitude = base + (rise >> SRN_TANH_OFFSET_BITS);
    return argument < 0 ? -magnitude : magnitude;
}

static int sigmoid_pass(const srn_sigmoid_node *node, const srn_format *format, int count,
                        const srn_word *restrict s, srn_word *restrict activation,
                        srn_word *restrict xi) {
    const srn_word max = word_max(format->state_bits);
    const int halving = node->curve == SRN_LOGISTIC;
    const srn_word lift = (srn_word)halving << SRN_TANH_FRACTION_BITS;
    const rounder to_argument = make_rounder(node->gain_shift + halving, format->rounding);
    const rounder to_state = make_rounder(node->shift, format->rounding);
    const srn_word gain = (srn_word)lifted(node->gain, SRN_ARGUMENT_LIFT);
    const srn_word keep = (srn_word)lifted(node->keep, state_alignment(format));
    const srn_word blend = (srn_word)lifted(node->blend, activation_alignment(format));
    for (int i = 0; i < count; i++)
        activation[i] = (table_tanh(rounded(product(gain, s[i]), to_argument)) + lift) >> halving;
    int64_t clipped = 0;
    for (int i = 0; i < count; i++) {
        srn_word clips = 0;
        exact sum = product(keep, xi[i]) + product(blend, activation[i]);
        xi[i] = saturated(rounded(sum, to_state), max, &clips);
        clipped += clips != 0;
    }
    return (int)clipped;
}

#endif
