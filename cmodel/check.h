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

static inline bool check_lstm_format(int bits, srn_rounding rounding, srn_error *error) {
    return srn_check_range("bits", bits, SRN_LSTM_MIN_BITS, SRN_LSTM_MAX_BITS, error) &&
           srn_check_range("rounding", rounding, SRN_ROUND_EVEN, SRN_ROUND_TRUNCATE, error);
}

#endif
