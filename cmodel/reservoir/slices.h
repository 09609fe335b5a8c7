// The drive matrix, laid out for vector units. The columns of [1, u, y] are stored dense. For the
// rest, rows are sorted by length and cut into slices of SLICE_ROWS rows, each stored column by
// column and padded with zero weights.
#ifndef SRN_RESERVOIR_SLICES_H
#define SRN_RESERVOIR_SLICES_H

#include "arena.h"
#include "kernel/lookup.h"
#include "srn/network.h"

enum { SLICE_ROWS = 8 };

typedef struct {
    int neurons;
    int dense_count;
    int dense_column[SRN_COLUMN_STATE]; // dense column c has its weights at c * padded(neurons)
    int slice_count;                    // those with any entry
    int32_t *slice_start;               // slice_count + 1 offsets into the weights
    int32_t *source;                    // for each weight of a slice, the neuron that it reads
    int32_t *neuron; // of each row of a slice; `neurons` for one that only pads it
    int32_t *slot;   // each entry's place among the weights; some are shared
    int weight_count;
} srn_slices;

// The topology has passed its check. On running out of memory the arena says so.
srn_slices srn_slices_arrange(const srn_topology *topology, srn_arena *arena);

// Defines `name`, which computes sums[i] = row i of W times x, in the same order on every
// processor. `sums` has room for one more than the neurons, and starts as zeros.
#define DEFINE_SLICES_MULTIPLY(name, value_type, sum_type)                                         \
    static inline void name(const srn_slices *matrix, const value_type *restrict weight,           \
                            const value_type *restrict x, sum_type *restrict sums) {               \
        const int32_t *source = matrix->source + matrix->slice_start[0], *neuron = matrix->neuron; \
        weight += matrix->slice_start[0];                                                          \
        for (int slice = 0; slice < matrix->slice_count; slice++, neuron += SLICE_ROWS) {          \
            sum_type sum[SLICE_ROWS] = {0};                                                        \
            const int32_t *end = matrix->source + matrix->slice_start[slice + 1];                  \
            do {                                                                                   \
                for (int row = 0; row < SLICE_ROWS; row++)                                         \
                    sum[row] += (sum_type)weight[row] * x[one_by_one(source[row])];                \
                weight += SLICE_ROWS;                                                              \
            } while ((source += SLICE_ROWS) < end);                                                \
            for (int row = 0; row < SLICE_ROWS; row++)                                             \
                sums[one_by_one(neuron[row])] = sum[row];                                          \
        }                                                                                          \
    }

#endif
