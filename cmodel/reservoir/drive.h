// s = bias + W_in u + W_back y + W x: one exact sum for each neuron, rounded once.
#ifndef SRN_RESERVOIR_DRIVE_H
#define SRN_RESERVOIR_DRIVE_H

#include "fixed/arithmetic.h"
#include "kernel/kernels.h"

DEFINE_SLICES_MULTIPLY(multiply_words, srn_word, exact_sum)

static int drive(const srn_drive *block, const srn_format *format, const srn_word *dense_operand,
                 const srn_word *x, srn_word *restrict s) {
    const srn_slices *matrix = &block->matrix;
    const srn_word *restrict weight = block->weight;
    exact_sum *restrict recurrent = block->recurrent;
    multiply_words(matrix, weight, x, recurrent);

    const lanes max = spread(word_max(format->state_bits));
    const rounder to_state = make_rounder(block->shift, format->rounding);
    const int neurons = matrix->neurons, columns = matrix->dense_count;
    const int to_sample = format->sample_bits - format->state_bits;
    lanes operand[SRN_COLUMN_STATE], clipped = {0};
    for (int c = 0; c < columns; c++)
        operand[c] = spread(dense_operand[matrix->dense_column[c]]);
    for (int i = 0; i < neurons; i += LANES) {
        exact sum;
        memcpy(&sum, recurrent + i, sizeof sum);
        sum = lifted(sum, to_sample);
        for (long c = 0; c < columns; c++)
            sum += product(load(weight + c * padded(neurons) + i), operand[c]);
        lanes clips = {0};
        store(s + i, saturated(rounded(sum, to_state), max, &clips));
        clipped += count_set(clips, neurons - i);
    }
    return (int)sum_of_lanes(clipped);
}

#endif
