#include "reservoir/slices.h"

#include <stdlib.h>

typedef struct {
    int32_t length, neuron;
} row_length;

static int longest_first(const void *left, const void *right) {
    const row_length *a = left, *b = right;
    return a->length != b->length ? b->length - a->length : a->neuron - b->neuron;
}

// Fills `rows`, and dense_index with each used column's place among the dense ones.
static void survey(const srn_topology *topology, srn_slices *matrix, row_length *rows,
                   int *dense_index) {
    bool used[SRN_COLUMN_STATE] = {false};
    for (int i = 0; i < topology->neurons; i++) {
        rows[i] = (row_length){0, i};
        for (int e = topology->row_start[i]; e < topology->row_start[i + 1]; e++) {
            if (topology->column[e] < SRN_COLUMN_STATE)
                used[topology->column[e]] = true;
            else
                rows[i].length++;
        }
    }
    for (int column = 0; column < SRN_COLUMN_STATE; column++) {
        dense_index[column] = matrix->dense_count;
        if (used[column])
            matrix->dense_column[matrix->dense_count++] = column;
    }
    qsort(rows, (size_t)topology->neurons, sizeof *rows, longest_first);
}

static void place_entries(const srn_topology *topology, srn_slices *matrix,
                          const int *dense_index) {
    for (int i = 0; i < topology->neurons; i++) {
        const int place = matrix->place[i];
        int next = matrix->slice_start[place / SLICE_ROWS] + place % SLICE_ROWS;
        for (int e = topology->row_start[i]; e < topology->row_start[i + 1]; e++) {
            int column = topology->column[e];
            if (column < SRN_COLUMN_STATE) {
                matrix->slot[e] = dense_index[column] * padded(topology->neurons) + i;
            } else {
                matrix->slot[e] = next;
                matrix->source[next] = (uint16_t)(column - SRN_COLUMN_STATE);
                next += SLICE_ROWS;
            }
        }
    }
    matrix->is_dense = true;
    for (int e = 0; matrix->is_dense && e < topology->row_start[topology->neurons]; e++)
        matrix->is_dense =
            matrix->source[matrix->slot[e]] == matrix->source[matrix->slot[e] & -SLICE_ROWS];
}

srn_slices srn_slices_arrange(const srn_topology *topology, srn_arena *arena) {
    const int neurons = topology->neurons;
    srn_slices matrix = {
        .neurons = neurons,
        .slice_start = ARENA_NEW(arena, int32_t, neurons / SLICE_ROWS + 2),
        .place = ARENA_NEW(arena, uint16_t, neurons),
        .slot = ARENA_NEW(arena, int32_t, topology->row_start[neurons]),
    };
    row_length *rows = ARENA_NEW(arena, row_length, neurons);
    if (arena->exhausted)
        return matrix;

    int dense_index[SRN_COLUMN_STATE];
    survey(topology, &matrix, rows, dense_index);
    matrix.weight_count = matrix.slice_start[0] = matrix.dense_count * padded(neurons);
    for (int place = 0; place < padded(neurons); place++) {
        matrix.place[place < neurons ? rows[place].neuron : place] = (uint16_t)place;
        if (place % SLICE_ROWS == 0 && rows[place].length > 0) {
            matrix.weight_count += rows[place].length * SLICE_ROWS;
            matrix.slice_start[++matrix.slice_count] = matrix.weight_count;
        }
    }
    matrix.source = ARENA_NEW(arena, uint16_t, matrix.weight_count);
    if (matrix.source)
        place_entries(topology, &matrix, dense_index);
    return matrix;
}
