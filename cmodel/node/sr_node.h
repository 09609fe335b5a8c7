// One substep of d xi/dt = alpha xi - beta xi^3 + s + D sigma:
//   slope(z)  = linear z - cubic z^3 + gain s
//   predictor = xi + kick + slope(xi)                               Euler stops here
//   xi'       = xi + kick + (slope(xi) + slope(predictor)) / 2      Heun
#ifndef SRN_NODE_SR_NODE_H
#define SRN_NODE_SR_NODE_H

#include "fixed/arithmetic.h"
#include "srn/node.h"

typedef struct {
    lanes linear, cubic, max;
    rounder to_state;
} sr_well;

// The slope without its drive term.
static inline exact sr_force(const sr_well *well, lanes z, lanes *clips) {
    const lanes square = saturated(rounded(product(z, z), well->to_state), well->max, clips);
    const unlimited whole = rounded(product(square, z), well->to_state);
    // The cube can clip only in a format with integer bits, which has the wide sums.
    const lanes cube = SRN_SUM_BITS == 64 ? (lanes)whole : saturated(whole, well->max, clips);
    return minus(product(well->linear, z), product(well->cubic, cube));
}

// The two stages are loops of their own, short enough for the processor to overlap their chains.
static int sr_pass(const srn_sr_node *node, const srn_format *format, int count,
                   const srn_word *restrict s, const int32_t *restrict sigma,
                   srn_word *restrict predictor, srn_word *restrict xi) {
    enum { CHUNK = 32 };
    const lanes max = spread(word_max(format->state_bits));
    const sr_well well = {spread(node->linear), spread(node->cubic), max,
                          make_rounder(srn_fraction_bits(format), format->rounding)};
    const lanes gain = spread(node->gain), noise = spread(node->noise);
    const rounder to_kick = make_rounder(node->noise_shift, format->rounding);
    const rounder whole = make_rounder(node->shift, format->rounding);
    const rounder half = make_rounder(node->shift + 1, format->rounding);
    const bool corrects = node->method == SRN_HEUN;
    int clipped = 0;
    lanes start[CHUNK], clips[CHUNK];
    exact known[CHUNK]; // slope(xi), and the drive term of slope(predictor)
    for (int first = 0; first < count; first += CHUNK * LANES) {
        const int end = count < first + CHUNK * LANES ? count : first + CHUNK * LANES;
        for (int i = first, k = 0; i < end; i += LANES, k++) {
            lanes clip = {0};
            const exact kick = lifted(product(noise, widened(sigma + i)), SRN_KICK_LIFT);
            const exact drive = product(gain, load(s + i));
            const exact slope = plus(sr_force(&well, load(xi + i), &clip), drive);
            start[k] = load(xi + i) + saturated(rounded(kick, to_kick), max, &clip);
            store(predictor + i, saturated(start[k] + rounded(slope, whole), max, &clip));
            known[k] = plus(slope, drive);
            clips[k] = clip;
        }
        for (int i = first, k = 0; i < end; i += LANES, k++) {
            lanes next = load(predictor + i), clip = clips[k];
            if (corrects) {
                const exact slopes = plus(known[k], sr_force(&well, next, &clip));
                next = saturated(start[k] + rounded(slopes, half), max, &clip);
            }
            store(xi + i, next);
            clipped += count_set(clip, count - i);
        }
    }
    return clipped;
}

#endif
