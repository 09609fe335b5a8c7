// sums[row][column] = start[row][column] + the sum over k of operand[row][k] weight[k][column],
// exactly.
#ifndef SRN_LSTM_LAYER_SUMS_H
#define SRN_LSTM_LAYER_SUMS_H

#include "fixed/exact.h"
#include "lstm/layer.h"

// A lane holds two 16-bit factors, or the sum of their products modulo 2^32.
#if LANES > 1
enum { PAIR_LANES = 2 * LANES, TILE_ROWS = LANES == 8 ? 5 : 2 };
typedef uint32_t pair_lanes __attribute__((vector_size(sizeof(lanes))));
typedef int32_t signed_pair_lanes __attribute__((vector_size(sizeof(lanes))));
#ifdef __AVX512F__
#define pair_products(a, b) ((pair_lanes)NATIVE(madd_epi16, a, b))
#else
#define pair_products(a, b) ((pair_lanes)_mm256_madd_epi16((__m256i)(a), (__m256i)(b)))
#endif
#else
enum { PAIR_LANES = 1, TILE_ROWS = 2 };
typedef uint32_t pair_lanes;
typedef int32_t signed_pair_lanes;
static inline pair_lanes pair_products(pair_lanes a, pair_lanes b) {
    return (uint32_t)((int16_t)a * (int16_t)b) +
           (uint32_t)((int16_t)(a >> 16) * (int16_t)(b >> 16));
}
#endif

// Many processors with AVX-512 can multiply and add in one instruction.
#ifdef __AVX512F__
#define CAN_FUSE __builtin_cpu_supports("avx512vnni")
#define FUSED(sum, a, b) __asm__("vpdpwssd %2, %1, %0" : "+v"(sum) : "v"(a), "v"(b))
#else
#define CAN_FUSE false
#define FUSED(sum, a, b) (void)0
#endif

enum { TILE_VECTORS = 5, TILE_COLUMNS = TILE_VECTORS * PAIR_LANES };

#define EACH_OF_TILE(rows)                                                                         \
    _Pragma("GCC unroll 5") for (long row = 0; row < (rows); row++)                                \
        _Pragma("GCC unroll 5") for (long v = 0; v < TILE_VECTORS; v++)

// A sum is high 2^16 + low. Before `low` could overflow, it is carried into `high`, which leaves it
// from -2^16 to -1: there it has room for any one pair, which can reach 2^31 but not -2^31 + 2^16.
__attribute__((always_inline)) static inline void
tile_sums(const srn_layer *layer, int column, const srn_operands *given, long first_row,
          const int rows, const bool fuses, const srn_word *start, long start_stride,
          srn_word *restrict sums) {
    const uint32_t borrowed = 0xffff0000;
    const int64_t room = INT32_MAX - 0xffff, largest = given->largest;
    const long pairs = given->pairs, stride = given->stride, width = layer->columns;
    const int16_t *weight = layer_weight(layer, 0, column),
                  *operand = given->operand + first_row * stride;
    pair_lanes low[TILE_ROWS][TILE_VECTORS];
    union {
        signed_pair_lanes vector[TILE_VECTORS];
        int32_t word[TILE_COLUMNS];
    } high[TILE_ROWS], rest;
    int32_t borrows = 1;
    EACH_OF_TILE(rows) {
        low[row][v] = (pair_lanes){0} + borrowed;
        high[row].vector[v] = (signed_pair_lanes){0};
    }
    for (int64_t k = 0, used = 0; k < pairs; k++) {
        const long pair = given->pair[k];
        const int64_t reach = layer->size[pair] * largest;
        if (__builtin_expect((used += reach) > room, 0)) {
            EACH_OF_TILE(rows) {
                high[row].vector[v] += (signed_pair_lanes)low[row][v] >> 16;
                low[row][v] |= borrowed;
            }
            // Or the compiler would keep `high` in registers, and have none left for `low`.
            __asm__("" : "+m"(high));
            borrows++;
            used = reach;
        }
        EACH_OF_TILE(rows) {
            uint32_t operands;
            pair_lanes weights;
            memcpy(&operands, operand + row * stride + 2 * k, sizeof operands);
            memcpy(&weights, weight + 2 * (pair * LAYER_BAND + v * PAIR_LANES), sizeof weights);
            const pair_lanes spread_operands = (pair_lanes){0} + operands;
            if (fuses)
                FUSED(low[row][v], spread_operands, weights);
            else
                low[row][v] += pair_products(spread_operands, weights);
        }
    }
#pragma GCC unroll 5
    for (long row = 0; row < rows; row++) {
        const srn_word *own_start = start + (first_row + row) * start_stride + column;
        srn_word *own = sums + (first_row + row) * width + column;
#pragma GCC unroll 5
        for (long v = 0; v < TILE_VECTORS; v++) {
            rest.vector[v] = (signed_pair_lanes)low[row][v];
            high[row].vector[v] += borrows;
        }
        for (long c = 0; c < TILE_COLUMNS; c += LANES)
            store(own + c, (lanes)(load(own_start + c) + lifted(widened(high[row].word + c), 16) +
                                   widened(rest.word + c)));
    }
}

// The rows of `start` are `start_stride` apart, which may be 0.
static void layer_sums(const srn_layer *layer, const srn_operands *given, const srn_word *start,
                       int start_stride, srn_word *sums) {
    for (int column = 0; column < layer->columns; column += TILE_COLUMNS) {
        long row = 0;
        for (; row + TILE_ROWS <= given->rows; row += TILE_ROWS) {
            if (CAN_FUSE)
                tile_sums(layer, column, given, row, TILE_ROWS, true, start, start_stride, sums);
            else
                tile_sums(layer, column, given, row, TILE_ROWS, false, start, start_stride, sums);
        }
        for (; row < given->rows; row++)
            tile_sums(layer, column, given, row, 1, false, start, start_stride, sums);
    }
}

#endif
