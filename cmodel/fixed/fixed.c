#include "srn/fixed.h"

#include "check.h"
#define SRN_SUM_BITS 128
#include "fixed/arithmetic.h"

srn_format srn_format_default(int state_bits) {
    return (srn_format){
        .state_bits = state_bits,
        .sample_bits = state_bits > SRN_MIN_SAMPLE_BITS ? state_bits : SRN_MIN_SAMPLE_BITS,
        .weight_bits = SRN_DEFAULT_WEIGHT_BITS,
        .constant_bits = SRN_DEFAULT_CONSTANT_BITS,
        .readout_bits = SRN_DEFAULT_READOUT_BITS,
        .rounding = SRN_ROUND_EVEN,
    };
}

static bool check_coefficient_bits(const char *name, int bits, srn_error *error) {
    return srn_check_range(name, bits, SRN_MIN_COEFFICIENT_BITS, SRN_MAX_COEFFICIENT_BITS, error);
}

bool srn_format_check(const srn_format *format, srn_error *error) {
    return srn_check_range("state_bits", format->state_bits, SRN_MIN_STATE_BITS, SRN_MAX_STATE_BITS,
                           error) &&
           srn_check_range("sample_bits", format->sample_bits,
                           srn_format_default(format->state_bits).sample_bits, SRN_MAX_STATE_BITS,
                           error) &&
           check_coefficient_bits("weight_bits", format->weight_bits, error) &&
           check_coefficient_bits("constant_bits", format->constant_bits, error) &&
           check_coefficient_bits("readout_bits", format->readout_bits, error) &&
           srn_check_range("integer_bits", format->integer_bits, 0, format->state_bits - 2,
                           error) &&
           srn_check_range("rounding", format->rounding, SRN_ROUND_EVEN, SRN_ROUND_TRUNCATE, error);
}

srn_word srn_round(int64_t value, int shift, srn_rounding rounding) {
    return (srn_word)rounded(value, make_rounder(shift, rounding));
}

srn_word srn_saturate(int64_t value, int bits) {
    srn_word clips = 0;
    return saturated(value, word_max(bits), &clips);
}
