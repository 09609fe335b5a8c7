#include "lstm/layer.h"

#include <stdlib.h>

srn_layer srn_layer_take(srn_arena *arena, int operands, int columns) {
    srn_layer self = {.pairs = (operands + 1) / 2,
                      .columns = (columns + LAYER_BAND - 1) / LAYER_BAND * LAYER_BAND};
    self.weight = ARENA_NEW(arena, int16_t, 2 * self.pairs * self.columns);
    self.bias = ARENA_NEW(arena, srn_word, self.columns);
    self.size = ARENA_NEW(arena, int32_t, self.pairs);
    return self;
}

void srn_layer_finish(srn_layer *self) {
    for (int pair = 0; pair < self->pairs; pair++) {
        for (int column = 0; column < self->columns; column++) {
            const int16_t *weight = layer_weight(self, 2 * pair, column);
            const int32_t size = abs(weight[0]) + abs(weight[1]);
            self->size[pair] = size > self->size[pair] ? size : self->size[pair];
        }
    }
}
