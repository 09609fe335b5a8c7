// Word formats, and the two operations that can change a value.
#ifndef SRN_FIXED_H
#define SRN_FIXED_H

#include <stdint.h>

#include "srn/constants.h"
#include "srn/error.h"

// A two's complement word of any width, sign-extended.
typedef int64_t srn_word;

// The real value of a full input or output word.
enum { SRN_SAMPLE_SPAN = 1 << (SRN_SAMPLE_INTEGER_BITS - 1) };

typedef enum { SRN_ROUND_EVEN, SRN_ROUND_HALF_UP, SRN_ROUND_TRUNCATE } srn_rounding;

// The compile-time parameters of a datapath. Their limits are in constants.h.
typedef struct {
    int state_bits;    // xi, x and s
    int sample_bits;   // u and y; at least state_bits
    int weight_bits;   // drive weights
    int constant_bits; // node constants
    int readout_bits;  // readout weights
    srn_rounding rounding;
    int integer_bits; // of a state, between its sign and its binary point; 0 in srn_core
} srn_format;

// The bits of a state below its binary point.
static inline int srn_fraction_bits(const srn_format *format) {
    return format->state_bits - 1 - format->integer_bits;
}

// The default format for a state width.
srn_format srn_format_default(int state_bits);
bool srn_format_check(const srn_format *format, srn_error *error);

// value / 2^shift, made whole. Any value; shift from 0 to 126.
srn_word srn_round(int64_t value, int shift, srn_rounding rounding);

// The nearest value that `bits` bits hold. Any value; bits from 1 to 64.
srn_word srn_saturate(int64_t value, int bits);

#endif
