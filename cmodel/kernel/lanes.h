// LANES words side by side, and the few operations on them that C's own operators lack. A kernel
// written on these types compiles to vector code for 64-bit sums, and to scalar code otherwise.
#ifndef SRN_KERNEL_LANES_H
#define SRN_KERNEL_LANES_H

#include <string.h>

#include "srn/fixed.h"

#if SRN_SUM_BITS == 64
typedef int64_t exact_sum;
#else
typedef __int128 exact_sum;
#endif

#if SRN_SUM_BITS == 64 && defined(__AVX2__)
#include <immintrin.h>

#ifdef __AVX512F__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
typedef srn_word lanes __attribute__((vector_size(LANES * sizeof(srn_word))));
typedef lanes exact, shifts;
#define LANE(vector, lane) ((vector)[lane])

// With 64-bit sums, every factor fits 32 bits.
#ifdef __AVX512F__
#define NATIVE(operation, a, b) ((exact)_mm512_##operation((__m512i)(a), (__m512i)(b)))
#define product(a, b) NATIVE(mul_epi32, a, b)
#define lesser(a, b) NATIVE(min_epi64, a, b)
#define greater(a, b) NATIVE(max_epi64, a, b)
#define shifted_down(a, b) NATIVE(srav_epi64, a, b)
#define any_set(a) (_mm512_test_epi64_mask((__m512i)(a), (__m512i)(a)) != 0)
#define widened(samples) ((lanes)_mm512_cvtepi32_epi64(_mm256_loadu_si256((const void *)(samples))))
#else
#define product(a, b) ((exact)_mm256_mul_epi32((__m256i)(a), (__m256i)(b)))
#define any_set(a) (!_mm256_testz_si256((__m256i)(a), (__m256i)(a)))
#define widened(samples) ((lanes)_mm256_cvtepi32_epi64(_mm_loadu_si128((const void *)(samples))))
static inline exact lesser(exact a, exact b) {
    return (exact)_mm256_blendv_epi8((__m256i)a, (__m256i)b, (__m256i)(a > b));
}
static inline exact greater(exact a, exact b) {
    return (exact)_mm256_blendv_epi8((__m256i)b, (__m256i)a, (__m256i)(a > b));
}
static inline exact shifted_down(exact value, shifts by) {
    const exact sign = value < 0;
    return (exact)_mm256_srlv_epi64((__m256i)(value ^ sign), (__m256i)by) ^ sign;
}
#endif

// value * 2^bits. C leaves the left shift of a negative number undefined.
static inline exact lifted(exact value, int bits) {
    typedef uint64_t patterns __attribute__((vector_size(sizeof(exact))));
    return (exact)((patterns)value << bits);
}

#else
enum { LANES = 1 };
typedef srn_word lanes;
typedef exact_sum exact;
typedef int shifts;
#define LANE(vector, lane) (vector)
#define any_set(a) ((a) != 0)
#define widened(samples) ((lanes) * (samples))

static inline exact product(lanes a, lanes b) {
    return (exact)a * b;
}
static inline exact lesser(exact a, exact b) {
    return a < b ? a : b;
}
static inline exact greater(exact a, exact b) {
    return a > b ? a : b;
}
static inline exact shifted_down(exact value, shifts by) {
    return value >> by;
}
static inline exact lifted(exact value, int bits) {
    return value * ((exact)1 << bits);
}
#endif

static inline lanes spread(srn_word value) {
    return (lanes){0} + value;
}

static inline lanes load(const srn_word *from) {
    lanes value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void store(srn_word *to, lanes value) {
    memcpy(to, &value, sizeof value);
}

static inline exact_sum sum_of_lanes(exact value) {
    exact_sum sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += LANE(value, lane);
    return sum;
}

// 1 in each lane where `flags` is not 0, among the first `count`.
static inline lanes count_set(lanes flags, int count) {
    static const srn_word index[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return (flags != 0) & (load(index) < count) & 1;
}

#endif
