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
    uint16_t *source;                   // for each weight of a slice, the neuron that it reads
    uint16_t *place; // of each neuron's row among the sorted ones, for padded(neurons)
    int32_t *slot;   // each entry's place among the weights; some are shared
    int weight_count;
    bool is_dense; // the rows of each slice all read the same neurons, so one load serves them all
} srn_slices;

// The topology has passed its check. On running out of memory the arena says so.
srn_slices srn_slices_arrange(const srn_topology *topology, srn_arena *arena);

// The body of a function that multiplies the sparse part of `matrix` by x, in the same order on
// every processor. ADD(sum, e, is_dense) adds the products of LANES entries from e on, and
// KEEP(sum, place) stores the sums of LANES sorted rows. Rows with no entries may be left as they
// are.
#define MULTIPLY_SLICES(matrix, sum_type, ADD, KEEP)                                               \
    if ((matrix)->is_dense) {                                                                      \
        EACH_SLICE(matrix, sum_type, ADD, KEEP, true)                                              \
    } else {                                                                                       \
        EACH_SLICE(matrix, sum_type, ADD, KEEP, false)                                             \
    }

#define EACH_SLICE(matrix, sum_type, ADD, KEEP, is_dense)                                          \
    const int32_t *start = (matrix)->slice_start;                                                  \
    for (long slice = 0, slices = (matrix)->slice_count, e = start[0]; slice < slices; slice++) {  \
        sum_type sum[SLICE_ROWS / LANES] = {0};                                                    \
        const long end = start[slice + 1];                                                         \
        do {                                                                                       \
            for (long v = 0; v < SLICE_ROWS / LANES; v++)                                          \
                ADD(sum[v], e + v * LANES, is_dense);                                              \
        } while ((e += SLICE_ROWS) < end);                                                         \
        for (long v = 0; v < SLICE_ROWS / LANES; v++)                                              \
            KEEP(sum[v], slice *SLICE_ROWS + v * LANES);                                           \
    }

#endif
