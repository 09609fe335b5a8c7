// Words to doubles and back, in a form that every vector unit has.
#ifndef SRN_FIXED_CONVERT_H
#define SRN_FIXED_CONVERT_H

#include <string.h>

#include "fixed/range.h"

static inline uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double double_of(uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// Doubles near this have a spacing of 1, so their low bits are an integer of size below 2^51.
static const double UNIT_SPACING = 0x1.8p52;

static inline double real_of_word(srn_word word) {
    return double_of(bits_of(UNIT_SPACING) + (uint64_t)word) - UNIT_SPACING;
}

// Ties go to even.
static inline srn_word nearest_word(double value) {
    return (srn_word)(bits_of(value + UNIT_SPACING) - bits_of(UNIT_SPACING));
}

static inline double within(double value, double low, double high) {
    value = value < high ? value : high;
    return value > low ? value : low;
}

static inline double clamped(double value, double limit) {
    return within(value, -limit, limit);
}

static inline void words_to_reals(int count, const srn_word *restrict words, double unit,
                                  double *restrict values) {
    for (int i = 0; i < count; i++)
        values[i] = real_of_word(words[i]) * unit;
}

static inline int reals_to_words(int count, const double *restrict values, double per_unit,
                                 int bits, srn_word *restrict words) {
    const srn_word max = word_max(bits);
    int64_t clipped = 0;
    for (int i = 0; i < count; i++) {
        srn_word word = nearest_word(clamped(values[i] * per_unit, 0x1p50));
        srn_word limited = word > max ? max : word;
        limited = limited < ~max ? ~max : limited;
        clipped += limited != word;
        words[i] = limited;
    }
    return (int)clipped;
}

#endif
