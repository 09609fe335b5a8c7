// One substep of d xi/dt = alpha xi - beta xi^3 + s + D sigma:
//   slope(z)  = linear z - cubic z^3 + gain s
//   predictor = xi + kick + slope(xi)                               Euler stops here
//   xi'       = xi + kick + (slope(xi) + slope(predictor)) / 2      Heun
#ifndef SRN_NODE_SR_NODE_H
#define SRN_NODE_SR_NODE_H

#include "fixed/arithmetic.h"
#include "srn/node.h"

// The slope without its drive term.
static inline exact sr_force(srn_sr_node node, srn_word z, rounder to_state, srn_word max,
                             srn_word *clips) {
    srn_word square = saturated(rounded(product(z, z), to_state), max, clips);
    // The square is from 0 to just below 1, so the cube cannot clip.
    srn_word cube = (srn_word)rounded(product(square, z), to_state);
    return product(node.linear, z) - product(node.cubic, cube);
}

// Inlined with a constant `method`, so that each method gets a loop with no branch in it.
__attribute__((always_inline)) static inline int
sr_pass_by(srn_method method, srn_sr_node node, const srn_format *format, int count,
           const srn_word *restrict s, const int32_t *restrict sigma, srn_word *restrict predictor,
           srn_word *restrict xi) {
    const srn_word max = word_max(format->state_bits);
    const rounder to_state = make_rounder(format->state_bits - 1, format->rounding);
    const rounder to_kick = make_rounder(node.noise_shift, format->rounding);
    const rounder whole = make_rounder(node.shift, format->rounding);
    const rounder half = make_rounder(node.shift + 1, format->rounding);
    const srn_word noise = (srn_word)lifted(node.noise, SRN_KICK_LIFT);
    int64_t clipped = 0;
    for (int i = 0; i < count; i++) {
        srn_word clips = 0;
        srn_word start = xi[i] + saturated(rounded(product(noise, sigma[i]), to_kick), max, &clips);
        exact drive = product(node.gain, s[i]);
        exact first = sr_force(node, xi[i], to_state, max, &clips) + drive;
        srn_word next = saturated(start + rounded(first, whole), max, &clips);
        predictor[i] = next;
        if (method == SRN_HEUN) {
            exact second = sr_force(node, next, to_state, max, &clips) + drive;
            next = saturated(start + rounded(first + second, half), max, &clips);
        }
        xi[i] = next;
        clipped += clips != 0;
    }
    return (int)clipped;
}

static int sr_pass(const srn_sr_node *node, const srn_format *format, int count,
                   const srn_word *restrict s, const int32_t *restrict sigma,
                   srn_word *restrict predictor, srn_word *restrict xi) {
    if (node->method == SRN_HEUN)
        return sr_pass_by(SRN_HEUN, *node, format, count, s, sigma, predictor, xi);
    return sr_pass_by(SRN_EULER, *node, format, count, s, sigma, predictor, xi);
}

#endif
