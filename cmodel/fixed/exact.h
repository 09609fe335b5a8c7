// Exact sums of products, of SRN_SUM_BITS bits in each lane.
#ifndef SRN_FIXED_EXACT_H
#define SRN_FIXED_EXACT_H

#include "fixed/convert.h"
#include "kernel/lanes.h"

#define SUMS_ARE_ESTIMATED (SRN_SUM_BITS == 128 && LANES > 1)

#if !SUMS_ARE_ESTIMATED
typedef unlimited exact;

static inline exact product(lanes a, lanes b) {
    return short_product((exact)a, b);
}
static inline exact plus(exact a, exact b) {
    return a + b;
}
static inline exact minus(exact a, exact b) {
    return a - b;
}
// value * 2^bits
static inline exact lifted(exact value, int bits) {
    return shifted_up(value, by_bits(bits));
}

static inline __int128 sum_of_lanes(exact value) {
    __typeof__(LANE(value, 0)) sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += LANE(value, lane);
    return sum;
}

// An array of sums has room for `length` of 128 bits.
static inline void store_sums(void *sums, int length, int first, exact value) {
    (void)length;
    memcpy((exact *)sums + first / LANES, &value, sizeof value);
}

static inline exact gathered_sums(const void *sums, int length, const uint16_t *place) {
    (void)length;
    return LANES > 1 ? gathered(sums, place) : ((const exact *)sums)[*place];
}

#else
// No vector unit has 128-bit lanes. So a sum is held modulo 2^64, beside an estimate that tells
// which multiple of 2^64 is missing. The longest sums have 2^14 terms of up to 2^78, and their
// estimates are within 2^14 * 2^-53 * 2^92 = 2^53.
typedef struct {
    patterns low;
    reals estimate;
} exact;

// For sizes below 2^51.
static inline reals reals_of(lanes words) {
#ifdef __AVX512DQ__
    return __builtin_convertvector(words, reals);
#else
    return (reals)((patterns)words + bits_of(UNIT_SPACING)) - UNIT_SPACING;
#endif
}

static inline lanes nearest_words(reals values) {
    return (lanes)((patterns)(values + UNIT_SPACING) - bits_of(UNIT_SPACING));
}

static inline exact product(lanes a, lanes b) {
    return (exact){(patterns)a * (patterns)b, reals_of(a) * reals_of(b)};
}
static inline exact plus(exact a, exact b) {
    return (exact){a.low + b.low, a.estimate + b.estimate};
}
static inline exact minus(exact a, exact b) {
    return (exact){a.low - b.low, a.estimate - b.estimate};
}
static inline exact lifted(exact value, int bits) {
    return (exact){value.low << bits, value.estimate * (double)((int64_t)1 << bits)};
}

// A sum is exactly high 2^cut + rest, with |rest| below 2^cut. The cut is from LEAST_CUT to 62.
enum { LEAST_CUT = 56 };
typedef struct {
    lanes high, rest;
} parted;

static inline parted parted_at(exact value, int cut) {
    const lanes high =
        nearest_words(value.estimate * double_of(bits_of(1) - ((uint64_t)cut << 52)));
    return (parted){high, (lanes)(value.low - (patterns)shifted_up(high, by_bits(cut)))};
}

static inline __int128 sum_of_lanes(exact value) {
    const parted parts = parted_at(value, LEAST_CUT);
    int64_t high = 0, rest = 0;
    for (int lane = 0; lane < LANES; lane++) {
        high += parts.high[lane];
        rest += parts.rest[lane];
    }
    return high * ((__int128)1 << LEAST_CUT) + rest;
}

static inline void store_sums(void *sums, int length, int first, exact value) {
    store((srn_word *)sums + first, (lanes)value.low);
    store_reals((double *)sums + length + first, value.estimate);
}

static inline exact gathered_sums(const void *sums, int length, const uint16_t *place) {
    return (exact){(patterns)gathered(sums, place),
                   gathered_reals((const double *)sums + length, place)};
}
#endif

#endif
