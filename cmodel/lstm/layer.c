#include "lstm/layer.h"

#include <stdlib.h>

#include "srn/lstm.h"

srn_layer srn_layer_take(srn_arena *arena, int operands, int columns) {
    srn_layer self = {.pairs = (operands + 1) / 2,
                      .columns = (columns + LAYER_BAND - 1) / LAYER_BAND * LAYER_BAND};
    self.weight = ARENA_NEW(arena, int16_t, 2 * self.pairs * self.columns);
    self.start = ARENA_NEW(arena, srn_word, self.columns);
    for (int size = 0; size < SRN_LSTM_MAX_BITS; size++)
        self.span_ends[size] = ARENA_NEW(arena, uint16_t, self.pairs);
    return self;
}

// Adds the sizes of a pair's weights to each column's, and returns the largest total.
static int32_t add_sizes(const srn_layer *self, int pair, int32_t *total) {
    int32_t largest = 0;
    for (int band = 0; band < self->columns; band += LAYER_BAND) {
        const int16_t *weight = layer_weight(self, 2 * pair, band);
        for (long c = 0; c < LAYER_BAND; c++) {
            total[band + c] += abs(weight[2 * c]) + abs(weight[2 * c + 1]);
            largest = total[band + c] > largest ? total[band + c] : largest;
        }
    }
    return largest;
}

// A span takes at least one pair: see layer_sums.
static int end_of_span(const srn_layer *self, int first, int32_t most) {
    int32_t total[SRN_GATE_COUNT * SRN_LSTM_MAX_UNITS + LAYER_BAND] = {0};
    int end = first;
    while (end < self->pairs && add_sizes(self, end, total) <= most)
        end++;
    return end > first ? end : first + 1;
}

void srn_layer_finish(srn_layer *self) {
    for (int size = 0; size < SRN_LSTM_MAX_BITS; size++)
        for (int span = 0, pair = 0; pair < self->pairs; span++)
            self->span_ends[size][span] =
                (uint16_t)(pair = end_of_span(self, pair, INT32_MAX >> size));
}
