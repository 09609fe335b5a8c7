// sums[row][column] = start[column] + the sum over k of operand[row][k] weight[k][column], exactly.
#ifndef SRN_LSTM_LAYER_SUMS_H
#define SRN_LSTM_LAYER_SUMS_H

#include "kernel/lanes.h"
#include "lstm/layer.h"

// A lane holds two 16-bit factors, or the sum of their products modulo 2^32.
#if SRN_SUM_BITS == 64 && defined(__AVX2__)
enum { PAIR_LANES = 2 * LANES, TILE_ROWS = LANES / 2 };
typedef uint32_t pair_lanes __attribute__((vector_size(sizeof(lanes))));
#ifdef __AVX512F__
#define pair_products(a, b) ((pair_lanes)NATIVE(madd_epi16, a, b))
#else
#define pair_products(a, b) ((pair_lanes)_mm256_madd_epi16((__m256i)(a), (__m256i)(b)))
#endif
#else
enum { PAIR_LANES = 1, TILE_ROWS = 2 };
typedef uint32_t pair_lanes;
static inline pair_lanes pair_products(pair_lanes a, pair_lanes b) {
    return (uint32_t)((int16_t)a * (int16_t)b) +
           (uint32_t)((int16_t)(a >> 16) * (int16_t)(b >> 16));
}
#endif
enum { TILE_VECTORS = 5, TILE_COLUMNS = TILE_VECTORS * PAIR_LANES };

#define EACH_OF_TILE(rows)                                                                         \
    _Pragma("GCC unroll 4") for (long row = 0; row < (rows); row++)                                \
        _Pragma("GCC unroll 5") for (long v = 0; v < TILE_VECTORS; v++)

// One pair can reach 2^31 but not -2^31, so each span's sum starts from -1.
__attribute__((always_inline)) static inline void tile_sums(const srn_layer *layer, int column,
                                                            const uint16_t *ends, const int rows,
                                                            const int16_t *operand, long stride,
                                                            srn_word *restrict sums) {
    const int16_t *weight = layer_weight(layer, 0, column);
    const long pairs = layer->pairs, width = layer->columns;
    for (long pair = 0; pair < pairs; ends++) {
        const srn_word *earlier = pair == 0 ? layer->start + column : sums;
        const long earlier_width = pair == 0 ? 0 : width;
        pair_lanes sum[TILE_ROWS][TILE_VECTORS];
        EACH_OF_TILE(rows) sum[row][v] = (pair_lanes){0} - 1;
        for (const long end = *ends; pair < end; pair++) {
            EACH_OF_TILE(rows) {
                uint32_t operands;
                pair_lanes weights;
                memcpy(&operands, operand + row * stride + 2 * pair, sizeof operands);
                memcpy(&weights, weight + 2 * (pair * LAYER_BAND + v * PAIR_LANES), sizeof weights);
                sum[row][v] += pair_products((pair_lanes){0} + operands, weights);
            }
        }
        int32_t spans[TILE_ROWS][TILE_COLUMNS];
        EACH_OF_TILE(rows) memcpy(&spans[row][v * PAIR_LANES], &sum[row][v], sizeof(pair_lanes));
        for (long row = 0; row < rows; row++)
            for (long c = 0; c < TILE_COLUMNS; c += LANES)
                store(sums + row * width + c,
                      load(earlier + row * earlier_width + c) + widened(&spans[row][c]) + 1);
    }
}

// No operand's size is above `largest`.
static void layer_sums(const srn_layer *layer, int rows, const int16_t *operand, int stride,
                       int largest, srn_word *sums) {
    const uint16_t *ends = layer->span_ends[largest > 1 ? 32 - __builtin_clz(largest - 1) : 0];
    for (int column = 0; column < layer->columns; column += TILE_COLUMNS) {
        long row = 0;
        for (; row + TILE_ROWS <= rows; row += TILE_ROWS)
            tile_sums(layer, column, ends, TILE_ROWS, operand + row * stride, stride,
                      sums + row * layer->columns + column);
        for (; row < rows; row++)
            tile_sums(layer, column, ends, 1, operand + row * stride, stride,
                      sums + row * layer->columns + column);
    }
}

#endif
