// Round and saturate, for exact sums of SRN_SUM_BITS bits. Every kernel changes a value through
// these alone.
#ifndef SRN_FIXED_ARITHMETIC_H
#define SRN_FIXED_ARITHMETIC_H

#include "fixed/range.h"
#include "kernel/lanes.h"

// round(v) = (v + bias + ((v >> shift) & tie_bit)) >> shift
typedef struct {
    exact bias;
    lanes tie_bit;
    shifts shift;
} rounder;

// `shift` is at most SRN_SUM_BITS - 2, and a value's size is at most 2^(SRN_SUM_BITS - 2).
static inline rounder make_rounder(int shift, srn_rounding rounding) {
    rounder by = {.shift = (shifts){0} + shift};
    if (shift > 0 && rounding != SRN_ROUND_TRUNCATE) {
        by.tie_bit = spread(rounding == SRN_ROUND_EVEN);
        by.bias = lifted(spread(1), shift - 1) - by.tie_bit;
    }
    return by;
}

static inline exact rounded(exact value, rounder by) {
    const lanes odd = (lanes)shifted_down(value, by.shift) & by.tie_bit;
    return shifted_down(value + by.bias + odd, by.shift);
}

// The same where the value plus half a unit fits 32 bits, so that twice as many fill a vector.
typedef struct {
    int32_t bias, tie_bit, shift;
} narrow_rounder;

static inline narrow_rounder make_narrow_rounder(int shift, srn_rounding rounding) {
    const rounder by = make_rounder(shift, rounding);
    return (narrow_rounder){(int32_t)LANE(by.bias, 0), (int32_t)LANE(by.tie_bit, 0), shift};
}

static inline int32_t narrow_rounded(int32_t value, narrow_rounder by) {
    return (value + by.bias + (value >> by.shift & by.tie_bit)) >> by.shift;
}

// `max` is word_max() of the width. `clips` becomes nonzero if the value does not fit.
static inline lanes saturated(exact value, lanes max, lanes *clips) {
#if SRN_SUM_BITS == 64
    const exact limited = greater(lesser(value, max), ~max);
    *clips |= limited ^ value;
    return limited;
#else
    // Clipping is rare, and 128-bit comparisons are slow.
    const lanes low = (lanes)value;
    if (__builtin_expect(low == value && low <= max && low >= ~max, 1))
        return low;
    *clips = 1;
    return value < 0 ? ~max : max;
#endif
}

#endif
