// The drive matrix, laid out for vector units. The columns of [1, u, y] are stored dense. For the
// rest, rows are sorted by length and cut into slices of SLICE_ROWS rows, each stored column by
// column and padded with zero weights.
#ifndef SRN_RESERVOIR_SLICES_H
#define SRN_RESERVOIR_SLICES_H

#include "arena.h"
#include "srn/network.h"

enum { SLICE_ROWS = 8 };

typedef struct {
    int neurons;
    int dense_count;
    int dense_column[SRN_COLUMN_STATE]; // dense column c has its weights at c * padded(neurons)
    int slice_count;                    // those with any entry
    int32_t *slice_start;               // slice_count + 1 offsets into the weights
    int32_t *source;                    // for each weight of a slice, the neuron that it reads
    int32_t *rank;                      // each neuron's place among the sorted rows
    int32_t *slot;                      // each entry's place among the weights; some are shared
    int weight_count;
} srn_slices;

// The topology has passed its check. On running out of memory the arena says so.
srn_slices srn_slices_arrange(const srn_topology *topology, srn_arena *arena);

// Defines `name`, which computes sums[i] = row i times [dense operands, x times x_factor], in the
// same order on every processor. `sorted` is scratch, and starts as zeros.
#define DEFINE_SLICES_MULTIPLY(name, value_type, sum_type)                                         \
    static inline void name(const srn_slices *matrix, const value_type *restrict weight,           \
                            const value_type *dense_operand, const value_type *restrict x,         \
                            sum_type x_factor, sum_type *restrict sorted,                          \
                            sum_type *restrict sums) {                                             \
        const int32_t *restrict source = matrix->source, *restrict rank = matrix->rank;            \
        const int rows = padded(matrix->neurons);                                                  \
        for (int slice = 0; slice < matrix->slice_count; slice++) {                                \
            sum_type sum[SLICE_ROWS] = {0};                                                        \
            const long end = matrix->slice_start[slice + 1];                                       \
            for (long k = matrix->slice_start[slice]; k < end; k += SLICE_ROWS)                    \
                _Pragma("omp simd") for (int row = 0; row < SLICE_ROWS; row++) sum[row] +=         \
                    (sum_type)weight[k + row] * x[source[k + row]];                                \
            for (int row = 0; row < SLICE_ROWS; row++)                                             \
                sorted[slice * SLICE_ROWS + row] = sum[row] * x_factor;                            \
        }                                                                                          \
        for (int i = 0; i < rows; i++)                                                             \
            sums[i] = sorted[rank[i]];                                                             \
        for (long c = 0; c < matrix->dense_count; c++) {                                           \
            const value_type operand = dense_operand[matrix->dense_column[c]];                     \
            for (int i = 0; i < rows; i++)                                                         \
                sums[i] += (sum_type)weight[c * rows + i] * operand;                               \
        }                                                                                          \
    }

#endif
