// The host's random numbers: the model's counter-based generator, read in sequence, so that every
// machine draws the same from a seed.
#ifndef SRN_SIM_DATA_RANDOM_H
#define SRN_SIM_DATA_RANDOM_H

#include "srn/srn.h"

// Each use has a stream of its own, so that changing one setting leaves the other draws alone.
typedef enum {
    DRAW_SERIES,
    DRAW_TEACHER_NOISE,
    DRAW_PATTERN,
    DRAW_WEIGHTS,
    DRAW_BIAS_AND_INPUT,
    DRAW_INITIAL_STATE,
    DRAW_PROBE,
    DRAW_SEARCH,
    DRAW_ORDER,
    DRAW_CONTRAST,
} draw_purpose;

typedef struct {
    srn_noise_address next;
} random_source;

static inline random_source random_start(uint32_t seed, draw_purpose purpose) {
    return (random_source){{.seed = seed, .stream = SRN_STREAM_HOST + purpose}};
}

static inline uint64_t random_bits(random_source *source) {
    uint64_t bits = srn_noise_bits(source->next, 0);
    source->next.step++;
    return bits;
}

// From 0 to limit - 1.
static inline uint64_t random_below(random_source *source, uint64_t limit) {
    return (uint64_t)((unsigned __int128)random_bits(source) * limit >> 64);
}

// From -1 to 1.
static inline double random_uniform(random_source *source) {
    return (double)(random_bits(source) >> 11) * 0x1p-52 - 1;
}

static inline double random_normal(random_source *source) {
    return (double)srn_gauss_from_bits(random_bits(source)) / (1 << SRN_GAUSS_FRACTION_BITS);
}

#endif
