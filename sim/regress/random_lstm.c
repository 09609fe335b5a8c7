#include "regress/random_lstm.h"

static int random_unsigned(GRand *random, network_temper temper, int bits) {
    const srn_word word = random_word(random, temper, bits + 1);
    return (int)(word < 0 ? ~word : word);
}

static srn_stimulus random_stimulus(GRand *random, network_temper temper) {
    const int calm = temper == TEMPER_LIVELY ? 2 : 0;
    srn_stimulus own = {.seed = g_rand_int(random)};
    own.contrast = random_unsigned(random, temper, SRN_LSTM_CONTRAST_BITS);
    own.gain = g_rand_boolean(random)
                   ? 1 << SRN_LSTM_GAIN_FRACTION_BITS
                   : random_unsigned(random, temper, SRN_LSTM_GAIN_BITS - 3 * calm);
    own.noise_kind = g_rand_int_range(random, 0, SRN_NOISE_CONSTANT + 1);
    const bool is_steady = g_rand_boolean(random);
    for (int step = 0; step < SRN_LSTM_MAX_STEPS; step++)
        own.level[step] = is_steady && step > 0
                              ? own.level[0]
                              : random_unsigned(random, temper, SRN_LSTM_LEVEL_BITS - calm);
    return own;
}

// The bits by which a sum of that many random products grows.
static int growth(int terms) {
    return (int)g_bit_storage((gulong)terms) / 2;
}

random_lstm *random_lstm_create(GRand *random, int bits, srn_rounding rounding,
                                srn_lstm_shape shape, network_temper temper) {
    const int count = srn_lstm_weight_count(shape);
    random_lstm *self = g_malloc(sizeof *self + (size_t)count * sizeof *self->weight);
    srn_lstm_network *network = &self->network;
    *network = (srn_lstm_network){bits, rounding, shape, self->weight, 0, 0, 0, 0};
    for (int w = 0; w < count; w++)
        self->weight[w] = (int16_t)random_word(random, temper, bits);
    network->drive_shift = random_shift(random, temper, bits - 2 + growth(shape.pixels));
    network->recurrent_shift = random_shift(random, temper, bits - 1 + growth(shape.units) / 2);
    network->readout_shift = random_shift(random, temper, bits - 2 + growth(shape.units) / 2);
    network->gate_point =
        g_rand_int_range(random, temper <= TEMPER_SATURATING ? bits - 4 : 0, bits - 1);
    self->stimulus = random_stimulus(random, temper);
    return self;
}

void random_pixels(GRand *random, long count, uint8_t *pixels) {
    for (long i = 0, kind = 0; i < count; i++) {
        kind = g_rand_int_range(random, 0, 3) == 0 ? g_rand_int_range(random, 0, 4) : kind;
        pixels[i] = (uint8_t)(kind == 0   ? g_rand_int_range(random, 0, UINT8_MAX + 1)
                              : kind == 1 ? UINT8_MAX
                                          : 0);
    }
}
