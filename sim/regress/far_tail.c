// Threefry is a cipher, so it can be run backwards from the bits that are wanted. The search is for
// a seed under which the counter that comes out names a neuron and a substep that exist.
#include "regress/far_tail.h"

#include "vectorised.h"

enum { SEEDS_AT_ONCE = 256 };

uint64_t tail_bits(GRand *random, int octave, bool is_negative) {
    const uint64_t high = g_rand_int(random);
    const uint64_t tail = (high << 32 | g_rand_int(random) | 1ULL << 63) >> octave;
    return (uint64_t)is_negative << 63 | tail >> 1;
}

__attribute__((always_inline)) static inline uint64_t counter_of(uint32_t seed, uint64_t bits) {
    static const int rotations[] = {13, 15, 26, 6, 17, 29, 16, 24};
    const uint32_t key[] = {seed, SRN_STREAM_NODE, 0x1bd11bdaU ^ seed ^ SRN_STREAM_NODE};
    uint32_t x0 = (uint32_t)(bits >> 32), x1 = (uint32_t)bits;
#pragma GCC unroll 32
    for (int round = SRN_THREEFRY_ROUNDS; round > 0; round--) {
        if (round % 4 == 0) {
            x0 -= key[round / 4 % 3];
            x1 -= key[(round / 4 + 1) % 3] + (uint32_t)round / 4;
        }
        const int rotation = rotations[(round - 1) % 8];
        x1 ^= x0;
        x1 = x1 >> rotation | x1 << (32 - rotation);
        x0 -= x1;
    }
    return (uint64_t)(x0 - key[0]) << 32 | (x1 - key[1]);
}

VECTORISED static void find_places(uint32_t first_seed, uint64_t bits, uint32_t *place) {
#pragma omp simd
    for (uint32_t i = 0; i < SEEDS_AT_ONCE; i++)
        place[i] = (uint32_t)counter_of(first_seed + i, bits);
}

tail_place tail_find(GRand *random, uint64_t bits, int neurons, int substeps) {
    for (uint32_t first = g_rand_int(random);; first += SEEDS_AT_ONCE) {
        uint32_t place[SEEDS_AT_ONCE];
        find_places(first, bits, place);
        for (uint32_t i = 0; i < SEEDS_AT_ONCE; i++)
            if (place[i] >> 16 < (uint32_t)substeps && (place[i] & 0xffff) < (uint32_t)neurons)
                return (tail_place){{first + i, SRN_STREAM_NODE,
                                     (uint32_t)(counter_of(first + i, bits) >> 32),
                                     (uint16_t)(place[i] >> 16)},
                                    (uint16_t)place[i]};
    }
}
