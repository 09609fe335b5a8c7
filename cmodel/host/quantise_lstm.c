#include "check.h"
#include "host/block_format.h"
#include "srn/quantise.h"

enum { OF_PIXELS, OF_OUTPUTS, OF_READOUT, BLOCK_COUNT };

// The weights are walked twice: to find each block's largest, and then to write them.
typedef struct {
    block_format block[BLOCK_COUNT];
    double largest[BLOCK_COUNT];
    int16_t *next; // NULL in the first walk
} walk;

// `count` values, `stride` apart, each as value * factor + lift.
static void take_row(walk *self, int block, const float *values, int count, long stride,
                     double factor, double lift) {
    for (long i = 0; i < count; i++) {
        const double value = values[i * stride] * factor + lift;
        if (self->next)
            *self->next++ = (int16_t)word_of(&self->block[block], value);
        else
            self->largest[block] =
                isnan(value) ? INFINITY : fmax(self->largest[block], fabs(value));
    }
}

// A factor is the result's words for each of the operand's, at a real weight of 1.
static void take_all(walk *self, const srn_real_lstm *real, const srn_lstm_network *network,
                     srn_lstm_scales scales) {
    const srn_lstm_shape shape = real->shape;
    const double full = ldexp(1, network->bits - 1), gate_one = ldexp(1, network->gate_point);
    const double bias_unit = 2 / full, output_unit = scales.state / full,
                 pixel_unit = SRN_SAMPLE_SPAN / full;
    for (long gate = 0; gate < SRN_GATE_COUNT; gate++) {
        const bool is_candidate = gate == SRN_GATE_CANDIDATE;
        const double words = is_candidate ? full / scales.state : SRN_GATE_SLOPE * gate_one;
        const long row = gate * shape.units;
        take_row(self, OF_OUTPUTS, real->bias + row, shape.units, 1, words * bias_unit,
                 is_candidate ? 0 : gate_one / 2 * bias_unit);
        for (int k = 0; k < shape.units; k++)
            take_row(self, OF_OUTPUTS, real->recurrent + row * shape.units + k, shape.units,
                     shape.units, words * output_unit, 0);
        for (int k = 0; k < shape.pixels; k++)
            take_row(self, OF_PIXELS, real->drive + row * shape.pixels + k, shape.units,
                     shape.pixels, words * pixel_unit, 0);
    }
    const double words = full / scales.logit;
    take_row(self, OF_READOUT, real->readout_bias, shape.classes, 1, words * bias_unit, 0);
    for (int k = 0; k < shape.units; k++)
        take_row(self, OF_READOUT, real->readout + k, shape.classes, shape.units,
                 words * output_unit, 0);
}

bool srn_quantise_lstm(const srn_real_lstm *real, int bits, srn_rounding rounding,
                       srn_lstm_scales scales, int16_t *weight, srn_lstm_network *network,
                       srn_error *error) {
    if (!check_lstm_format(bits, rounding, error) || !srn_lstm_shape_check(real->shape, error) ||
        !srn_check_real("the gates' scale", scales.gate, 1e-30, 1e30, error) ||
        !srn_check_real("the states' scale", scales.state, 1e-30, 1e30, error) ||
        !srn_check_real("the logits' scale", scales.logit, 1e-30, 1e30, error))
        return false;
    int integer_bits = 1;
    while (ldexp(1, integer_bits) < scales.gate)
        integer_bits++;
    *network = (srn_lstm_network){bits, rounding, real->shape, weight,
                                  .gate_point = bits - 1 - integer_bits};
    if (bits < integer_bits + 2)
        return srn_fail(error, SRN_BAD_INPUT,
                        "the gates' sums reach %.3g, so at a width of %d a gate would have no "
                        "fraction; it needs a width of %d",
                        scales.gate, bits, integer_bits + 2);
    walk self = {0};
    take_all(&self, real, network, scales);
    int *const shifts[] = {&network->drive_shift, &network->recurrent_shift,
                           &network->readout_shift};
    for (int block = 0; block < BLOCK_COUNT; block++) {
        self.block[block] = (block_format){"a weight of the LSTM", "width", bits, 0};
        if (!choose_shift(&self.block[block], self.largest[block], error))
            return false;
        *shifts[block] = self.block[block].shift;
    }
    self.next = weight;
    take_all(&self, real, network, scales);
    return true;
}
