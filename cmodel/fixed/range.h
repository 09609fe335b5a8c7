// The ends of a two's complement word of 1 to 64 bits.
#ifndef SRN_FIXED_RANGE_H
#define SRN_FIXED_RANGE_H

#include "srn/fixed.h"

static inline srn_word word_max(int bits) {
    return (srn_word)((UINT64_C(1) << (bits - 1)) - 1);
}
static inline srn_word word_min(int bits) {
    return -word_max(bits) - 1;
}

#endif
