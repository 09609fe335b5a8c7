// The analogue model: what happens to a vector at each of the three taps.
#ifndef SRN_ANALOGUE_H
#define SRN_ANALOGUE_H

#include "srn/fixed.h"

typedef enum { SRN_TAP_DRIVE, SRN_TAP_STATE, SRN_TAP_OUTPUT, SRN_TAP_COUNT } srn_tap;

// v' = v (1 + multiplicative n1[i] + multiplicative_correlated n2)
//      + full_scale (additive n3[i] + additive_correlated n4)
// Each n is a standard normal sample, new at every step. All neurons share a correlated one.
typedef struct {
    double full_scale; // in the units of the values: LSBs, for words
    double additive, additive_correlated;
    double multiplicative, multiplicative_correlated;
} srn_tap_noise;

// Plain data. All zeros is the ideal circuit.
typedef struct {
    uint32_t seed;
    srn_tap_noise tap[SRN_TAP_COUNT];
} srn_analogue_settings;

typedef struct srn_analogue srn_analogue;

// Starts as the ideal circuit.
srn_analogue *srn_analogue_create(int neurons, srn_error *error);
void srn_analogue_destroy(srn_analogue *analogue);
bool srn_analogue_configure(srn_analogue *analogue, const srn_analogue_settings *settings,
                            srn_error *error);

// Whether the tap can change a value.
bool srn_analogue_is_active(const srn_analogue *analogue, srn_tap tap);

// Call one of these once for each tap and step, on one value for each neuron. Words are rounded to
// nearest even and saturated to `bits` bits; the number that clipped is returned.
void srn_analogue_apply(srn_analogue *analogue, srn_tap tap, uint32_t step, double *values);
int srn_analogue_apply_words(srn_analogue *analogue, srn_tap tap, uint32_t step, int bits,
                             srn_word *words);

#endif
