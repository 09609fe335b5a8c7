// Each source on each tap has a stream of its own, so switching one on leaves the others as they
// were.
#ifndef SRN_ANALOGUE_STREAMS_H
#define SRN_ANALOGUE_STREAMS_H

#include "srn/analogue.h"
#include "srn/noise.h"

typedef enum {
    ADDITIVE,
    ADDITIVE_CORRELATED,
    MULTIPLICATIVE,
    MULTIPLICATIVE_CORRELATED,
    SHAPED,
    RIPPLE_PHASE,
    JITTER,
    FLICKER = 0x10, // and one more for each octave

    FIRST_OF_THE_CHIP = 0x40,
    GAIN = FIRST_OF_THE_CHIP,
    OFFSET,
    STUCK,
    BOW,
    CODE_WIDTH,
    WEIGHT_ERROR,
    WEIGHT_DRIFT,
    SPREAD,
} noise_source;

static const double SIGMA_UNIT = 1.0 / (1 << SRN_GAUSS_FRACTION_BITS);

static inline srn_noise_address address_of(const srn_analogue_settings *settings, srn_tap tap,
                                           noise_source source, uint32_t step) {
    enum { STREAMS_PER_TAP = 0x100 };
    return (srn_noise_address){
        .seed = source >= FIRST_OF_THE_CHIP ? settings->chip_seed : settings->seed,
        .stream = SRN_STREAM_ANALOGUE + STREAMS_PER_TAP * (uint32_t)tap + source,
        .step = step};
}

static inline double normal_at(srn_noise_address address, int neuron) {
    return SIGMA_UNIT * srn_gauss_from_bits(srn_noise_bits(address, (uint16_t)neuron));
}

// From 0 up to 1.
static inline double uniform_at(srn_noise_address address, int neuron) {
    return (double)(srn_noise_bits(address, (uint16_t)neuron) >> 11) * 0x1p-53;
}

#endif
