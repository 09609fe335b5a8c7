// s = bias + W_in u + W_back y + W x: one exact sum for each neuron, rounded once.
#ifndef SRN_RESERVOIR_DRIVE_H
#define SRN_RESERVOIR_DRIVE_H

#include "fixed/arithmetic.h"
#include "kernel/kernels.h"

DEFINE_SLICES_MULTIPLY(multiply_words, srn_word, exact)

static int drive(const srn_drive *block, const srn_format *format, const srn_word *dense_operand,
                 const srn_word *x, srn_word *restrict s) {
    exact *restrict sums = block->sums;
    multiply_words(&block->matrix, block->weight, dense_operand, x,
                   lifted(1, format->sample_bits - format->state_bits), block->sorted, sums);
    const srn_word max = word_max(format->state_bits);
    const rounder to_state = make_rounder(block->shift, format->rounding);
    const int neurons = block->matrix.neurons;
    int64_t clipped = 0;
    for (int i = 0; i < neurons; i++) {
        srn_word clips = 0;
        s[i] = saturated(rounded(sums[i], to_state), max, &clips);
        clipped += clips != 0;
    }
    return (int)clipped;
}

#endif
