// Argument checks that name the argument and its range.
#ifndef SRN_CHECK_H
#define SRN_CHECK_H

#include "fixed/range.h"

bool srn_check_range(const char *name, int64_t value, int64_t low, int64_t high, srn_error *error);

static inline bool srn_check_real(const char *name, double value, double low, double high,
                                  srn_error *error) {
    return (value >= low && value <= high) ||
           srn_fail(error, SRN_BAD_INPUT, "%s is %g; it must be from %g to %g", name, value, low,
                    high);
}

static inline bool check_word(const char *name, int64_t value, int bits, srn_error *error) {
    return srn_check_range(name, value, word_min(bits), word_max(bits), error);
}

static inline bool check_shift(const char *name, int shift, srn_error *error) {
    return srn_check_range(name, shift, 0, SRN_MAX_SHIFT, error);
}

#endif
