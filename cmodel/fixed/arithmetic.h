// Round and saturate, for exact sums of SRN_SUM_BITS bits. Every kernel changes a value through
// these alone.
#ifndef SRN_FIXED_ARITHMETIC_H
#define SRN_FIXED_ARITHMETIC_H

#include "fixed/exact.h"
#include "fixed/range.h"

// round(v) = (v + bias + ((v >> shift) & tie_bit)) >> shift
typedef struct {
    unlimited bias;
    lanes tie_bit;
    shifts shift;
    int bits;
} rounder;

// `shift` is at most SRN_SUM_BITS - 2, and a value's size is at most 2^(SRN_SUM_BITS - 2). In
// vectors, `shift` is at most 61.
static inline rounder make_rounder(int shift, srn_rounding rounding) {
    rounder by = {.shift = by_bits(shift), .bits = shift};
    if (shift > 0 && rounding != SRN_ROUND_TRUNCATE) {
        by.tie_bit = spread(rounding == SRN_ROUND_EVEN);
        by.bias = shifted_up(spread(1), by_bits(shift - 1)) - by.tie_bit;
    }
    return by;
}

static inline unlimited rounded_whole(unlimited value, rounder by) {
    const lanes odd = (lanes)shifted_down(value, by.shift) & by.tie_bit;
    return shifted_down(value + by.bias + odd, by.shift);
}

// A result of size 2^60 or more may be any other of that size and sign, as no word holds either.
static inline unlimited rounded(exact value, rounder by) {
#if SUMS_ARE_ESTIMATED
    // The high part counts an even number of units, so the rest alone decides a tie.
    const int cut = by.bits < LEAST_CUT ? LEAST_CUT : by.bits + 1;
    const parted parts = parted_at(value, cut);
    const lanes limit = spread((srn_word)1 << (61 - (cut - by.bits)));
    return shifted_up(greater(lesser(parts.high, limit), -limit), by_bits(cut - by.bits)) +
           rounded_whole(parts.rest, by);
#else
    return rounded_whole(value, by);
#endif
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
static inline lanes saturated(unlimited value, lanes max, lanes *clips) {
#if SRN_SUM_BITS == 64 || LANES > 1
    const lanes limited = greater(lesser(value, max), ~max);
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
