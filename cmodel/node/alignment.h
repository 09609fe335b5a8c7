// The left shifts that give a sigmoid's state and its activation the same binary point.
#ifndef SRN_NODE_ALIGNMENT_H
#define SRN_NODE_ALIGNMENT_H

#include "srn/fixed.h"

static inline int state_alignment(const srn_format *format) {
    int gap = SRN_TANH_FRACTION_BITS - srn_fraction_bits(format);
    return gap > 0 ? gap : 0;
}

static inline int activation_alignment(const srn_format *format) {
    return srn_fraction_bits(format) + state_alignment(format) - SRN_TANH_FRACTION_BITS;
}

#endif
