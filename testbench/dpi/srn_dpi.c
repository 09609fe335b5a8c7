// The C side of srn_dpi_pkg.sv. It is also C++, as some simulators compile it so. The types are
// those of IEEE 1800's annex H: `bit` is an unsigned char, and `longint` a long long.
#include <stdio.h>
#include <stdlib.h>

#include "srn/srn.h"

typedef unsigned char bit;

typedef struct {
    srn_core *model;
    srn_word y[SRN_MAX_CHANNELS];
    int taken; // of the step's outputs
} dpi_core;

static bool holds(bool passed, const srn_error *error) {
    if (!passed)
        fprintf(stderr, "srn: %s\n", error->message);
    return passed;
}

static int pass_node(const srn_node *node, int state_bits, int fraction_bits, int rounding,
                     srn_word s, int32_t sigma, long long *xi) {
    srn_format format = srn_format_default(state_bits);
    format.constant_bits = SRN_MAX_COEFFICIENT_BITS;
    format.integer_bits = state_bits - 1 - fraction_bits;
    format.rounding = (srn_rounding)rounding;
    srn_error error;
    srn_word inner, state = *xi;
    if (!holds(srn_format_check(&format, &error) && srn_node_check(node, &format, &error) &&
                   ((srn_saturate(s, state_bits) == s && srn_saturate(state, state_bits) == state &&
                     srn_saturate(sigma, SRN_GAUSS_BITS) == sigma) ||
                    srn_fail(&error, SRN_BAD_INPUT,
                             "s, xi and sigma must be sign-extended, and fit their words")),
               &error))
        return -1;
    const int clipped = srn_node_pass(node, &format, 1, &s, &sigma, &inner, &state);
    *xi = state;
    return clipped;
}

#ifdef __cplusplus
extern "C" {
#endif

long long srn_dpi_round(long long value, int shift, int rounding) {
    return srn_round(value, shift, (srn_rounding)rounding);
}

long long srn_dpi_saturate(long long value, int bits) {
    return srn_saturate(value, bits);
}

int srn_dpi_sigma(unsigned seed, unsigned step, int substep, int neuron) {
    const srn_noise_address address = {seed, SRN_STREAM_NODE, step, (uint16_t)substep};
    return srn_gauss_from_bits(srn_noise_bits(address, (uint16_t)neuron));
}

int srn_dpi_sr_node(int state_bits, int fraction_bits, int rounding, bit heun, int linear,
                    int cubic, int gain, int shift, int noise, int noise_shift, long long s,
                    int sigma, long long *xi) {
    const srn_node node = {SRN_NODE_SR,
                           {(srn_method)heun, 1, linear, cubic, gain, shift, noise, noise_shift},
                           {SRN_TANH, 0, 0, 0, 0, 0}};
    return pass_node(&node, state_bits, fraction_bits, rounding, s, sigma, xi);
}

int srn_dpi_sigmoid_node(int state_bits, int fraction_bits, int rounding, bit logistic, int gain,
                         int gain_shift, int keep, int blend, int shift, long long s,
                         long long *xi) {
    const srn_node node = {SRN_NODE_SIGMOID,
                           {SRN_EULER, 1, 0, 0, 0, 0, 0, 0},
                           {(srn_curve)logistic, gain, gain_shift, keep, blend, shift}};
    return pass_node(&node, state_bits, fraction_bits, rounding, s, 0, xi);
}

void *srn_dpi_core_create(int state_bits, int sample_bits, int weight_bits, int constant_bits,
                          int readout_bits, int rounding, int max_neurons, int max_entries,
                          int inputs, int outputs, int has_sr, int has_sigmoid, int lanes) {
    const srn_core_parameters parameters = {{state_bits, sample_bits, weight_bits, constant_bits,
                                             readout_bits, (srn_rounding)rounding, 0},
                                            max_neurons,
                                            max_entries,
                                            inputs,
                                            outputs,
                                            0,
                                            has_sr,
                                            has_sigmoid,
                                            lanes};
    srn_error error;
    dpi_core *core = (dpi_core *)calloc(1, sizeof *core);
    if (core && holds((core->model = srn_core_create(&parameters, &error)), &error))
        return core;
    free(core);
    return NULL;
}

void srn_dpi_core_destroy(void *core) {
    if (core)
        srn_core_destroy(((dpi_core *)core)->model);
    free(core);
}

void srn_dpi_core_reset(void *core) {
    srn_core_reset(((dpi_core *)core)->model);
    ((dpi_core *)core)->taken = 0;
}

bit srn_dpi_core_write(void *core, unsigned address, unsigned data) {
    return srn_core_write(((dpi_core *)core)->model, address, data);
}

bit srn_dpi_core_read(void *core, unsigned address, unsigned *data) {
    return srn_core_read(((dpi_core *)core)->model, address, data);
}

bit srn_dpi_core_give(void *core, long long word, bit last) {
    srn_core *model = ((dpi_core *)core)->model;
    const srn_core_phase phase = srn_core_phase_of(model);
    if (phase == SRN_CORE_IDLE || phase == SRN_CORE_IN_STEP)
        return false;
    srn_core_take_beat(model, word, last);
    return true;
}

bit srn_dpi_core_take(void *handle, long long *word, bit *last) {
    dpi_core *core = (dpi_core *)handle;
    srn_error error;
    *word = *last = 0;
    if (srn_core_phase_of(core->model) != SRN_CORE_IN_STEP ||
        (core->taken == 0 && !holds(srn_core_compute(core->model, core->y, &error), &error)))
        return false;
    *word = core->y[core->taken++];
    *last = core->taken == srn_core_network(core->model)->topology.outputs;
    if (*last) {
        core->taken = 0;
        srn_core_end_step(core->model);
    }
    return true;
}

#ifdef __cplusplus
}
#endif
