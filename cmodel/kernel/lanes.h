// LANES words side by side, and the few operations on them that C's own operators lack. A kernel
// written on these types compiles to vector code, or to scalar code where there is no vector unit.
#ifndef SRN_KERNEL_LANES_H
#define SRN_KERNEL_LANES_H

#include <string.h>

#include "kernel/lookup.h"
#include "srn/fixed.h"

#if defined(SRN_INSTANCE) && defined(__AVX2__)
#include <immintrin.h>

#ifdef __AVX512F__
#define LANES 8
#else
#define LANES 4
#endif
typedef srn_word lanes __attribute__((vector_size(LANES * sizeof(srn_word))));
typedef uint64_t patterns __attribute__((vector_size(sizeof(lanes))));
typedef double reals __attribute__((vector_size(sizeof(lanes))));
typedef lanes unlimited, shifts;
#define LANE(vector, lane) ((vector)[lane])

// short_product is for factors that fit 32 bits. set_lanes has a bit for each lane that is not 0.
#ifdef __AVX512F__
#define NATIVE(operation, a, b) ((lanes)_mm512_##operation((__m512i)(a), (__m512i)(b)))
#define short_product(a, b) NATIVE(mul_epi32, a, b)
#define lesser(a, b) NATIVE(min_epi64, a, b)
#define greater(a, b) NATIVE(max_epi64, a, b)
#define shifted_down(a, b) NATIVE(srav_epi64, a, b)
#define set_lanes(a) _mm512_test_epi64_mask((__m512i)(a), (__m512i)(a))
#define widened(samples) ((lanes)_mm512_cvtepi32_epi64(_mm256_loadu_si256((const void *)(samples))))
#define EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#else
#define short_product(a, b) ((lanes)_mm256_mul_epi32((__m256i)(a), (__m256i)(b)))
#define set_lanes(a) (_mm256_movemask_pd((__m256d)((a) == 0)) ^ 15)
#define widened(samples) ((lanes)_mm256_cvtepi32_epi64(_mm_loadu_si128((const void *)(samples))))
#define EACH_LANE(f) f(0), f(1), f(2), f(3)
static inline lanes lesser(lanes a, lanes b) {
    return (lanes)_mm256_blendv_epi8((__m256i)a, (__m256i)b, (__m256i)(a > b));
}
static inline lanes greater(lanes a, lanes b) {
    return (lanes)_mm256_blendv_epi8((__m256i)b, (__m256i)a, (__m256i)(a > b));
}
static inline lanes shifted_down(lanes value, shifts by) {
    const lanes sign = value < 0;
    return (lanes)_mm256_srlv_epi64((__m256i)(value ^ sign), (__m256i)by) ^ sign;
}
#endif

// C leaves the left shift of a negative number undefined.
static inline lanes shifted_up(lanes value, shifts by) {
    return (lanes)((patterns)value << (patterns)by);
}

// Among the first `count` lanes, those where `flags` is not 0.
static inline int count_set(lanes flags, int count) {
    return __builtin_popcount(_bzhi_u32(set_lanes(flags), count < LANES ? count : LANES));
}

#else
#define LANES 1
typedef srn_word lanes;
typedef double reals;
// What rounding gives, before it is saturated.
#if SRN_SUM_BITS == 64
typedef int64_t unlimited;
#else
typedef __int128 unlimited;
#endif
typedef int shifts;
#define LANE(vector, lane) (vector)
#define EACH_LANE(f) f(0)
#define short_product(a, b) ((a) * (b))
#define set_lanes(a) ((a) != 0)
#define count_set(flags, count) set_lanes(flags)
#define widened(samples) ((lanes) * (samples))

static inline unlimited lesser(unlimited a, unlimited b) {
    return a < b ? a : b;
}
static inline unlimited greater(unlimited a, unlimited b) {
    return a > b ? a : b;
}
static inline unlimited shifted_down(unlimited value, shifts by) {
    return value >> by;
}
static inline unlimited shifted_up(unlimited value, shifts by) {
    return value * ((unlimited)1 << by);
}
#endif

static inline lanes spread(srn_word value) {
    return (lanes){0} + value;
}

static inline shifts by_bits(int bits) {
    return (shifts){0} + bits;
}

static inline lanes load(const srn_word *from) {
    lanes value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline reals load_reals(const double *from) {
    reals value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void store(srn_word *to, lanes value) {
    memcpy(to, &value, sizeof value);
}

static inline void store_reals(double *to, reals value) {
    memcpy(to, &value, sizeof value);
}

#define AT_PLACE(lane) from[LANES == 4 ? one_by_one(place[lane]) : place[lane]]

static inline reals gathered_reals(const void *array, const uint16_t *place) {
    const double __attribute__((may_alias)) *from = array;
#if LANES == 8
    __m512d vector = _mm512_set1_pd(AT_PLACE(0));
    for (int lane = 1; lane < LANES; lane++)
        vector = _mm512_mask_mov_pd(vector, (__mmask8)(1 << lane), _mm512_set1_pd(AT_PLACE(lane)));
    return vector;
#else
    return (reals){EACH_LANE(AT_PLACE)};
#endif
}

// Words reach a vector in fewer operations as reals.
static inline lanes gathered(const srn_word *from, const uint16_t *place) {
    return LANES > 1 ? (lanes)gathered_reals(from, place) : spread(AT_PLACE(0));
}

// All ones in the first `count` lanes.
static inline lanes first_lanes(int count) {
    return -(((lanes){EACH_LANE((srn_word))} < count) & 1);
}

#endif
