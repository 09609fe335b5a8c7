// xi' = keep xi + blend f(gain s), where f is tanh, or the logistic (1 + tanh(s / 2)) / 2.
#ifndef SRN_NODE_SIGMOID_NODE_H
#define SRN_NODE_SIGMOID_NODE_H

#include "fixed/arithmetic.h"
#include "kernel/lookup.h"
#include "node/alignment.h"
#include "srn/node.h"

extern const uint64_t srn_tanh_table[1 << SRN_TANH_SEGMENT_BITS];

enum { TANH_LARGEST_SIZE = (1 << (SRN_TANH_SEGMENT_BITS + SRN_TANH_OFFSET_BITS)) - 1 };

static inline lanes field_of(lanes entry, int low_bit, int bits) {
    return shifted_down(entry, by_bits(low_bit)) & (((srn_word)1 << bits) - 1);
}

static inline lanes size_of(lanes argument) {
    return (lanes)greater(argument, -argument);
}

// tanh(size) = base + (slope - bend * offset) * offset
static inline lanes table_tanh(lanes argument, lanes entry) {
    const shifts unit = by_bits(SRN_TANH_OFFSET_BITS);
    const lanes offset = field_of(size_of(argument), 0, SRN_TANH_OFFSET_BITS);
    const lanes bend = field_of(entry, 0, SRN_TANH_BEND_BITS);
    const lanes slope = field_of(entry, SRN_TANH_BEND_BITS, SRN_TANH_SLOPE_BITS);
    const lanes base =
        field_of(entry, SRN_TANH_BEND_BITS + SRN_TANH_SLOPE_BITS, SRN_TANH_BASE_BITS);
    const lanes chord = slope - (lanes)shifted_down(short_product(bend, offset), unit);
    const lanes magnitude = base + (lanes)shifted_down(short_product(chord, offset), unit);
    const lanes sign = -((argument < 0) & 1);
    return (magnitude ^ sign) - sign;
}

static int sigmoid_pass(const srn_sigmoid_node *node, const srn_format *format, int count,
                        const srn_word *restrict s, srn_word *restrict activation,
                        srn_word *restrict xi) {
    enum { CHUNK = 256 };
    const lanes max = spread(word_max(format->state_bits));
    const int halving = node->curve == SRN_LOGISTIC;
    const srn_word lift = (srn_word)halving << SRN_TANH_FRACTION_BITS;
    const rounder to_argument = make_rounder(node->gain_shift + halving, format->rounding);
    const rounder to_state = make_rounder(node->shift, format->rounding);
    const lanes gain = spread(node->gain * ((srn_word)1 << SRN_ARGUMENT_LIFT));
    const lanes keep = spread(node->keep), blend = spread(node->blend);
    const lanes largest = spread(TANH_LARGEST_SIZE);
    const int keep_lift = state_alignment(format), blend_lift = activation_alignment(format);
    int clipped = 0;
    srn_word argument[CHUNK], entry[CHUNK];
    for (int first = 0; first < count; first += CHUNK) {
        const int length = count - first < CHUNK ? count - first : CHUNK;
        int filled = 0;
        for (; filled < length; filled += LANES) {
            const unlimited whole = rounded(product(gain, load(s + first + filled)), to_argument);
            const lanes limited = (lanes)greater(lesser(whole, largest), -largest);
            store(argument + filled, limited);
            store(entry + filled,
                  field_of(size_of(limited), SRN_TANH_OFFSET_BITS, SRN_TANH_SEGMENT_BITS));
        }
#pragma GCC unroll 8
        for (int k = 0; k < filled; k++)
            entry[k] = (srn_word)srn_tanh_table[one_by_one(entry[k])];
        for (int i = first, k = 0; k < length; i += LANES, k += LANES) {
            const lanes curve = table_tanh(load(argument + k), load(entry + k)) + lift;
            const lanes value = (lanes)shifted_down(curve, by_bits(halving));
            const exact sum = plus(lifted(product(keep, load(xi + i)), keep_lift),
                                   lifted(product(blend, value), blend_lift));
            lanes clips = {0};
            store(activation + i, value);
            store(xi + i, saturated(rounded(sum, to_state), max, &clips));
            clipped += count_set(clips, count - i);
        }
    }
    return clipped;
}

#endif
