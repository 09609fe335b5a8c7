// The exact sum of weight[i] x[i]. It can need 77 bits even for 32-bit words, so each weight is
// taken in two halves, whose sums fit 64.
#ifndef SRN_RESERVOIR_READOUT_H
#define SRN_RESERVOIR_READOUT_H

#include "fixed/arithmetic.h"

static __int128 readout_sum(int count, const srn_word *restrict weight,
                            const srn_word *restrict x) {
    enum { HALF = SRN_MAX_COEFFICIENT_BITS / 2 };
    exact high = {0}, low = {0};
    for (int i = 0; i < count; i += LANES) {
        const lanes whole = load(weight + i);
        high += product((lanes)shifted_down(whole, (shifts){0} + HALF), load(x + i));
        low += product(whole & ((1 << HALF) - 1), load(x + i));
    }
    return (__int128)sum_of_lanes(high) * (1 << HALF) + sum_of_lanes(low);
}

#endif
