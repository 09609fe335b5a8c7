#include "srn/twin.h"

#include <math.h>
#include <string.h>

#include "check.h"
#include "fixed/convert.h"
#include "kernel/kernels.h"

// For each neuron.
typedef struct {
    double *low, *high;
} extents;

struct srn_twin {
    srn_arena arena;
    const srn_kernels *kernels;
    srn_real_node node;
    srn_sr_substep substep;
    int neurons, inputs, outputs;
    srn_slices matrix;
    double *weight, *recurrent;
    double *readout_weight; // for each output, padded(neurons) weights
    double readout_bias[SRN_MAX_CHANNELS];
    bool has_readout;

    srn_noise_address noise; // its step is the step count
    double operand[SRN_COLUMN_STATE];
    double *s, *xi, *x;
    int32_t *sigma;
    extents drive_extents, state_extents;
    uint64_t output_saturations;
};

static const double LARGEST = SRN_TWIN_WIDEST_RAIL;

static bool check_node(const srn_real_node *node, srn_error *error) {
    if (!srn_check_range("node kind", node->kind, SRN_NODE_SR, SRN_NODE_SIGMOID, error))
        return false;
    if (node->kind == SRN_NODE_SIGMOID)
        return srn_check_range("curve", node->curve, SRN_TANH, SRN_LOGISTIC, error) &&
               srn_check_real("leak", node->leak, 0, 1, error);
    return srn_check_range("method", node->method, SRN_EULER, SRN_HEUN, error) &&
           srn_check_range("substeps", node->substeps, 1, SRN_MAX_SUBSTEPS, error) &&
           srn_check_real("period", node->period, 1 / LARGEST, LARGEST, error) &&
           srn_check_real("alpha", node->alpha, -LARGEST, LARGEST, error) &&
           srn_check_real("beta", node->beta, 0, LARGEST, error) &&
           srn_check_real("noise", node->noise, 0, LARGEST, error);
}

bool srn_real_network_check(const srn_real_network *network, srn_error *error) {
    const srn_topology *topology = &network->topology;
    if (!srn_topology_check(topology, error) || !check_node(&network->node, error))
        return false;
    for (int e = 0; e < topology->row_start[topology->neurons]; e++)
        if (!srn_check_real("a drive weight", network->weight[e], -LARGEST, LARGEST, error))
            return false;
    for (int i = 0; i < topology->neurons; i++)
        if (!srn_check_real("an initial state", network->initial_state[i], -LARGEST, LARGEST,
                            error))
            return false;
    return true;
}

static srn_extent take_extent(extents each, int neurons) {
    srn_extent all = {INFINITY, -INFINITY};
    for (int i = 0; i < neurons; i++) {
        all = (srn_extent){fmin(all.low, each.low[i]), fmax(all.high, each.high[i])};
        each.low[i] = INFINITY;
        each.high[i] = -INFINITY;
    }
    return all;
}

void srn_twin_take_extents(srn_twin *twin, srn_extent *drive, srn_extent *state) {
    *drive = take_extent(twin->drive_extents, twin->neurons);
    *state = take_extent(twin->state_extents, twin->neurons);
}

srn_twin *srn_twin_create_on(const srn_kernels *kernels, const srn_real_network *network,
                             double rail, srn_error *error) {
    const srn_topology *topology = &network->topology;
    const int neurons = topology->neurons;
    srn_arena arena = {0};
    srn_twin draft = {
        .kernels = kernels,
        .node = network->node,
        .neurons = neurons,
        .inputs = topology->inputs,
        .outputs = topology->outputs,
        .matrix = srn_slices_arrange(topology, &arena),
        .noise = {.seed = network->seed, .stream = SRN_STREAM_NODE, .step = network->first_step},
        .operand = {1},
    };
    double **vectors[] = {&draft.s,
                          &draft.xi,
                          &draft.x,
                          &draft.drive_extents.low,
                          &draft.drive_extents.high,
                          &draft.state_extents.low,
                          &draft.state_extents.high};
    for (size_t v = 0; v < sizeof vectors / sizeof *vectors; v++)
        *vectors[v] = ARENA_NEW(&arena, double, neurons);
    draft.recurrent = ARENA_NEW(&arena, double, neurons);
    draft.weight = ARENA_NEW(&arena, double, draft.matrix.weight_count);
    draft.readout_weight = ARENA_NEW(&arena, double, draft.outputs *padded(neurons));
    draft.sigma = ARENA_NEW(&arena, int32_t, neurons);
    srn_twin *twin = ARENA_NEW(&arena, srn_twin, 1);
    if (!srn_arena_check(&arena, error))
        return NULL;

    *twin = draft;
    twin->arena = arena;
    if (twin->node.kind == SRN_NODE_SR)
        twin->substep = sr_substep_of(&twin->node, rail);
    for (int e = 0; e < topology->row_start[neurons]; e++)
        twin->weight[twin->matrix.slot[e]] += network->weight[e];
    for (int i = 0; i < neurons; i++)
        twin->x[i] = twin->xi[i] = clamped(network->initial_state[i], rail);
    srn_extent none;
    srn_twin_take_extents(twin, &none, &none);
    return twin;
}

srn_twin *srn_twin_create(const srn_real_network *network, double rail, srn_error *error) {
    if (!srn_real_network_check(network, error) || !srn_check_real("rail", rail, 0, LARGEST, error))
        return NULL;
    return srn_twin_create_on(srn_kernels_best(NULL), network, rail, error);
}

void srn_twin_destroy(srn_twin *twin) {
    if (twin)
        srn_arena_free(twin->arena);
}

void srn_twin_set_readout(srn_twin *twin, const double *weight) {
    for (long k = 0; k < twin->outputs; k++) {
        const double *row = weight + k * (1 + twin->neurons);
        twin->readout_bias[k] = row[0];
        memcpy(twin->readout_weight + k * padded(twin->neurons), row + 1,
               (size_t)twin->neurons * sizeof(double));
    }
    twin->has_readout = true;
}

srn_real_signals srn_twin_signals(srn_twin *twin) {
    return (srn_real_signals){twin->s, twin->xi, twin->x, twin->operand + SRN_COLUMN_FEEDBACK};
}

uint64_t srn_twin_output_saturations(const srn_twin *twin) {
    return twin->output_saturations;
}

static void run_nodes(srn_twin *twin) {
    const srn_kernels *kernels = twin->kernels;
    const int width = padded(twin->neurons);
    if (twin->node.kind == SRN_NODE_SIGMOID) {
        kernels->real_sigmoid_pass(twin->node.curve, twin->node.leak, width, twin->s, twin->xi);
        return;
    }
    for (int substep = 0; substep < twin->node.substeps; substep++) {
        twin->noise.substep = (uint16_t)substep;
        if (twin->node.noise > 0)
            kernels->gauss_fill(twin->noise, width, twin->sigma);
        kernels->real_sr_pass(&twin->substep, width, twin->s, twin->sigma, twin->xi);
    }
}

static void read_out(srn_twin *twin) {
    const int width = padded(twin->neurons);
    for (long k = 0; k < twin->outputs; k++) {
        double y = twin->readout_bias[k];
        if (twin->has_readout)
            y += twin->kernels->real_readout_sum(width, twin->readout_weight + k * width, twin->x);
        twin->operand[SRN_COLUMN_FEEDBACK + k] = clamped(y, SRN_SAMPLE_SPAN);
        twin->output_saturations += twin->operand[SRN_COLUMN_FEEDBACK + k] != y;
    }
}

static void work_tap(srn_twin *twin, srn_analogue *analogue, srn_tap tap, double *values) {
    if (analogue)
        srn_analogue_apply(analogue, tap, twin->noise.step, values);
}

void srn_twin_step(srn_twin *twin, const double *u, const double *teacher, srn_analogue *analogue) {
    const srn_kernels *kernels = twin->kernels;
    const int width = padded(twin->neurons);
    for (int k = 0; k < twin->inputs; k++)
        twin->operand[SRN_COLUMN_INPUT + k] = clamped(u[k], SRN_SAMPLE_SPAN);
    for (int k = 0; teacher && k < twin->outputs; k++)
        twin->operand[SRN_COLUMN_FEEDBACK + k] = clamped(teacher[k], SRN_SAMPLE_SPAN);

    kernels->real_drive(&twin->matrix, twin->weight, twin->operand, twin->x, twin->recurrent,
                        twin->s);
    kernels->widen_extents(width, twin->s, twin->drive_extents.low, twin->drive_extents.high);
    if (analogue)
        srn_analogue_take_operands(analogue, twin->operand, twin->x);
    work_tap(twin, analogue, SRN_TAP_DRIVE, twin->s);
    run_nodes(twin);
    kernels->widen_extents(width, twin->xi, twin->state_extents.low, twin->state_extents.high);
    work_tap(twin, analogue, SRN_TAP_STATE, twin->xi);
    memcpy(twin->x, twin->xi, (size_t)twin->neurons * sizeof(double));
    work_tap(twin, analogue, SRN_TAP_OUTPUT, twin->x);
    read_out(twin);
    twin->noise.step++;
}

void srn_real_tanh(int count, const double *values, double *results) {
    srn_kernels_best(NULL)->real_tanh_of_each(count, values, results);
}
