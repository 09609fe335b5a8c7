// The units. With z the gates' sums, gate(z) = clip(z, 0, 1) and relu(z) = max(z, 0):
//   c' = sat(round(gate(z_input) relu(z_candidate) + gate(z_forget) c))
//   h  = round(gate(z_output) relu(c'))
// Arrays are padded, and those that return int return the number that clipped.
#ifndef SRN_LSTM_CELL_H
#define SRN_LSTM_CELL_H

#include "fixed/arithmetic.h"
#include "srn/lstm.h"

// z = sat(sat(round(of_outputs, shift)) + round(of_pixels, drive_shift))
static int lstm_sums_to_words(const srn_lstm_network *network, int shift, int count,
                              const srn_word *restrict of_outputs,
                              const srn_word *restrict of_pixels, srn_word *restrict z) {
    const rounder first = make_rounder(shift, network->rounding);
    const rounder second = make_rounder(network->drive_shift, network->rounding);
    const lanes max = spread(word_max(network->bits));
    // Clipping is rare, so it is first only looked for: a word fits if word - min has no high bit.
    exact beyond = {0};
    for (int i = 0; i < count; i += LANES) {
        const exact part = rounded(load(of_outputs + i), first);
        const exact whole = part + rounded(load(of_pixels + i), second);
        beyond |= (part - ~max) | (whole - ~max);
        store(z + i, (lanes)whole);
    }
    if (!set_lanes((lanes)beyond & ~(2 * max + 1)))
        return 0;
    int clipped = 0;
    for (int i = 0; i < count; i += LANES) {
        lanes clip = {0}, later_clip = {0};
        const lanes part = saturated(rounded(load(of_outputs + i), first), max, &clip);
        store(z + i, saturated(part + rounded(load(of_pixels + i), second), max, &later_clip));
        clipped += count_set(clip, LANES) + count_set(later_clip, LANES);
    }
    return clipped;
}

static void lstm_add_rows(int rows, int columns, const srn_word *restrict varying, int stride,
                          const srn_word *restrict steady, srn_word *restrict sums) {
    for (long row = 0; row < rows; row++)
        for (long c = 0; c < columns; c += LANES)
            store(sums + row * columns + c, load(varying + row * stride + c) + load(steady + c));
}

static inline lanes relu(lanes z) {
    return (lanes)greater(z, spread(0));
}

static inline lanes gate_at(const srn_lstm_network *network, const srn_word *z, srn_gate gate) {
    return (lanes)lesser(relu(load(z + (long)gate * network->shape.units)),
                         spread((srn_word)1 << network->gate_point));
}

static int lstm_cells(const srn_lstm_network *network, const srn_word *restrict z,
                      srn_word *restrict c) {
    const rounder by = make_rounder(network->gate_point, network->rounding);
    const lanes max = spread(word_max(network->bits));
    int clipped = 0;
    for (int i = 0; i < network->shape.units; i += LANES) {
        lanes clip = {0};
        const exact sum = product(gate_at(network, z + i, SRN_GATE_INPUT), relu(load(z + i))) +
                          product(gate_at(network, z + i, SRN_GATE_FORGET), load(c + i));
        store(c + i, saturated(rounded(sum, by), max, &clip));
        clipped += count_set(clip, network->shape.units - i);
    }
    return clipped;
}

static void lstm_outputs(const srn_lstm_network *network, const srn_word *restrict z,
                         const srn_word *restrict c, srn_word *restrict h) {
    const rounder by = make_rounder(network->gate_point, network->rounding);
    for (int i = 0; i < network->shape.units; i += LANES)
        store(h + i,
              first_lanes(network->shape.units - i) &
                  (lanes)rounded(
                      product(gate_at(network, z + i, SRN_GATE_OUTPUT), relu(load(c + i))), by));
}

// Returns the largest size.
static int lstm_narrow(int count, const srn_word *restrict words, int16_t *restrict narrow) {
    int32_t largest = 0;
    for (int i = 0; i < count; i++) {
        const int32_t word = (int32_t)words[i], size = word < 0 ? -word : word;
        narrow[i] = (int16_t)word;
        largest = size > largest ? size : largest;
    }
    return largest;
}

#endif
