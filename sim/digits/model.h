// An LSTM's weights in float32, with what is needed to quantise them.
#ifndef SRN_SIM_DIGITS_MODEL_H
#define SRN_SIM_DIGITS_MODEL_H

#include <glib.h>

#include "srn/srn.h"

// In the order of srn_real_lstm.
typedef enum {
    TENSOR_DRIVE,
    TENSOR_RECURRENT,
    TENSOR_BIAS,
    TENSOR_READOUT,
    TENSOR_READOUT_BIAS,
    TENSOR_COUNT
} tensor;

// The largest sizes on the training images. The first two cover each partial sum too.
typedef enum {
    PEAK_GATE,
    PEAK_CANDIDATE,
    PEAK_CELL,
    PEAK_OUTPUT,
    PEAK_LOGIT,
    PEAK_COUNT
} peak_kind;

typedef struct {
    srn_lstm_shape shape;
    bool has_empty_class; // as its last
    float *weight;        // each tensor in turn
    float peak[PEAK_COUNT];
    char *data;     // the name of the images that it was trained on
    char *training; // how, as options of srn digits
} lstm_model;

// All zeros.
lstm_model *model_new(srn_lstm_shape shape, bool has_empty_class);
void model_free(lstm_model *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(lstm_model, model_free)

// A bias has 1 column.
int tensor_rows(srn_lstm_shape shape, tensor which);
int tensor_columns(srn_lstm_shape shape, tensor which);
// Its place among the weights. That of TENSOR_COUNT is their number.
long tensor_start(srn_lstm_shape shape, tensor which);

// Keras's first weights: Glorot's uniform, orthogonal for the recurrence, and a forget bias of 1.
void model_draw(lstm_model *self, uint32_t seed);

typedef struct {
    srn_lstm_network network;
    double state_scale;
} quantised_model;

// `words` starts as zeros.
bool model_quantise(const lstm_model *self, int steps, int bits, srn_rounding rounding,
                    quantised_model *words, srn_error *error);

static inline void quantised_clear(quantised_model *words) {
    g_free((void *)words->network.weight);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(quantised_model, quantised_clear)

#endif
