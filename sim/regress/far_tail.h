// Addresses at which the noise generator reaches its far tails, which chance never would.
#ifndef SRN_SIM_REGRESS_FAR_TAIL_H
#define SRN_SIM_REGRESS_FAR_TAIL_H

#include <glib.h>

#include "srn/srn.h"

enum { TAIL_OCTAVES = 64, TAIL_LEAST_PLACES = 256 };

typedef struct {
    srn_noise_address address;
    uint16_t neuron;
} tail_place;

// 64 bits whose tail probability lies in that octave, counted from one half.
uint64_t tail_bits(GRand *random, int octave, bool is_negative);

// Where the nodes' stream gives `bits`, within that many neurons and substeps. It tries
// 2^32 / (neurons * substeps) seeds on average, so that product must be at least TAIL_LEAST_PLACES.
tail_place tail_find(GRand *random, uint64_t bits, int neurons, int substeps);

#endif
