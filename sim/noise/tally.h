// The sums that a generator is judged by. Samples are noise words: SRN_GAUSS_FRACTION_BITS of their
// SRN_GAUSS_BITS lie below the binary point.
#ifndef SRN_SIM_NOISE_TALLY_H
#define SRN_SIM_NOISE_TALLY_H

#include "signal/welch.h"
#include "srn/srn.h"

enum { NOISE_CODES = 1 << SRN_GAUSS_BITS, NOISE_SEGMENT = 1024, NEAREST_LAGS = 4 };

// Pairs of samples that should be independent.
typedef enum {
    PAIR_STEPS,                                // 1 to NEAREST_LAGS apart
    PAIR_NEURONS = PAIR_STEPS + NEAREST_LAGS,  // likewise
    PAIR_RISING = PAIR_NEURONS + NEAREST_LAGS, // the next neuron at the next step
    PAIR_FALLING,                              // the one before it
    PAIR_STEP_SIZES,                           // their squares
    PAIR_NEURON_SIZES,
    PAIR_STREAMS, // the rest come from a second source
    PAIR_SEEDS,
    PAIR_SUBSTEPS,
    PAIR_COUNT
} noise_pair;

typedef struct {
    uint64_t samples, *histogram; // from the most negative word
    struct {
        double sum, count; // of products, each of variance 1
    } pair[PAIR_COUNT];
    welch *spectrum; // along the steps
    GArray *scratch;
} noise_tally;

noise_tally *tally_create(void);
void tally_free(noise_tally *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(noise_tally, tally_free)

// A row of `neurons` words for each step. No pair spans two calls.
void tally_add(noise_tally *self, int steps, int neurons, const int32_t *words);
void tally_add_pairs(noise_tally *self, noise_pair pair, long count, const int32_t *words,
                     const int32_t *others);
void tally_merge(noise_tally *self, const noise_tally *more);

#endif
