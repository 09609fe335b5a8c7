#include "srn/reservoir.h"

#include <string.h>

#include "check.h"
#define SRN_SUM_BITS 128
#include "fixed/arithmetic.h"
#include "kernel/kernels.h"

struct srn_reservoir {
    srn_arena arena;
    const srn_kernels *kernels;
    srn_format format;
    srn_node node;
    int neurons, inputs, outputs;
    srn_drive drive;
    srn_word *readout_weight; // for each output, padded(neurons) weights
    srn_word readout_bias[SRN_MAX_CHANNELS];
    int readout_shift;
    bool has_readout;

    srn_noise_address noise; // its step is the step count
    srn_word operand[SRN_COLUMN_STATE];
    srn_word *s, *xi, *x, *inner;
    int32_t *sigma;
    srn_saturations saturations;
};

srn_reservoir *srn_reservoir_create_on(const srn_kernels *kernels, const srn_network *network,
                                       srn_error *error) {
    const srn_topology *topology = &network->topology;
    const int neurons = topology->neurons;
    srn_arena arena = {0};
    srn_reservoir draft = {
        .kernels = kernels,
        .format = network->format,
        .node = network->node,
        .neurons = neurons,
        .inputs = topology->inputs,
        .outputs = topology->outputs,
        .drive = {.matrix = srn_slices_arrange(topology, &arena), .shift = network->drive_shift},
        .noise = {.seed = network->seed, .stream = SRN_STREAM_NODE, .step = network->first_step},
        .operand = {(srn_word)1 << (network->format.sample_bits - SRN_SAMPLE_INTEGER_BITS)},
    };
    draft.drive.weight = ARENA_NEW(&arena, srn_word, draft.drive.matrix.weight_count);
    draft.drive.recurrent = ARENA_NEW(&arena, exact, neurons);
    draft.readout_weight = ARENA_NEW(&arena, srn_word, draft.outputs * padded(neurons));
    draft.s = ARENA_NEW(&arena, srn_word, neurons);
    draft.xi = ARENA_NEW(&arena, srn_word, neurons);
    draft.x = ARENA_NEW(&arena, srn_word, neurons);
    draft.inner = ARENA_NEW(&arena, srn_word, neurons);
    draft.sigma = ARENA_NEW(&arena, int32_t, neurons);
    srn_reservoir *reservoir = ARENA_NEW(&arena, srn_reservoir, 1);
    if (!srn_arena_check(&arena, error))
        return NULL;

    *reservoir = draft;
    reservoir->arena = arena;
    for (int e = 0; e < topology->row_start[neurons]; e++)
        draft.drive.weight[draft.drive.matrix.slot[e]] += network->weight[e];
    memcpy(draft.xi, network->initial_state, (size_t)neurons * sizeof(srn_word));
    srn_reservoir_publish(reservoir);
    return reservoir;
}

srn_reservoir *srn_reservoir_create(const srn_network *network, srn_error *error) {
    if (!srn_network_check(network, error))
        return NULL;
    return srn_reservoir_create_on(srn_kernels_best(&network->format), network, error);
}

void srn_reservoir_destroy(srn_reservoir *reservoir) {
    if (reservoir)
        srn_arena_free(reservoir->arena);
}

bool srn_reservoir_set_readout(srn_reservoir *reservoir, const srn_readout *readout,
                               srn_error *error) {
    const int neurons = reservoir->neurons;
    if (!check_shift("the readout's shift", readout->shift, error))
        return false;
    for (int e = 0; e < reservoir->outputs * (1 + neurons); e++)
        if (!check_word("a readout weight", readout->weight[e], reservoir->format.readout_bits,
                        error))
            return false;
    const int32_t *weight = readout->weight;
    for (int k = 0; k < reservoir->outputs; k++) {
        reservoir->readout_bias[k] = *weight++;
        for (int i = 0; i < neurons; i++)
            reservoir->readout_weight[k * padded(neurons) + i] = *weight++;
    }
    reservoir->readout_shift = readout->shift;
    reservoir->has_readout = true;
    return true;
}

srn_signals srn_reservoir_signals(srn_reservoir *reservoir) {
    return (srn_signals){
        .s = reservoir->s,
        .xi = reservoir->xi,
        .x = reservoir->x,
        .y = reservoir->operand + SRN_COLUMN_FEEDBACK,
        .operand = reservoir->operand,
        .sigma = reservoir->sigma,
        .inner = reservoir->inner,
    };
}

srn_saturations srn_reservoir_saturations(const srn_reservoir *reservoir) {
    return reservoir->saturations;
}

uint32_t srn_reservoir_step_count(const srn_reservoir *reservoir) {
    return reservoir->noise.step;
}

void srn_reservoir_drive(srn_reservoir *reservoir, const srn_word *u, const srn_word *teacher) {
    const int bits = reservoir->format.sample_bits;
    for (int k = 0; k < reservoir->inputs; k++)
        reservoir->operand[SRN_COLUMN_INPUT + k] = srn_saturate(u[k], bits);
    for (int k = 0; teacher && k < reservoir->outputs; k++)
        reservoir->operand[SRN_COLUMN_FEEDBACK + k] = srn_saturate(teacher[k], bits);
    reservoir->saturations.drive += (uint64_t)reservoir->kernels->drive(
        &reservoir->drive, &reservoir->format, reservoir->operand, reservoir->x, reservoir->s);
}

static void node_pass(srn_reservoir *reservoir, int pass, bool draws_noise) {
    const srn_kernels *kernels = reservoir->kernels;
    const srn_node *node = &reservoir->node;
    int clipped;
    if (node->kind == SRN_NODE_SR) {
        reservoir->noise.substep = (uint16_t)pass;
        if (draws_noise)
            kernels->gauss_fill(reservoir->noise, padded(reservoir->neurons), reservoir->sigma);
        clipped = kernels->sr_pass(&node->sr, &reservoir->format, reservoir->neurons, reservoir->s,
                                   reservoir->sigma, reservoir->inner, reservoir->xi);
    } else {
        clipped = kernels->sigmoid_pass(&node->sigmoid, &reservoir->format, reservoir->neurons,
                                        reservoir->s, reservoir->inner, reservoir->xi);
    }
    reservoir->saturations.node += (uint64_t)clipped;
}

void srn_reservoir_node_pass(srn_reservoir *reservoir, int pass) {
    node_pass(reservoir, pass, true);
}

void srn_reservoir_node_pass_with(srn_reservoir *reservoir, const int32_t *sigma) {
    memcpy(reservoir->sigma, sigma, (size_t)reservoir->neurons * sizeof *sigma);
    node_pass(reservoir, 0, false);
}

void srn_reservoir_publish(srn_reservoir *reservoir) {
    memcpy(reservoir->x, reservoir->xi, (size_t)reservoir->neurons * sizeof(srn_word));
}

void srn_reservoir_readout(srn_reservoir *reservoir) {
    const srn_format *format = &reservoir->format;
    const rounder to_sample = make_rounder(reservoir->readout_shift, format->rounding);
    const int width = padded(reservoir->neurons);
    for (long k = 0; k < reservoir->outputs; k++) {
        exact sum = lifted(reservoir->readout_bias[k], srn_fraction_bits(format));
        if (reservoir->has_readout)
            sum += reservoir->kernels->readout_sum(width, reservoir->readout_weight + k * width,
                                                   reservoir->x);
        srn_word clips = 0;
        reservoir->operand[SRN_COLUMN_FEEDBACK + k] =
            saturated(rounded(sum, to_sample), word_max(format->sample_bits), &clips);
        reservoir->saturations.readout += clips != 0;
    }
    reservoir->noise.step++;
}

static void work_tap(srn_reservoir *reservoir, srn_analogue *analogue, srn_tap tap,
                     srn_word *words) {
    if (analogue)
        reservoir->saturations.analogue += (uint64_t)srn_analogue_apply_words(
            analogue, tap, reservoir->noise.step, reservoir->format.state_bits, words);
}

void srn_reservoir_step(srn_reservoir *reservoir, const srn_word *u, const srn_word *teacher,
                        srn_analogue *analogue) {
    srn_reservoir_drive(reservoir, u, teacher);
    if (analogue)
        srn_analogue_take_operand_words(analogue, reservoir->operand, reservoir->x);
    work_tap(reservoir, analogue, SRN_TAP_DRIVE, reservoir->s);
    for (int pass = 0; pass < srn_node_passes(&reservoir->node); pass++)
        node_pass(reservoir, pass, reservoir->node.sr.noise != 0);
    work_tap(reservoir, analogue, SRN_TAP_STATE, reservoir->xi);
    srn_reservoir_publish(reservoir);
    work_tap(reservoir, analogue, SRN_TAP_OUTPUT, reservoir->x);
    srn_reservoir_readout(reservoir);
}
