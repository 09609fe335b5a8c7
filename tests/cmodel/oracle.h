// docs/numerics.md in GMP's exact integers. It shares no arithmetic with the model.
#ifndef SRN_TESTS_CMODEL_ORACLE_H
#define SRN_TESTS_CMODEL_ORACLE_H

#include <gmp.h>

#include "srn/srn.h"

// In place, by division with a remainder.
void oracle_round(mpz_t value, int shift, srn_rounding rounding);
// Sets `clips` if the value does not fit.
srn_word oracle_saturate(const mpz_t value, int bits, bool *clips);

int32_t oracle_gauss(uint64_t bits);

typedef struct {
    const srn_network *network;
    const srn_readout *readout;
    srn_word *s, *xi, *x, y[SRN_MAX_CHANNELS];
    uint32_t step;
    srn_saturations saturations;
} oracle;

oracle oracle_load(const srn_network *network, const srn_readout *readout);
void oracle_step(oracle *self, const srn_word *u, const srn_word *teacher);
void oracle_free(oracle *self);

#endif
