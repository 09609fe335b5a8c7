// Seeded LSTMs and stimuli of raw words, in the manner of random_network.h.
#ifndef SRN_SIM_REGRESS_RANDOM_LSTM_H
#define SRN_SIM_REGRESS_RANDOM_LSTM_H

#include "regress/random_network.h"

typedef struct {
    srn_lstm_network network;
    srn_stimulus stimulus;
    int16_t weight[];
} random_lstm;

// Free it with g_free.
random_lstm *random_lstm_create(GRand *random, int bits, srn_rounding rounding,
                                srn_lstm_shape shape, network_temper temper);

// Black, white and anything between, alone and in runs.
void random_pixels(GRand *random, long count, uint8_t *pixels);

#endif
