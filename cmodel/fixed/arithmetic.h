// Round and saturate, without branches, for exact sums of SRN_SUM_BITS bits. Every kernel changes a
// value through these alone.
#ifndef SRN_FIXED_ARITHMETIC_H
#define SRN_FIXED_ARITHMETIC_H

#include "fixed/range.h"

#if SRN_SUM_BITS == 64
typedef int64_t exact;
#else
typedef __int128 exact;
#endif

static inline exact product(srn_word a, srn_word b) {
    return (exact)a * b;
}

// value * 2^bits. C leaves the left shift of a negative number undefined.
static inline exact lifted(exact value, int bits) {
    return value * ((exact)1 << bits);
}

// round(v) = (v + bias + ((v >> shift) & tie_bit)) >> shift
typedef struct {
    exact bias, tie_bit;
    int shift;
} rounder;

// `shift` is at most SRN_SUM_BITS - 2, and a value's size is at most 2^(SRN_SUM_BITS - 2).
static inline rounder make_rounder(int shift, srn_rounding rounding) {
    if (shift == 0 || rounding == SRN_ROUND_TRUNCATE)
        return (rounder){.shift = shift};
    exact tie_bit = rounding == SRN_ROUND_EVEN;
    return (rounder){((exact)1 << (shift - 1)) - tie_bit, tie_bit, shift};
}

static inline exact rounded(exact value, rounder by) {
    return (value + by.bias + ((value >> by.shift) & by.tie_bit)) >> by.shift;
}

// `max` is word_max() of the width. `clips` becomes nonzero if the value does not fit.
static inline srn_word saturated(exact value, srn_word max, srn_word *clips) {
    exact limited = value > max ? max : value;
    limited = limited < ~max ? ~max : limited;
#if SRN_SUM_BITS == 64
    *clips |= limited ^ value;
#else
    *clips |= limited != value;
#endif
    return (srn_word)limited;
}

#endif
