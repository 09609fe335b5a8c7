#include "srn/quantise.h"

#include <math.h>

#include "check.h"
#include "host/block_format.h"
#include "kernel/kernels.h"
#include "node/alignment.h"

// Rounding keeps a quarter-LSB noise in one sample of twenty. Much less, and it keeps none.
static const double LEAST_NOISE_LSB = 0.25;

void srn_words_to_reals(int count, const srn_word *words, int bits, double scale, double *values) {
    srn_kernels_best(NULL)->words_to_reals(count, words, ldexp(scale, 1 - bits), values);
}

int srn_reals_to_words(int count, const double *values, int bits, double scale, srn_word *words) {
    return srn_kernels_best(NULL)->reals_to_words(count, values, ldexp(1 / scale, bits - 1), bits,
                                                  words);
}

bool srn_check_noise_is_held(const char *name, double fraction, int state_bits, srn_error *error) {
    if (fraction == 0 || ldexp(fraction, state_bits - 1) >= LEAST_NOISE_LSB)
        return true;
    int needed = state_bits;
    while (ldexp(fraction, needed - 1) < LEAST_NOISE_LSB)
        needed++;
    return srn_fail(error, SRN_BAD_INPUT,
                    "%s is %.2g LSB at a width of %d bits, and would round to nothing; it needs a "
                    "width of %d%s",
                    name, ldexp(fraction, state_bits - 1), state_bits, needed,
                    needed > SRN_MAX_STATE_BITS ? ", which only the float engine reaches" : "");
}

// Node constants, none of which may vanish.
static bool quantise_constants(const char *name, const srn_format *format, int count,
                               const double *values, int32_t *const *words, int *shift,
                               srn_error *error) {
    block_format block = {name, "constant_bits", format->constant_bits, 0};
    double largest = 0;
    for (int c = 0; c < count; c++)
        largest = fmax(largest, fabs(values[c]));
    if (!choose_shift(&block, largest, error))
        return false;
    for (int c = 0; c < count; c++) {
        *words[c] = word_of(&block, values[c]);
        if (*words[c] == 0 && values[c] != 0)
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s: one rounds to nothing at constant_bits = %d; it needs %d", name,
                            block.bits, block.bits - ilogb(values[c]) - block.shift);
    }
    *shift = block.shift;
    return true;
}

// The real value of the state word that the datapath takes for 1.
static double value_of_one(const srn_format *format, srn_scales scales) {
    return ldexp(scales.state, -format->integer_bits);
}

static bool quantise_sr(const srn_real_node *real, const srn_format *format, srn_scales scales,
                        srn_sr_node *node, srn_error *error) {
    srn_sr_substep substep = sr_substep_of(real, scales.state);
    const double one = value_of_one(format, scales);
    double slope[] = {substep.linear, substep.cubic * one * one,
                      substep.gain * scales.drive / scales.state};
    double kick = substep.noise / scales.state;
    double noise = ldexp(kick, format->state_bits - 1 - SRN_KICK_LIFT);
    *node = (srn_sr_node){.method = real->method, .substeps = real->substeps};
    return srn_check_noise_is_held("the SR node's noise D", ldexp(kick, SRN_GAUSS_FRACTION_BITS),
                                   format->state_bits, error) &&
           quantise_constants("the SR node's constants", format, 3, slope,
                              (int32_t *[]){&node->linear, &node->cubic, &node->gain}, &node->shift,
                              error) &&
           quantise_constants("the SR node's noise D", format, 1, &noise,
                              (int32_t *[]){&node->noise}, &node->noise_shift, error);
}

static bool quantise_sigmoid(const srn_real_node *real, const srn_format *format, srn_scales scales,
                             srn_sigmoid_node *node, srn_error *error) {
    double gain = ldexp(scales.drive, SRN_TANH_ARGUMENT_FRACTION_BITS - SRN_ARGUMENT_LIFT -
                                          (format->state_bits - 1));
    double mix[] = {ldexp(1 - real->leak, -state_alignment(format)),
                    ldexp(real->leak / value_of_one(format, scales), -state_alignment(format))};
    *node = (srn_sigmoid_node){.curve = real->curve};
    return quantise_constants("the sigmoid's gain", format, 1, &gain, (int32_t *[]){&node->gain},
                              &node->gain_shift, error) &&
           quantise_constants("the sigmoid's leak constants", format, 2, mix,
                              (int32_t *[]){&node->keep, &node->blend}, &node->shift, error);
}

bool srn_quantise_network(const srn_real_network *real, const srn_format *format, srn_scales scales,
                          int32_t *weight, srn_word *initial_state, srn_network *network,
                          srn_error *error) {
    if (!srn_format_check(format, error) || !srn_real_network_check(real, error))
        return false;
    if (!(scales.drive > 0 && scales.state > 0 && isfinite(scales.drive + scales.state)))
        return srn_fail(error, SRN_BAD_INPUT, "the scales must be finite and above 0");

    // Drive words for each operand word, at a real weight of 1.
    const srn_topology *topology = &real->topology;
    double per_unit = ldexp(1 / scales.drive, format->state_bits - format->sample_bits);
    double factor[] = {per_unit * SRN_SAMPLE_SPAN, per_unit * scales.state};
    const int entries = topology->row_start[topology->neurons];
    double largest = 0;
    for (int e = 0; e < entries; e++)
        largest =
            fmax(largest, fabs(real->weight[e]) * factor[topology->column[e] >= SRN_COLUMN_STATE]);
    block_format block = {"a drive weight", "weight_bits", format->weight_bits, 0};
    if (!choose_shift(&block, largest, error))
        return false;
    for (int e = 0; e < entries; e++)
        weight[e] =
            word_of(&block, real->weight[e] * factor[topology->column[e] >= SRN_COLUMN_STATE]);
    srn_reals_to_words(topology->neurons, real->initial_state, format->state_bits, scales.state,
                       initial_state);

    *network = (srn_network){
        .format = *format,
        .topology = *topology,
        .weight = weight,
        .drive_shift = block.shift,
        .node.kind = real->node.kind,
        .initial_state = initial_state,
        .seed = real->seed,
        .first_step = real->first_step,
    };
    return real->node.kind == SRN_NODE_SR
               ? quantise_sr(&real->node, format, scales, &network->node.sr, error)
               : quantise_sigmoid(&real->node, format, scales, &network->node.sigmoid, error);
}

bool srn_quantise_readout(const double *real, const double *mean_state, const srn_network *network,
                          srn_scales scales, int32_t *weight, srn_readout *readout,
                          srn_error *error) {
    const srn_format *format = &network->format;
    const long width = 1 + network->topology.neurons, count = width * network->topology.outputs;
    // Output words for each operand word, at a real weight of 1.
    const double per_unit = ldexp(1.0 / SRN_SAMPLE_SPAN, format->sample_bits - format->state_bits);
    const double of_bias = ldexp(per_unit, format->integer_bits),
                 of_state = per_unit * scales.state;
    double largest = 0;
    for (long e = 0; e < count; e++) {
        if (!isfinite(real[e]))
            return srn_fail(error, SRN_BAD_INPUT, "a readout weight is not finite");
        largest = fmax(largest, fabs(real[e]) * (e % width ? of_state : of_bias));
    }
    block_format block = {"a readout weight", "readout_bits", format->readout_bits, 0};
    if (!choose_shift(&block, largest, error))
        return false;
    for (long row = 0; row < count; row += width) {
        double bias = real[row];
        for (long i = 1; i < width; i++) {
            weight[row + i] = word_of(&block, real[row + i] * of_state);
            double lost = real[row + i] - ldexp(weight[row + i], -block.shift) / of_state;
            bias += mean_state ? lost * mean_state[i - 1] : 0;
        }
        weight[row] = word_of(&block, bias * of_bias);
    }
    *readout = (srn_readout){weight, block.shift};
    return true;
}
