// Tests of the arithmetic and of the network's shapes.
#include "regress/core/core_rig.h"
#include "regress/core/tests.h"
#include "regress/far_tail.h"

static void run_both_ways(rig *self, int steps) {
    const bool is_forced = rig_one_in(self, 2);
    core_run(self, steps, is_forced);
    core_run(self, steps, !is_forced);
}

void test_random(rig *self) {
    core_read_all(self);
    while (rig_next_round(self, 40)) {
        core_load_any(self);
        run_both_ways(self, rig_between(self, 1, 4));
    }
}

void test_analogue(rig *self) {
    if (!core_of(self)->taps)
        self->skipped = "the core has no open taps";
    while (!self->skipped && rig_next_round(self, 21)) {
        core_load_any(self);
        core_add_noise(self, 1 + (unsigned)self->round % 7);
        run_both_ways(self, 2);
    }
}

void test_soak(rig *self) {
    while (rig_next_round(self, 8)) {
        network_shape shape = core_draw_shape(self);
        shape.neurons = rig_between(self, 16, 256);
        shape.longest_row = rig_between(self, 1, 8);
        shape.temper = rig_one_in(self, 4) ? shape.temper : TEMPER_LIVELY;
        core_draw(self, shape);
        core_load(self);
        core_add_noise(self, rig_one_in(self, 4) ? g_rand_int(self->random) : 0);
        run_both_ways(self, 100);
    }
}

static void run_tempered(rig *self, network_temper temper, int rounds) {
    while (rig_next_round(self, rounds)) {
        network_shape shape = core_draw_shape(self);
        shape.temper = temper;
        shape.longest_row = rig_between(self, 1, 3);
        shape.substeps = 1;
        core_draw(self, shape);
        core_load(self);
        run_both_ways(self, 2);
    }
}

void test_extremes(rig *self) {
    run_tempered(self, TEMPER_EXTREME, 100);
}

void test_ties(rig *self) {
    run_tempered(self, TEMPER_SPARSE, 100);
}

static void fill(int32_t *words, int count, srn_word word) {
    for (int i = 0; i < count; i++)
        words[i] = (int32_t)word;
}

// Each state starts beside a rail, and each step moves it by an LSB or two.
void test_rails(rig *self) {
    const srn_format *format = &core_of(self)->format;
    while (rig_next_round(self, 16)) {
        network_shape shape = core_draw_shape(self);
        shape.neurons = rig_between(self, 4, 24);
        shape.shortest_row = shape.longest_row = 1;
        shape.substeps = rig_between(self, 1, 2);
        core_draw(self, shape);
        random_network *drawn = self->drawn;
        for (int i = 0; i < drawn->network.topology.neurons; i++) {
            const srn_word inside =
                srn_saturate(INT64_MAX, format->state_bits) - rig_between(self, 0, 3);
            drawn->initial_state[i] = rig_one_in(self, 2) ? inside : ~inside;
            drawn->column[i] = SRN_COLUMN_ONE;
            drawn->weight[i] = rig_between(self, -2, 2);
        }
        drawn->network.drive_shift = format->sample_bits - SRN_SAMPLE_INTEGER_BITS;
        srn_sr_node *sr = &drawn->network.node.sr;
        *sr = (srn_sr_node){sr->method, sr->substeps, .gain = 1};
        drawn->network.node.sigmoid.keep = rig_between(self, -1, 1);
        drawn->network.node.sigmoid.blend = 0;
        drawn->network.node.sigmoid.shift =
            MAX(0, SRN_TANH_FRACTION_BITS - srn_fraction_bits(format));
        core_load(self);
        core_run(self, 2, false);
    }
}

// The shift that just keeps the sum of `terms` largest products within `bits` bits.
static int shift_for(int product_bits, int terms, int bits) {
    return CLAMP(product_bits - 1 + (int)g_bit_storage((gulong)terms) - bits, 0, SRN_MAX_SHIFT);
}

// Rounds 1 and 2 fill a row, and rounds 3 and 4 the readout, with products of either sign.
void test_full_rows(rig *self) {
    const srn_format *format = &core_of(self)->format;
    while (rig_next_round(self, 4)) {
        const srn_word end = self->round % 2 ? INT64_MIN : INT64_MAX;
        network_shape shape = core_draw_shape(self);
        shape.neurons = self->round <= 2 ? 1 : SRN_MAX_NEURONS;
        shape.shortest_row = shape.longest_row = self->round <= 2 ? SRN_MAX_ROW_ENTRIES : 1;
        shape.substeps = 1;
        shape.temper = TEMPER_LIVELY;
        core_draw(self, shape);

        random_network *drawn = self->drawn;
        const srn_topology *topology = &drawn->network.topology;
        const int neurons = topology->neurons, entries = topology->row_start[neurons];
        fill(drawn->column, entries, SRN_COLUMN_STATE);
        fill(drawn->weight, entries, srn_saturate(end, format->weight_bits));
        fill(drawn->readout_weight, topology->outputs * (1 + neurons),
             srn_saturate(end, format->readout_bits));
        for (int i = 0; i < neurons; i++)
            drawn->initial_state[i] = srn_saturate(INT64_MIN, format->state_bits);
        drawn->network.drive_shift = shift_for(format->weight_bits + format->sample_bits,
                                               entries / neurons, format->state_bits);
        drawn->readout.shift =
            shift_for(format->readout_bits + format->state_bits, neurons + 1, format->sample_bits);
        // Each node holds its state at the most negative word.
        drawn->network.node.sr = (srn_sr_node){.substeps = 1};
        drawn->network.node.sigmoid = (srn_sigmoid_node){.keep = 1};
        core_load(self);
        core_run(self, 2, false);
    }
}

void test_empty_rows(rig *self) {
    while (rig_next_round(self, 12)) {
        network_shape shape = core_draw_shape(self);
        shape.neurons = rig_any_size(self, 1, 256);
        shape.longest_row = self->round % 3;
        core_draw(self, shape);
        core_load(self);
        run_both_ways(self, 2);
    }
}

// Full rows; then rows of one entry, which end in every lane at once; then the most of everything.
void test_capacity(rig *self) {
    const srn_core_parameters *core = core_of(self);
    while (rig_next_round(self, 3)) {
        network_shape shape = core_draw_shape(self);
        shape.neurons = core->max_neurons;
        while (self->round == 1 && core->max_entries % shape.neurons != 0)
            shape.neurons--;
        shape.shortest_row = shape.longest_row = self->round == 2 ? 1 : SRN_MAX_ROW_ENTRIES;
        shape.inputs = core->inputs;
        shape.outputs = core->outputs;
        shape.temper = TEMPER_LIVELY;
        shape.substeps = 2;
        core_draw(self, shape);
        core_load(self);
        core_add_noise(self, self->round == 1 ? 0 : ~0U);
        run_both_ways(self, 1);
    }
}

// Each octave of the tail once. The signs alternate.
void test_far_tails(rig *self) {
    const srn_core_parameters *core = core_of(self);
    network_shape shape = core_draw_shape(self);
    shape.neurons = MIN(core->max_neurons, 256);
    if (!core->has_sr || self->context->all->rtl.own_noise)
        self->skipped = "the core has no SR node with the model's generator";
    else if (shape.neurons * SRN_MAX_SUBSTEPS < TAIL_LEAST_PLACES)
        self->skipped = "the core has too few neurons for a far tail to be found";
    while (!self->skipped && rig_next_round(self, TAIL_OCTAVES)) {
        const uint64_t bits = tail_bits(self->random, self->round - 1, self->round % 2);
        const tail_place place = tail_find(self->random, bits, shape.neurons, SRN_MAX_SUBSTEPS);
        network_shape own = shape;
        own.kind = SRN_NODE_SR;
        own.temper = TEMPER_LIVELY;
        own.neurons = place.neuron + 1;
        own.substeps = place.address.substep + 1;
        own.longest_row = 1;
        own.outputs = 1;
        own.first_step = place.address.step;
        core_draw(self, own);
        self->drawn->network.seed = place.address.seed;
        core_load(self);
        core_run(self, 1, false);
    }
}
