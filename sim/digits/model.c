#include "digits/model.h"

#include <lapacke.h>
#include <math.h>

#include "data/random.h"

// Noise takes a test image beyond the peaks of the training images.
static const double HEADROOM = 1.5;

int tensor_rows(srn_lstm_shape shape, tensor which) {
    return which < TENSOR_READOUT ? SRN_GATE_COUNT * shape.units : shape.classes;
}

int tensor_columns(srn_lstm_shape shape, tensor which) {
    const bool is_bias = which == TENSOR_BIAS || which == TENSOR_READOUT_BIAS;
    return is_bias ? 1 : which == TENSOR_DRIVE ? shape.pixels : shape.units;
}

long tensor_start(srn_lstm_shape shape, tensor which) {
    long start = 0;
    for (tensor earlier = 0; earlier < which; earlier++)
        start += (long)tensor_rows(shape, earlier) * tensor_columns(shape, earlier);
    return start;
}

lstm_model *model_new(srn_lstm_shape shape, bool has_empty_class) {
    lstm_model *self = g_new(lstm_model, 1);
    *self = (lstm_model){shape, has_empty_class,
                         .weight = g_new0(float, tensor_start(shape, TENSOR_COUNT))};
    return self;
}

void model_free(lstm_model *self) {
    g_free(self->weight);
    g_free(self->data);
    g_free(self->training);
    g_free(self);
}

static float *values_of(const lstm_model *self, tensor which) {
    return self->weight + tensor_start(self->shape, which);
}

static void draw_glorot(lstm_model *self, tensor which, random_source *random) {
    const int rows = tensor_rows(self->shape, which), columns = tensor_columns(self->shape, which);
    const double limit = sqrt(6.0 / (rows + columns));
    float *values = values_of(self, which);
    for (int i = 0; i < rows * columns; i++)
        values[i] = (float)(limit * random_uniform(random));
}

static void draw_orthogonal(lstm_model *self, random_source *random) {
    const int units = self->shape.units, rows = SRN_GATE_COUNT * units;
    float *values = values_of(self, TENSOR_RECURRENT), factors[SRN_LSTM_MAX_UNITS];
    for (int i = 0; i < rows * units; i++)
        values[i] = (float)random_normal(random);
    // With R's diagonal positive, Q is uniform over all such matrices.
    LAPACKE_sgeqrfp(LAPACK_ROW_MAJOR, rows, units, values, units, factors);
    LAPACKE_sorgqr(LAPACK_ROW_MAJOR, rows, units, units, values, units, factors);
}

void model_draw(lstm_model *self, uint32_t seed) {
    random_source random = random_start(seed, DRAW_WEIGHTS);
    draw_glorot(self, TENSOR_DRIVE, &random);
    draw_orthogonal(self, &random);
    draw_glorot(self, TENSOR_READOUT, &random);
    for (int u = 0; u < self->shape.units; u++)
        values_of(self, TENSOR_BIAS)[SRN_GATE_FORGET * self->shape.units + u] = 1;
}

bool model_quantise(const lstm_model *self, int steps, int bits, srn_rounding rounding,
                    quantised_model *words, srn_error *error) {
    srn_real_lstm real = {self->shape,
                          values_of(self, TENSOR_DRIVE),
                          values_of(self, TENSOR_RECURRENT),
                          values_of(self, TENSOR_BIAS),
                          values_of(self, TENSOR_READOUT),
                          values_of(self, TENSOR_READOUT_BIAS)};
    real.shape.steps = steps;
    const float *peak = self->peak;
    // A gate clips in any case, and its scale is rounded up to a power of 2.
    const srn_lstm_scales scales = {fmaxf(peak[PEAK_GATE], 1),
                                    HEADROOM *
                                        fmaxf(fmaxf(peak[PEAK_CANDIDATE], peak[PEAK_CELL]), 1),
                                    HEADROOM * fmaxf(peak[PEAK_LOGIT], 1)};
    int16_t *weight = g_new(int16_t, srn_lstm_weight_count(self->shape));
    *words = (quantised_model){.network.weight = weight, .state_scale = scales.state};
    return srn_quantise_lstm(&real, bits, rounding, scales, weight, &words->network, error);
}
