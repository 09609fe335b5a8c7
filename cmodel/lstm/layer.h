// A matrix of 16-bit weights, arranged for multipliers that add two products into 32 bits.
#ifndef SRN_LSTM_LAYER_H
#define SRN_LSTM_LAYER_H

#include "arena.h"
#include "srn/fixed.h"

// Every kernel's tile divides this many columns.
enum { LAYER_BAND = 80 };

typedef struct {
    int pairs, columns; // of operands; and a multiple of LAYER_BAND
    int16_t *weight;    // [band][pair][column][2]
    srn_word *bias;
    int32_t *size; // of each pair: the most that its two weights' sizes add up to in a column
} srn_layer;

// Rows of operands for some of a layer's pairs.
typedef struct {
    int pairs;
    const uint16_t *pair; // which
    int rows, stride;
    const int16_t *operand;
    int largest; // of their sizes
} srn_operands;

// All zeros. Set its weights, and then call srn_layer_finish.
srn_layer srn_layer_take(srn_arena *arena, int operands, int columns);
void srn_layer_finish(srn_layer *self);

static inline int16_t *layer_weight(const srn_layer *self, int operand, int column) {
    const long pair = (long)(column / LAYER_BAND) * self->pairs + operand / 2;
    return self->weight + 2 * (pair * LAYER_BAND + column % LAYER_BAND) + operand % 2;
}

#endif
