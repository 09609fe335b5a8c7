// The noise generator: Threefry, then the inverse normal CDF by table.
#ifndef SRN_NOISE_GAUSS_H
#define SRN_NOISE_GAUSS_H

#include <Random123/threefry.h>

#include "fixed/convert.h"
#include "kernel/lookup.h"
#include "srn/noise.h"

extern const uint32_t srn_gauss_table[64 << SRN_GAUSS_SEGMENT_BITS];

static inline threefry2x32_ctr_t threefry_at(srn_noise_address address, uint32_t neuron) {
    threefry2x32_key_t key = {{address.seed, address.stream}};
    threefry2x32_ctr_t counter = {{address.step, (uint32_t)address.substep << 16 | neuron}};
    return threefry2x32_R(SRN_THREEFRY_ROUNDS, counter, key);
}

// The fields {63 - octave, segment, offset} of the tail probability. Few vector units count leading
// zeros, but a double holds the same fields: so convert the tail, cut to the 52 bits that fit.
static inline uint32_t gauss_position(uint32_t r0, uint32_t r1) {
    enum { CUT = 12, KEPT = SRN_GAUSS_SEGMENT_BITS + SRN_GAUSS_OFFSET_BITS };
    uint64_t tail = (uint64_t)r0 << 33 | (uint64_t)r1 << 1 | 1;
    uint64_t is_long = -(uint64_t)(tail >> 52 != 0);
    uint64_t fitted = (tail >> CUT & is_long) | (tail & ~is_long);
    uint64_t real = bits_of(double_of(bits_of(0x1p52) | fitted) - 0x1p52);
    return (uint32_t)((real - bits_of(1.0) + ((uint64_t)CUT << 52 & is_long)) >> (52 - KEPT));
}

static inline uint32_t gauss_index(uint32_t position) {
    return position >> SRN_GAUSS_OFFSET_BITS ^ 63U << SRN_GAUSS_SEGMENT_BITS;
}

// magnitude = base - slope * offset, rounded half up
static inline int32_t gauss_sample(uint32_t r0, uint32_t position, uint32_t entry) {
    enum { DROPPED = SRN_GAUSS_OFFSET_BITS + SRN_GAUSS_GUARD_BITS };
    uint32_t base = entry >> SRN_GAUSS_SLOPE_BITS;
    uint32_t slope = entry & ((1U << SRN_GAUSS_SLOPE_BITS) - 1);
    uint32_t offset = position & ((1U << SRN_GAUSS_OFFSET_BITS) - 1);
    uint32_t line = (base << SRN_GAUSS_OFFSET_BITS) - slope * offset;
    int32_t magnitude = (int32_t)((line + (1U << (DROPPED - 1))) >> DROPPED);
    return r0 >> 31 ? -magnitude : magnitude;
}

// Short loops, one after another, let the processor overlap Threefry's long chains.
static inline void gauss_fill(srn_noise_address address, int count, int32_t *restrict samples) {
    enum { CHUNK = 256 };
    uint32_t r0[CHUNK], r1[CHUNK], position[CHUNK], entry[CHUNK];
    for (int first = 0; first < count; first += CHUNK) {
        int length = count - first < CHUNK ? count - first : CHUNK;
        for (int i = 0; i < length; i++) {
            threefry2x32_ctr_t bits = threefry_at(address, (uint32_t)(first + i));
            r0[i] = bits.v[0];
            r1[i] = bits.v[1];
        }
        for (int i = 0; i < length; i++) {
            position[i] = gauss_position(r0[i], r1[i]);
            entry[i] = gauss_index(position[i]);
        }
#pragma GCC unroll 8
        for (int i = 0; i < length; i++)
            entry[i] = srn_gauss_table[one_by_one(entry[i])];
        for (int i = 0; i < length; i++)
            samples[first + i] = gauss_sample(r0[i], position[i], entry[i]);
    }
}

#endif
