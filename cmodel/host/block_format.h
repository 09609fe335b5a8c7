// Coefficients that share a shift: word = value * 2^shift.
#ifndef SRN_HOST_BLOCK_FORMAT_H
#define SRN_HOST_BLOCK_FORMAT_H

#include <math.h>

#include "fixed/range.h"

typedef struct {
    const char *name;       // of the coefficients, for messages
    const char *width_name; // of their format parameter
    int bits;
    int shift;
} block_format;

// Picks the largest shift at which `largest` still fits.
static inline bool choose_shift(block_format *block, double largest, srn_error *error) {
    int exponent = -SRN_MAX_SHIFT;
    if (largest > 0)
        frexp(largest, &exponent);
    block->shift = block->bits - 1 - exponent;
    if (rint(ldexp(largest, block->shift)) > (double)word_max(block->bits))
        block->shift--;
    if (!isfinite(largest))
        return srn_fail(error, SRN_BAD_INPUT, "%s: a value is not finite", block->name);
    if (block->shift < 0)
        return srn_fail(error, SRN_BAD_INPUT, "%s: too large for %s = %d; it needs %d", block->name,
                        block->width_name, block->bits, block->bits - block->shift);
    if (block->shift > SRN_MAX_SHIFT)
        block->shift = SRN_MAX_SHIFT;
    return true;
}

static inline int32_t word_of(const block_format *block, double value) {
    return (int32_t)srn_saturate(llrint(ldexp(value, block->shift)), block->bits);
}

#endif
