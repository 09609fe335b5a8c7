// Lone drives and readouts. Each is either streamed, with a weight and an operand in every row, or
// stores its weights, as srn_drive and srn_readout do. A block with a `start` port stores them.
#include "regress/block/block_rig.h"

enum {
    RESULT,
    WEIGHT,
    OPERAND,
    LAST,
    SHIFT,
    START,
    WEIGHT_VALID,
    OPERAND_VALID,
    LAST_NEURON,
    INDEX,
    FIRST_OWN_ROLE
};
enum { COLUMN = FIRST_OWN_ROLE, SAMPLE_VALID, SAMPLE_COLUMN, SAMPLE };
enum { BIAS = FIRST_OWN_ROLE, LAST_OUTPUT, OUTPUT, IS_BIAS };

enum { ANY_TEMPER = TEMPER_COUNT, AT_FULL_SCALE, AFTER_RESET };
enum { ROUNDS = 40, STEPS = 6, USUAL_NEURONS = 16 };

typedef struct {
    block_rig *block;
    srn_format format;
    bool is_drive, is_stored;
    int result_bits;
    random_network *drawn;
    srn_reservoir *model;
} sum_test;

static void sum_test_clear(sum_test *self) {
    g_clear_pointer(&self->drawn, random_network_destroy);
    g_clear_pointer(&self->model, srn_reservoir_destroy);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sum_test, sum_test_clear)

static bool has_samples(const sum_test *self) {
    return self->is_drive && block_has(self->block, SAMPLE);
}

// The model's words may be wider than the block's. That changes no sum, and a second saturation, to
// the result's port, gives what one would.
static void settle_format(sum_test *self) {
    block_rig *block = self->block;
    const int operand_bits = block_bits(block, OPERAND);
    self->result_bits = block_bits(block, RESULT);
    self->format =
        block_format(block, self->is_drive && !self->is_stored
                                ? MAX(MAX(operand_bits, self->result_bits), SRN_MIN_STATE_BITS)
                                : operand_bits);
    self->format.weight_bits = self->format.readout_bits =
        MAX(block_bits(block, WEIGHT), SRN_MIN_COEFFICIENT_BITS);
    self->format.sample_bits =
        MAX(self->format.sample_bits,
            has_samples(self) ? block_bits(block, SAMPLE) : self->result_bits);
}

static void check_roles(sum_test *self) {
    block_rig *block = self->block;
    const int always[] = {WEIGHT, OPERAND, SHIFT},
              if_stored[] = {WEIGHT_VALID, OPERAND_VALID, LAST_NEURON};
    for (size_t i = 0; i < G_N_ELEMENTS(always); i++) {
        block_require(block, always[i]);
        if (self->is_stored)
            block_require(block, if_stored[i]);
    }
    block_limit_bits(block, WEIGHT, SRN_MAX_COEFFICIENT_BITS);
    block_limit_bits(block, RESULT,
                     self->is_drive && self->is_stored ? block_bits(block, OPERAND)
                                                       : SRN_MAX_STATE_BITS);
    if (self->is_drive) {
        block_limit_bits(block, SAMPLE, SRN_MAX_STATE_BITS);
    } else {
        block_default(block, BIAS, 0);
        block_default(block, LAST_OUTPUT, 0);
    }
    settle_format(self);
}

static network_shape draw_shape(sum_test *self) {
    block_rig *block = self->block;
    rig *owner = block->rig;
    const block_settings *asked = &owner->context->all->regress.block;
    const int variant = owner->which->test->variant,
              neurons = asked->neurons == AUTO ? USUAL_NEURONS : asked->neurons;
    // With no `last` port, every sum has the same length.
    const bool is_longest =
        variant == AT_FULL_SCALE || !(self->is_stored || block_has(block, LAST));
    network_shape shape = {
        .format = self->format, .inputs = has_samples(self), .outputs = 1, .substeps = 1};
    shape.neurons =
        is_longest ? neurons : rig_size(owner, SIZE_NEURONS, rig_between(owner, 1, neurons));
    if (self->is_stored)
        shape.neurons = 1 + (int)block_choose(block, LAST_NEURON, shape.neurons - 1);
    if (self->is_stored && !self->is_drive)
        shape.outputs =
            1 + (int)block_choose(block, LAST_OUTPUT, rig_between(owner, 0, SRN_MAX_CHANNELS - 1));
    shape.longest_row = is_longest ? asked->row : rig_size(owner, SIZE_ROW, asked->row);
    shape.shortest_row = is_longest ? asked->row : 1;
    shape.temper =
        (network_temper)(variant < TEMPER_COUNT ? variant
                                                : rig_between(owner, 0, TEMPER_COUNT - 1));
    shape.seed = g_rand_int(owner->random);
    return shape;
}

static int choose_shift(sum_test *self, const network_shape *shape, int lift) {
    const int terms = self->is_drive ? shape->longest_row : shape->neurons;
    const int operand_bits =
        has_samples(self) ? self->format.sample_bits : block_bits(self->block, OPERAND);
    const int lively = block_bits(self->block, WEIGHT) + operand_bits - 1 - self->result_bits +
                       (int)g_bit_storage((gulong)terms) /
                           (self->block->rig->which->test->variant == AT_FULL_SCALE ? 1 : 2);
    const int wanted = random_shift(self->block->rig->random, shape->temper, lively);
    return lift + (int)block_choose(self->block, SHIFT, MIN(wanted, SRN_MAX_SHIFT - lift));
}

static void draw_model(sum_test *self) {
    block_rig *block = self->block;
    rig *owner = block->rig;
    const network_shape shape = draw_shape(self);
    sum_test_clear(self);
    random_network *drawn = self->drawn = random_network_create(&shape);
    const int entries = drawn->network.topology.row_start[shape.neurons];
    const int count = self->is_drive ? entries : shape.outputs * (1 + shape.neurons);
    int32_t *weight = self->is_drive ? drawn->weight : drawn->readout_weight;
    const srn_word end = owner->round % 2 ? INT64_MIN : INT64_MAX;
    for (int i = 0; i < count; i++)
        weight[i] =
            (int32_t)srn_saturate(owner->which->test->variant == AT_FULL_SCALE ? end : weight[i],
                                  block_bits(block, WEIGHT));
    for (int i = 0; i < entries && !has_samples(self); i++)
        drawn->column[i] = SRN_COLUMN_STATE + rig_between(owner, 0, shape.neurons - 1);
    if (!self->is_drive && !self->is_stored)
        weight[0] = block_choose_word(block, BIAS, shape.temper, block_bits(block, WEIGHT));

    // The model widens each state to a sample, which a block with no samples does not.
    const int lift = self->is_drive && !has_samples(self)
                         ? self->format.sample_bits - self->format.state_bits
                         : 0;
    drawn->network.drive_shift = drawn->readout.shift = choose_shift(self, &shape, lift);
    if (!rig_failed(owner) && (self->model = srn_reservoir_create(&drawn->network, &owner->error)))
        srn_reservoir_set_readout(self->model, &drawn->readout, &owner->error);
}

static void add_strobed(block_rig *block, int strobe, int role, srn_word word) {
    block_add_row(block, false);
    block_put(block, strobe, 1);
    block_put(block, role, word);
}

// Each entry goes with its operand if the block is streamed, and otherwise with its place.
static void add_entries(sum_test *self, const srn_word *x) {
    block_rig *block = self->block;
    const srn_topology *topology = &self->drawn->network.topology;
    for (int row = 0, entry = 0; row < topology->neurons; row++) {
        for (; entry < topology->row_start[row + 1]; entry++) {
            const bool is_last = entry + 1 == topology->row_start[row + 1];
            block_add_row(block, is_last && !self->is_stored);
            block_put(block, WEIGHT_VALID, 1);
            block_put(block, WEIGHT, self->drawn->weight[entry]);
            block_put(block, LAST, is_last);
            block_put(block, INDEX, entry);
            block_put(block, COLUMN, topology->column[entry]);
            if (!self->is_stored)
                block_put(block, OPERAND, x[topology->column[entry] - SRN_COLUMN_STATE]);
        }
    }
}

static void add_readout_weights(sum_test *self, const srn_word *x) {
    block_rig *block = self->block;
    const srn_topology *topology = &self->drawn->network.topology;
    for (int output = 0; output < topology->outputs; output++) {
        for (int neuron = self->is_stored ? -1 : 0; neuron < topology->neurons; neuron++) {
            const bool is_last = neuron + 1 == topology->neurons;
            block_add_row(block, is_last && !self->is_stored);
            block_put(block, WEIGHT_VALID, 1);
            block_put(block, WEIGHT,
                      self->drawn->readout_weight[output * (1 + topology->neurons) + 1 + neuron]);
            block_put(block, LAST, is_last);
            block_put(block, INDEX, MAX(neuron, 0));
            block_put(block, OUTPUT, output);
            block_put(block, IS_BIAS, neuron < 0);
            if (!self->is_stored)
                block_put(block, OPERAND, x[neuron]);
        }
    }
}

static void add_weights(sum_test *self, const srn_word *x) {
    (self->is_drive ? add_entries : add_readout_weights)(self, x);
}

// A drive is started once it has its operands, and a readout before it is given them.
static void add_operands(sum_test *self, const srn_word *x, const srn_word *samples) {
    block_rig *block = self->block;
    if (!self->is_drive)
        add_strobed(block, START, START, 1);
    for (int i = 0; i < self->drawn->network.topology.neurons; i++)
        add_strobed(block, OPERAND_VALID, OPERAND, x[i]);
    for (int k = 0; k < 2 && has_samples(self); k++) {
        add_strobed(block, SAMPLE_VALID, SAMPLE, samples[k]);
        block_put(block, SAMPLE_COLUMN, k ? SRN_COLUMN_FEEDBACK : SRN_COLUMN_INPUT);
    }
    if (self->is_drive) {
        block_run(block, 0);
        add_strobed(block, START, START, 1);
    }
}

static void add_step(sum_test *self) {
    rig *owner = self->block->rig;
    const srn_signals signals = srn_reservoir_signals(self->model);
    const bool is_full = owner->which->test->variant == AT_FULL_SCALE;
    const int bits = block_bits(self->block, OPERAND);
    for (int i = 0; i < self->drawn->network.topology.neurons; i++)
        signals.x[i] = is_full ? srn_saturate(INT64_MIN, bits)
                               : random_word(owner->random, self->drawn->temper, bits);
    srn_word samples[2];
    for (int k = 0; k < 2; k++)
        samples[k] = random_word(owner->random, self->drawn->temper, self->format.sample_bits);
    if (self->is_stored)
        add_operands(self, signals.x, samples);
    else
        add_weights(self, signals.x);
    if (self->is_drive)
        srn_reservoir_drive(self->model, &samples[0], &samples[1]);
    else
        srn_reservoir_readout(self->model);
}

static void restart(sum_test *self) {
    block_restart(self->block);
    if (self->is_stored) {
        add_weights(self, NULL);
        block_run(self->block, 0);
    }
}

// A streamed block gets all its steps back to back.
static void run_steps(sum_test *self, int steps) {
    const srn_signals signals = srn_reservoir_signals(self->model);
    const srn_topology *topology = &self->drawn->network.topology;
    g_autoptr(GArray) expected = g_array_new(false, false, sizeof(srn_word));
    for (int step = 1; step <= steps; step++) {
        add_step(self);
        for (int i = 0; i < (self->is_drive ? topology->neurons : topology->outputs); i++)
            g_array_append_vals(
                expected,
                &(srn_word){
                    srn_saturate((self->is_drive ? signals.s : signals.y)[i], self->result_bits)},
                1);
        if (!self->is_stored && step < steps)
            continue;
        block_run(self->block, (int)expected->len);
        block_expect(self->block, RESULT, (const void *)expected->data,
                     (expected_format){self->result_bits, 0, 0, false});
        g_array_set_size(expected, 0);
    }
}

static void test_sum(rig *owner) {
    g_auto(block_rig) block = block_begin(owner);
    g_auto(sum_test) self = {&block, .is_drive = block.kind == &DRIVE_BLOCK,
                             .is_stored = block_has(&block, START)};
    check_roles(&self);
    while (!owner->skipped && rig_next_round(owner, ROUNDS)) {
        draw_model(&self);
        if (rig_failed(owner))
            return;
        if (owner->which->test->variant == AFTER_RESET) {
            restart(&self);
            add_step(&self);
            block_interrupt(&block);
        }
        restart(&self);
        run_steps(&self, rig_size(owner, SIZE_STEPS, STEPS));
    }
}

// clang-format off
static const regress_test TESTS[] = {
    {"random", "Random weights, operands, lengths and shifts", test_sum, {4, 200}, 0, ANY_TEMPER},
    {"extremes", "The most negative and most positive words, and saturation", test_sum, {1, 20}, 0, TEMPER_EXTREME},
    {"ties", "Rounding ties and their neighbours", test_sum, {1, 20}, 0, TEMPER_SPARSE},
    {"full-rows", "The longest sum, at full scale", test_sum, {1, 2}, 0, AT_FULL_SCALE},
    {"long-stalls", "Stalls of up to 300 cycles", test_sum, {1, 10}, TEST_LONG_STALLS, ANY_TEMPER},
    {"reset", "Reset while a sum is inside", test_sum, {1, 10}, 0, AFTER_RESET},
    {0},
};

#define SHARED_ROLES \
    {"result", ROLE_OUTPUT, 0}, {"weight", ROLE_WORD, 0}, {"operand", ROLE_WORD, 0}, {"last", ROLE_FIELD, 0}, \
    {"shift", ROLE_COUNT, SRN_MAX_SHIFT}, {"start", ROLE_STROBE, 0}, {"weight_valid", ROLE_STROBE, 0}, \
    {"operand_valid", ROLE_STROBE, 0}, {"last_neuron", ROLE_COUNT, SRN_MAX_NEURONS - 1}, {"index", ROLE_FIELD, 0}

const block_kind DRIVE_BLOCK = {
    "drive",
    (const block_role[]){SHARED_ROLES, {"column", ROLE_FIELD, 0}, {"sample_valid", ROLE_STROBE, 0},
                         {"sample_column", ROLE_FIELD, 0}, {"sample", ROLE_WORD, 0}, {0}},
    TESTS,
};

const block_kind READOUT_BLOCK = {
    "readout",
    (const block_role[]){SHARED_ROLES, {"bias", ROLE_CONSTANT, 0}, {"last_output", ROLE_COUNT, SRN_MAX_CHANNELS - 1},
                         {"output", ROLE_FIELD, 0}, {"is_bias", ROLE_FIELD, 0}, {0}},
    TESTS,
};
// clang-format on
