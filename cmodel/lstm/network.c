// The LSTM's sizes and ranges.
#include "check.h"
#include "srn/lstm.h"
#include "srn/registers.h"

int srn_lstm_weight_count(srn_lstm_shape shape) {
    return SRN_GATE_COUNT * (1 + shape.units + shape.pixels) * shape.units +
           (1 + shape.units) * shape.classes;
}

bool srn_lstm_shape_check(srn_lstm_shape shape, srn_error *error) {
    return srn_check_range("pixels", shape.pixels, 1, SRN_LSTM_MAX_PIXELS, error) &&
           srn_check_range("units", shape.units, 1, SRN_LSTM_MAX_UNITS, error) &&
           srn_check_range("classes", shape.classes, 1, SRN_LSTM_MAX_CLASSES, error) &&
           srn_check_range("steps", shape.steps, 1, SRN_LSTM_MAX_STEPS, error);
}

bool srn_lstm_network_check(const srn_lstm_network *network, srn_error *error) {
    if (!check_lstm_format(network->bits, network->rounding, error) ||
        !srn_lstm_shape_check(network->shape, error))
        return false;
    for (int w = 0; w < srn_lstm_weight_count(network->shape); w++)
        if (!check_word("a weight", network->weight[w], network->bits, error))
            return false;
    return check_shift("drive_shift", network->drive_shift, error) &&
           check_shift("recurrent_shift", network->recurrent_shift, error) &&
           check_shift("readout_shift", network->readout_shift, error) &&
           srn_check_range("gate_point", network->gate_point, 0, network->bits - 2, error);
}

static bool check_unsigned(const char *name, int value, int bits, srn_error *error) {
    return srn_check_range(name, value, 0, word_max(bits + 1), error);
}

bool srn_stimulus_check(const srn_stimulus *stimulus, srn_error *error) {
    for (int step = 0; step < SRN_LSTM_MAX_STEPS; step++)
        if (!check_unsigned("a level", stimulus->level[step], SRN_LSTM_LEVEL_BITS, error))
            return false;
    return check_unsigned("contrast", stimulus->contrast, SRN_LSTM_CONTRAST_BITS, error) &&
           check_unsigned("gain", stimulus->gain, SRN_LSTM_GAIN_BITS, error) &&
           srn_check_range("noise_kind", stimulus->noise_kind, 0, SRN_NOISE_CONSTANT, error);
}
