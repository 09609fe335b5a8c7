// The exact sum of weight[i] x[i].
#ifndef SRN_RESERVOIR_READOUT_H
#define SRN_RESERVOIR_READOUT_H

#include "fixed/arithmetic.h"

// It can need 77 bits even for 32-bit words. So for 64-bit sums each weight is taken in two halves.
static __int128 readout_sum(int count, const srn_word *restrict weight,
                            const srn_word *restrict x) {
    enum { LOW_BITS = SRN_SUM_BITS == 64 ? SRN_MAX_COEFFICIENT_BITS / 2 : 0 };
    exact high = {0}, low = {0};
    for (int i = 0; i < count; i += LANES) {
        const lanes whole = load(weight + i);
        high = plus(high, product((lanes)shifted_down(whole, by_bits(LOW_BITS)), load(x + i)));
        if (LOW_BITS > 0)
            low = plus(low, product(whole & ((1 << LOW_BITS) - 1), load(x + i)));
    }
    return sum_of_lanes(high) * (1 << LOW_BITS) + sum_of_lanes(low);
}

#endif
