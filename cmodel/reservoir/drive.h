// s = bias + W_in u + W_back y + W x: one exact sum for each neuron, rounded once.
#ifndef SRN_RESERVOIR_DRIVE_H
#define SRN_RESERVOIR_DRIVE_H

#include "fixed/arithmetic.h"
#include "kernel/kernels.h"

static inline void multiply_words(const srn_slices *matrix, const srn_word *restrict weight,
                                  const srn_word *restrict x, void *restrict sums) {
    const uint16_t *source = matrix->source;
    const int rows = padded(matrix->neurons);
#define ADD_WORDS(sum, e, is_dense)                                                                \
    sum = plus(sum, product(load(weight + (e)), (is_dense) ? spread(x[source[(e) & -SLICE_ROWS]])  \
                                                           : gathered(x, source + (e))))
#define KEEP_WORDS(sum, place) store_sums(sums, rows, (int)(place), sum)
    MULTIPLY_SLICES(matrix, exact, ADD_WORDS, KEEP_WORDS)
}

static int drive(const srn_drive *block, const srn_format *format, const srn_word *dense_operand,
                 const srn_word *x, srn_word *restrict s) {
    const srn_slices *matrix = &block->matrix;
    const srn_word *restrict weight = block->weight;
    const uint16_t *place = matrix->place;
    const void *recurrent = block->recurrent;
    multiply_words(matrix, weight, x, block->recurrent);

    const lanes max = spread(word_max(format->state_bits));
    const rounder to_state = make_rounder(block->shift, format->rounding);
    const int neurons = matrix->neurons, rows = padded(neurons), columns = matrix->dense_count;
    const int to_sample = format->sample_bits - format->state_bits;
    lanes operand[SRN_COLUMN_STATE];
    int clipped = 0;
    for (int c = 0; c < columns; c++)
        operand[c] = spread(dense_operand[matrix->dense_column[c]]);
    for (int i = 0; i < neurons; i += LANES) {
        exact sum = lifted(gathered_sums(recurrent, rows, place + i), to_sample);
        for (long c = 0; c < columns; c++)
            sum = plus(sum, product(load(weight + c * rows + i), operand[c]));
        lanes clips = {0};
        store(s + i, saturated(rounded(sum, to_state), max, &clips));
        clipped += count_set(clips, neurons - i);
    }
    return clipped;
}

#endif
