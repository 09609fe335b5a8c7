#include "experiment/draw.h"

#include <math.h>

#include "data/random.h"
#include "data/shape.h"

int leading_entries(const settings *all) {
    const task_shape shape = shape_of(all);
    return 1 + shape.inputs + shape.fed_back;
}

// A lone neuron gets no loop.
static int recurrent_entries(const settings *all) {
    const bool is_papers = !all->data && has_paper_connectivity(all->task, all->neurons);
    const double usual = is_papers ? 0.01 : fmax(0.01, fmin(4, all->neurons - 1) / all->neurons);
    return (int)lrint((isnan(all->connectivity) ? usual : all->connectivity) * all->neurons *
                      all->neurons);
}

int network_entries(const settings *all) {
    return recurrent_entries(all) + leading_entries(all) * all->neurons;
}

// One bit for each place in W, `count` of them set, by Floyd's sampling.
static uint64_t *draw_pattern(uint64_t places, uint64_t count, uint32_t seed) {
    uint64_t *bits = g_new0(uint64_t, places / 64 + 1);
    random_source source = random_start(seed, DRAW_PATTERN);
    for (uint64_t last = places - count; last < places; last++) {
        uint64_t place = random_below(&source, last + 1);
        if (bits[place / 64] >> place % 64 & 1)
            place = last;
        bits[place / 64] |= UINT64_C(1) << place % 64;
    }
    return bits;
}

static void draw_topology(const settings *all, uint32_t seed, int32_t *row_start, int32_t *column) {
    const uint64_t neurons = (uint64_t)all->neurons;
    g_autofree uint64_t *bits = draw_pattern(neurons * neurons, recurrent_entries(all), seed);
    const task_shape shape = shape_of(all);
    uint64_t word = 0;
    int entry = 0;
    for (uint64_t i = 0; i < neurons; i++) {
        row_start[i] = entry;
        column[entry++] = SRN_COLUMN_ONE;
        for (int k = 0; k < shape.inputs; k++)
            column[entry++] = SRN_COLUMN_INPUT + k;
        for (int k = 0; k < shape.fed_back; k++)
            column[entry++] = SRN_COLUMN_FEEDBACK + k;
        while (word * 64 < (i + 1) * neurons) {
            if (!bits[word]) {
                word++;
                continue;
            }
            uint64_t place = word * 64 + (uint64_t)__builtin_ctzll(bits[word]);
            if (place >= (i + 1) * neurons)
                break;
            column[entry++] = SRN_COLUMN_STATE + (int32_t)(place - i * neurons);
            bits[word] &= bits[word] - 1;
        }
    }
    row_start[neurons] = entry;
}

// next = gain W v. Returns the length of `next`.
static double multiply(const srn_real_network *network, int leading, double gain, const double *v,
                       double *next) {
    const srn_topology *topology = &network->topology;
    double squares = 0;
    for (int i = 0; i < topology->neurons; i++) {
        double sum = 0;
        for (int e = topology->row_start[i] + leading; e < topology->row_start[i + 1]; e++)
            sum += network->weight[e] * v[topology->column[e] - SRN_COLUMN_STATE];
        next[i] = gain * sum;
        squares += next[i] * next[i];
    }
    return sqrt(squares);
}

double network_radius(const srn_real_network *network) {
    enum { SETTLING = 48, HALVINGS = 6, MEASURED = 1 << HALVINGS };
    const int neurons = network->topology.neurons;
    int leading = 0;
    while (leading < network->topology.row_start[1] &&
           network->topology.column[leading] < SRN_COLUMN_STATE)
        leading++;
    g_autofree double *vectors = g_new(double, 2 * (gsize)neurons);
    double *v[] = {vectors, vectors + neurons}, length = 1, growth = 1;
    random_source source = random_start(network->seed, DRAW_PROBE);
    for (int i = 0; i < neurons; i++)
        v[0][i] = random_uniform(&source);
    for (int k = 0; k < SETTLING + MEASURED; k++) {
        length = multiply(network, leading, 1 / length, v[k % 2], v[1 - k % 2]);
        if (length == 0)
            return 0;
        growth *= k < SETTLING ? 1 : length;
    }
    // The 64th root by square roots, which every machine rounds alike.
    for (int halving = 0; halving < HALVINGS; halving++)
        growth = sqrt(growth);
    return growth;
}

// A small sparse W often has no cycle, or one weak one. Scaling that to the radius would blow up
// its other weights, so it is taken to have at least half the radius of the circular law.
static double radius_gain(const settings *all, const srn_real_network *network) {
    const double circular = sqrt(recurrent_entries(all) / (3.0 * all->neurons));
    return circular > 0 ? all->tuned.radius / fmax(network_radius(network), circular / 2) : 0;
}

static void draw_weights(const settings *all, srn_real_network *network, double *weight) {
    const int32_t *row_start = network->topology.row_start;
    const int leading = leading_entries(all);
    random_source source = random_start(network->seed, DRAW_WEIGHTS);
    for (int i = 0; i < all->neurons; i++)
        for (int e = row_start[i] + leading; e < row_start[i + 1]; e++)
            weight[e] = random_uniform(&source);
    const double gain = radius_gain(all, network);

    // The logistic function is (1 + tanh(s / 2)) / 2. These weights undo its slope and its offset,
    // so that one table of defaults serves both curves.
    const bool logistic = all->node != NODE_SR && all->curve == SRN_LOGISTIC;
    const double stretch = logistic ? 2 : 1, offset = logistic ? 0.5 : 0;
    source = random_start(network->seed, DRAW_BIAS_AND_INPUT);
    for (int i = 0; i < all->neurons; i++) {
        double *row = weight + row_start[i];
        row[0] = stretch * all->tuned.bias * random_uniform(&source);
        for (int e = 1; e < leading; e++)
            row[e] = stretch * all->tuned.input * random_uniform(&source);
        for (int e = leading; e < row_start[i + 1] - row_start[i]; e++) {
            row[e] *= stretch * stretch * gain;
            row[0] -= offset * row[e];
        }
    }
}

// An SR node starts at N(0, 1) times the place of its wells, and a sigmoid in the middle of its
// range.
static double *draw_initial_state(const settings *all, uint32_t seed) {
    double *state = g_new(double, all->neurons);
    random_source source = random_start(seed, DRAW_INITIAL_STATE);
    for (int i = 0; i < all->neurons; i++) {
        if (all->node == NODE_SR)
            state[i] = sqrt(fabs(all->tuned.alpha) / all->beta) * random_normal(&source);
        else
            state[i] = all->curve == SRN_LOGISTIC ? 0.5 : 0;
    }
    return state;
}

srn_real_node node_of(const settings *all) {
    return (srn_real_node){.kind = all->node == NODE_SR ? SRN_NODE_SR : SRN_NODE_SIGMOID,
                           .method = all->method,
                           .substeps = all->tuned.substeps,
                           .period = all->period,
                           .alpha = all->tuned.alpha,
                           .beta = all->beta,
                           .noise = all->node_noise,
                           .curve = all->curve,
                           .leak = all->node == NODE_LEAKY ? all->tuned.leak : 1};
}

srn_real_network *network_draw(const settings *all, uint32_t seed) {
    int32_t *row_start = g_new(int32_t, all->neurons + 1);
    int32_t *column = g_new0(int32_t, network_entries(all));
    double *weight = g_new(double, network_entries(all));
    srn_real_network *network = g_new(srn_real_network, 1);
    *network = (srn_real_network){
        .topology = {all->neurons, shape_of(all).inputs, shape_of(all).outputs, row_start, column},
        .weight = weight,
        .node = node_of(all),
        .initial_state = draw_initial_state(all, seed),
        .seed = seed,
    };
    draw_topology(all, seed, row_start, column);
    draw_weights(all, network, weight);
    return network;
}

void network_free(srn_real_network *network) {
    g_free((void *)network->topology.row_start);
    g_free((void *)network->topology.column);
    g_free((void *)network->weight);
    g_free((void *)network->initial_state);
    g_free(network);
}
