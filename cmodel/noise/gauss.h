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

// The same from r0 alone, by way of a float, which takes half the room in a vector. It holds unless
// r0 is_far: then the fields reach into r1.
static inline uint32_t near_position(uint32_t r0) {
    enum { KEPT = SRN_GAUSS_SEGMENT_BITS + SRN_GAUSS_OFFSET_BITS };
    const int32_t tail = (int32_t)(r0 & INT32_MAX);
    const float real = (float)(tail >> 24 ? tail & -128 : tail);
    uint32_t bits;
    memcpy(&bits, &real, sizeof bits);
    return (bits >> (23 - KEPT)) - ((127 - 33) << KEPT);
}

static inline bool is_far(uint32_t r0) {
    return r0 << 1 < 2U << (SRN_GAUSS_SEGMENT_BITS + SRN_GAUSS_OFFSET_BITS);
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

enum { NOISE_CHUNK = 256 };

// The first word of each draw. Threefry is one long chain, so four vectors must go through it side
// by side to keep a processor busy. The compiler takes as many at once as fill a vector of the
// loop's narrowest type, which is what `pace` is for.
static inline void threefry_fill(srn_noise_address address, int first, int count,
                                 uint32_t *restrict r0) {
    uint8_t pace[NOISE_CHUNK];
    const int paced = count & -64;
    for (int i = 0; i < paced; i++) {
        r0[i] = threefry_at(address, (uint32_t)(first + i)).v[0];
        pace[i] = (uint8_t)i;
    }
    __asm__("" : : "m"(pace));
    for (int i = paced; i < count; i++)
        r0[i] = threefry_at(address, (uint32_t)(first + i)).v[0];
}

static inline void gauss_fill(srn_noise_address address, int count, int32_t *restrict samples) {
    _Alignas(64) uint32_t r0[NOISE_CHUNK], position[NOISE_CHUNK], entry[NOISE_CHUNK];
    for (int first = 0; first < count; first += NOISE_CHUNK) {
        const int length = count - first < NOISE_CHUNK ? count - first : NOISE_CHUNK;
        threefry_fill(address, first, length, r0);
        uint32_t least = UINT32_MAX;
        for (int i = 0; i < length; i++) {
            position[i] = near_position(r0[i]);
            entry[i] = gauss_index(position[i]);
            least = (r0[i] & INT32_MAX) < least ? r0[i] & INT32_MAX : least;
        }
        for (int i = 0; is_far(least) && i < length; i++) {
            if (is_far(r0[i])) {
                position[i] =
                    gauss_position(r0[i], threefry_at(address, (uint32_t)(first + i)).v[1]);
                entry[i] = gauss_index(position[i]);
            }
        }
#pragma GCC unroll 8
        for (int i = 0; i < length; i++)
            entry[i] = srn_gauss_table[one_by_one(entry[i])];
        for (int i = 0; i < length; i++)
            samples[first + i] = gauss_sample(r0[i], position[i], entry[i]);
    }
}

#endif
