// Tests of what the registers hold, and of what they refuse.
#include "regress/core/core_rig.h"
#include "regress/core/tests.h"
#include "regress/lstm/lstm_rig.h"

enum { ADDRESS_SPACE = 1 << 12 };

static void check_parameter(rig *self, const char *name, int asked, int reported) {
    if (rtl_source_takes(self->which->design->source, name) && asked != reported &&
        !rig_failed(self))
        srn_fail(&self->error, SRN_CHECK_FAILED,
                 "wrong identity: the core was built with %s = %d, and reports %d", name, asked,
                 reported);
}

void test_identity(rig *self) {
    const harness_design *asked = &self->which->design->build;
#define OF_CORE(name, address, member)                                                             \
    check_parameter(self, #name, (int)asked->core.member, (int)core_of(self)->member);
#define OF_LSTM(name, address, member)                                                             \
    check_parameter(self, #name, (int)asked->lstm.member, (int)lstm_of(self)->member);
    if (core_is_lstm(self)) {
        SRN_LSTM_PARAMETERS(OF_LSTM)
    } else {
        SRN_CORE_PARAMETERS(OF_CORE)
    }
    core_read_all(self);
    core_flush(self);
}

// The values around each power of two and each capacity, where a range may end; and words in which
// two bits differ from the rest.
static GArray *edge_values(rig *self) {
    const srn_core_parameters *core = core_of(self);
    const srn_lstm_parameters *lstm = lstm_of(self);
    // Those of the other kind of core are 0.
    const uint32_t limits[] = {0,
                               SRN_MAX_SHIFT,
                               (uint32_t)(core->max_neurons + lstm->max_units),
                               (uint32_t)(core->inputs + lstm->max_pixels),
                               (uint32_t)(core->outputs + lstm->max_classes),
                               core_is_lstm(self) ? (uint32_t)lstm->bits - 2 : 0,
                               SRN_NOISE_CONSTANT};
    GArray *values = g_array_new(false, false, sizeof(uint32_t));
    for (int bit = 0; bit < 32; bit++) {
        const uint32_t power = 1U << bit, edges[] = {power, power - 1, power + 1, -power, ~power};
        g_array_append_vals(values, edges, G_N_ELEMENTS(edges));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++)
        g_array_append_vals(
            values, (uint32_t[]){limits[i] - 1, limits[i], limits[i] + 1, limits[i] + 2}, 4);
    for (int pair = 0; pair < 32; pair++) {
        const uint32_t two_bits = core_two_bits(self);
        g_array_append_vals(values, (uint32_t[]){two_bits, ~two_bits}, 2);
    }
    return values;
}

static void load_tiny(rig *self) {
    if (core_is_lstm(self)) {
        lstm_load_any(self, (srn_lstm_shape){3, 2, 2, 2});
        return;
    }
    network_shape shape = core_draw_shape(self);
    shape.neurons = rig_between(self, 1, 3);
    core_draw(self, shape);
    core_load(self);
}

// A round for each register, and one for every other address.
void test_registers(rig *self) {
    g_autoptr(GArray) values = edge_values(self);
    const register_list all = core_registers(self);
    while (rig_next_round(self, all.count + 1)) {
        load_tiny(self);
        const bool is_last = self->round > all.count;
        for (guint i = 0; i < (is_last ? ADDRESS_SPACE : values->len); i++) {
            const uint32_t address = is_last ? i : all.address[self->round - 1];
            const uint32_t data =
                is_last ? (uint32_t)rig_between(self, 0, 3) : g_array_index(values, uint32_t, i);
            if (address == SRN_REG_RUN || address == SRN_REG_RUN_CONTINUOUS)
                core_force(self, true);
            core_access(self, (protocol_access){address, data ^ 1, true,
                                                (uint8_t)rig_between(self, 1, 15), false});
            core_read(self, address);
            core_write(self, address, data);
            if (rig_one_in(self, 2))
                core_access(self, (protocol_access){SRN_REG_ID, .overlaps = true});
            core_read(self, address);
            if (address == SRN_REG_RUN || address == SRN_REG_RUN_CONTINUOUS)
                core_stop(self);
        }
        core_read_all(self);
        core_flush(self);
    }
}

static void try_to_run(rig *self) {
    core_read(self, SRN_REG_STATUS);
    core_write(self, rig_one_in(self, 2) ? SRN_REG_RUN : SRN_REG_RUN_CONTINUOUS, 1);
    core_stop(self);
}

static uint32_t any_column(rig *self) {
    const int last = SRN_COLUMN_STATE + self->drawn->network.topology.neurons - 1;
    const int near = rig_one_in(self, 2) ? rig_between(self, 0, SRN_COLUMN_STATE)
                                         : last + rig_between(self, -1, 2);
    return (uint32_t)near ^ (rig_one_in(self, 3) ? 1U << rig_between(self, 0, 30) : 0);
}

// Legal and illegal items at random, past the end of each list, and a run whenever one is allowed.
static void append_anything(rig *self, uint32_t lists) {
    const srn_format *format = &core_of(self)->format;
    const int spare = rig_one_in(self, 3) ? 16 : 0;
    if (lists & SRN_CLEAR_MATRIX) {
        core_write(self, SRN_REG_ENTRY_WEIGHT,
                   (uint32_t)random_word(self->random, TEMPER_SPARSE, format->weight_bits + spare));
        core_write(self, SRN_REG_ENTRY_COLUMN,
                   any_column(self) | (rig_one_in(self, 2) ? SRN_ENTRY_ENDS_ROW : 0));
    }
    if (lists & SRN_CLEAR_STATE) {
        const srn_word state = random_word(self->random, TEMPER_FAINT, format->state_bits) ^
                               (spare ? (srn_word)(1ULL << rig_between(self, 0, 63)) : 0);
        core_write(self, SRN_REG_STATE_LOW, (uint32_t)state);
        core_write(self, SRN_REG_STATE_HIGH, (uint32_t)(state >> 32));
    }
    if (lists & SRN_CLEAR_READOUT)
        core_write(
            self, SRN_REG_READOUT_WEIGHT,
            (uint32_t)random_word(self->random, TEMPER_SPARSE, format->readout_bits + spare));
}

static void overfill_matrix(rig *self) {
    core_write(self, SRN_REG_CLEAR, SRN_CLEAR_MATRIX);
    for (int entry = 0; entry < MIN(core_of(self)->max_entries + 2, 1 << 18); entry++)
        core_write(self, SRN_REG_ENTRY_COLUMN, SRN_COLUMN_ONE);
}

void test_lists(rig *self) {
    static const uint32_t sizes[] = {SRN_REG_NEURONS, SRN_REG_INPUTS, SRN_REG_OUTPUTS};
    while (rig_next_round(self, 64)) {
        network_shape shape = core_draw_shape(self);
        shape.neurons = rig_any_size(self, 1, 20);
        core_draw(self, shape);
        core_load(self);
        core_force(self, false);
        uint32_t lists = (uint32_t)self->round % 8;
        if (self->round == 1) {
            overfill_matrix(self);
        } else if (lists == 0) {
            const uint32_t size = RIG_PICK(self, sizes);
            core_write(self, size, core_ask(self, size));
            lists = SRN_CLEAR_MATRIX | SRN_CLEAR_STATE | SRN_CLEAR_READOUT;
        } else {
            core_write(self, SRN_REG_CLEAR, lists);
        }
        try_to_run(self);
        const srn_topology *topology = &self->drawn->network.topology;
        for (int item = 0; item < (6 + topology->outputs) * (topology->neurons + 2); item++) {
            append_anything(self, lists);
            if (rig_one_in(self, 4))
                core_read(self, SRN_REG_STATUS);
        }
        if (rig_is_exact(self) &&
            core_ask(self, SRN_REG_STATUS) ==
                (SRN_STATUS_MATRIX_LOADED | SRN_STATUS_STATE_LOADED | SRN_STATUS_READOUT_LOADED))
            core_run(self, 1, true);
        core_flush(self);
    }
}
