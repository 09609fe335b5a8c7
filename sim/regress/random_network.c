#include "regress/random_network.h"

static void *allocate(random_network *self, int count, size_t size) {
    void *array = g_malloc0_n((size_t)count + 1, size);
    g_ptr_array_add(self->arrays, array);
    return array;
}

static int draw_between(random_network *self, int least, int most) {
    return g_rand_int_range(self->random, least, most + 1);
}

static srn_word uniform_word(GRand *random, int bits) {
    const uint64_t high = g_rand_int(random);
    return (srn_word)(high << 32 | g_rand_int(random)) >> (64 - bits);
}

static srn_word random_power(GRand *random, int bits) {
    const srn_word size = (srn_word)1 << g_rand_int_range(random, 0, MAX(1, bits - 1));
    return g_rand_boolean(random) ? size : -size;
}

srn_word random_word(GRand *random, network_temper temper, int bits) {
    const srn_word most = srn_saturate(INT64_MAX, bits);
    const srn_word corners[] = {-most - 1, -most, -1, 0, 1, most / 2 + 1, most};
    const int quarter = g_rand_int_range(random, 0, 4);
    if (temper == TEMPER_EXTREME && quarter > 0)
        return srn_saturate(corners[g_rand_int_range(random, 0, G_N_ELEMENTS(corners))], bits);
    if (temper == TEMPER_SPARSE) {
        const srn_word first = quarter > 0 ? random_power(random, bits) : 0;
        return srn_saturate(first + (quarter == 3 ? random_power(random, bits) : 0), bits);
    }
    return uniform_word(random,
                        temper == TEMPER_FAINT ? g_rand_int_range(random, 1, bits + 1) : bits);
}

int random_shift(GRand *random, network_temper temper, int lively) {
    const int shift = CLAMP(temper == TEMPER_SATURATING ? lively - 3 : lively, 0, SRN_MAX_SHIFT);
    if (temper <= TEMPER_SATURATING || g_rand_boolean(random))
        return shift;
    return g_rand_int_range(random, 0, (temper == TEMPER_FAINT ? shift : SRN_MAX_SHIFT) + 1);
}

static srn_word draw_word(random_network *self, int bits) {
    return random_word(self->random, self->temper, bits);
}

static int draw_shift(random_network *self, int lively) {
    return random_shift(self->random, self->temper, lively);
}

static int32_t *draw_coefficients(random_network *self, int count, int bits) {
    int32_t *words = allocate(self, count, sizeof *words);
    for (int i = 0; i < count; i++)
        words[i] = (int32_t)draw_word(self, bits);
    return words;
}

static srn_word *draw_words(random_network *self, int count, int bits) {
    srn_word *words = allocate(self, count, sizeof *words);
    for (int i = 0; i < count; i++)
        words[i] = draw_word(self, bits);
    return words;
}

srn_word *random_network_samples(random_network *self, int count) {
    return draw_words(self, count,
                      self->network.format.sample_bits + (self->temper == TEMPER_EXTREME));
}

static int32_t draw_column(random_network *self, const network_shape *shape) {
    const int kind = draw_between(self, 0, 7);
    if (kind == 0)
        return SRN_COLUMN_ONE;
    if (kind == 1 && shape->inputs > 0)
        return SRN_COLUMN_INPUT + draw_between(self, 0, shape->inputs - 1);
    if (kind == 2)
        return SRN_COLUMN_FEEDBACK + draw_between(self, 0, shape->outputs - 1);
    return SRN_COLUMN_STATE + draw_between(self, 0, shape->neurons - 1);
}

static srn_topology draw_topology(random_network *self, const network_shape *shape) {
    int32_t *row_start = allocate(self, shape->neurons + 1, sizeof *row_start);
    for (int row = 0; row < shape->neurons; row++)
        row_start[row + 1] =
            row_start[row] + draw_between(self, shape->shortest_row, shape->longest_row);
    int32_t *column = self->column = allocate(self, row_start[shape->neurons], sizeof *column);
    for (int entry = 0; entry < row_start[shape->neurons]; entry++)
        column[entry] = draw_column(self, shape);
    return (srn_topology){shape->neurons, shape->inputs, shape->outputs, row_start, column};
}

// Each lively shift is the width of a product, less the width that its result should have.
static srn_node draw_node(random_network *self, const network_shape *shape) {
    const int width = shape->format.state_bits, constant = shape->format.constant_bits;
    const int point = srn_fraction_bits(&shape->format);
    const int32_t *constants = draw_coefficients(self, 4, constant);
    const int kick_bits = constant + SRN_GAUSS_FRACTION_BITS + SRN_KICK_LIFT;
    const int argument_bits = constant + width + SRN_ARGUMENT_LIFT;

    srn_node node = {.kind = shape->kind};
    node.sr = (srn_sr_node){.method = (srn_method)shape->variant,
                            .substeps = shape->substeps,
                            .linear = constants[0],
                            .cubic = constants[1],
                            .gain = constants[2],
                            .noise = constants[3]};
    node.sr.shift = draw_shift(self, constant + 2);
    node.sr.noise_shift = draw_shift(self, kick_bits - (width - 4));
    node.sigmoid = (srn_sigmoid_node){.curve = (srn_curve)shape->variant,
                                      .gain = constants[0],
                                      .keep = constants[1],
                                      .blend = constants[2]};
    node.sigmoid.gain_shift = draw_shift(self, argument_bits - SRN_TANH_ARGUMENT_FRACTION_BITS - 5);
    node.sigmoid.shift = draw_shift(self, constant + MAX(0, SRN_TANH_FRACTION_BITS - point));
    return node;
}

// How many bits a sum of random terms grows by.
static int growth(int terms) {
    return (int)g_bit_storage((gulong)terms) / 2;
}

random_network *random_network_create(const network_shape *shape) {
    random_network *self = g_new0(random_network, 1);
    self->temper = shape->temper;
    self->random = g_rand_new_with_seed(shape->seed);
    self->arrays = g_ptr_array_new_with_free_func(g_free);

    const srn_format *format = &shape->format;
    const int widening = format->sample_bits - format->state_bits;
    srn_network *network = &self->network;
    network->format = *format;
    network->topology = draw_topology(self, shape);
    network->weight = self->weight =
        draw_coefficients(self, network->topology.row_start[shape->neurons], format->weight_bits);
    network->drive_shift =
        draw_shift(self, format->weight_bits - 1 + widening + growth(shape->longest_row));
    network->node = draw_node(self, shape);
    network->initial_state = self->initial_state =
        draw_words(self, shape->neurons, format->state_bits);
    network->seed = g_rand_int(self->random);
    network->first_step = shape->first_step;

    self->readout.weight = self->readout_weight =
        draw_coefficients(self, shape->outputs * (shape->neurons + 1), format->readout_bits);
    self->readout.shift =
        draw_shift(self, format->readout_bits - widening + growth(shape->neurons));
    return self;
}

void random_network_destroy(random_network *self) {
    g_rand_free(self->random);
    g_ptr_array_unref(self->arrays);
    g_free(self);
}
