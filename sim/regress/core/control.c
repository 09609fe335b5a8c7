// Tests of how runs start, stop and are disturbed.
#include "regress/core/core_rig.h"
#include "regress/core/tests.h"
#include "regress/lstm/lstm_rig.h"

static network_shape small_shape(rig *self) {
    network_shape shape = core_draw_shape(self);
    shape.neurons = rig_any_size(self, 1, 24);
    shape.longest_row = rig_between(self, 1, 4);
    shape.substeps = rig_between(self, 1, 3);
    return shape;
}

static void load_small(rig *self) {
    if (core_is_lstm(self)) {
        lstm_load_any(self, SMALL_LSTM);
        return;
    }
    core_draw(self, small_shape(self));
    core_load(self);
}

// Relies on every reset value: it writes only the lists, and those for one neuron and one output.
static void run_from_reset_values(rig *self) {
    core_read_all(self);
    if (core_is_lstm(self)) {
        lstm_run_from_reset_values(self);
        return;
    }
    core_write(self, SRN_REG_ENTRY_COLUMN, SRN_COLUMN_FEEDBACK);
    core_write(self, SRN_REG_ENTRY_COLUMN, SRN_COLUMN_ONE);
    core_write(self, SRN_REG_ENTRY_WEIGHT, 1);
    core_write(self, SRN_REG_ENTRY_COLUMN, SRN_COLUMN_FEEDBACK | SRN_ENTRY_ENDS_ROW);
    core_write(self, SRN_REG_STATE_HIGH, 0);
    core_write(self, SRN_REG_READOUT_WEIGHT, 0);
    core_write(self, SRN_REG_READOUT_WEIGHT, 1);
    core_write(self, SRN_REG_RUN, 1);
    core_finish_steps(self, 1);
}

void test_power_up(rig *self) {
    if (rig_one_in(self, 2))
        run_from_reset_values(self);
    load_small(self);
    core_run(self, 2, rig_one_in(self, 2));
}

// Starts a run and takes it to a phase of one of its steps. Returns the beats that the step lacks.
static int run_until(rig *self, srn_core_phase phase, uint32_t address, uint32_t data) {
    const int beats = core_force(self, phase != SRN_CORE_IN_STEP || rig_one_in(self, 2));
    if (phase == SRN_CORE_IDLE)
        return 0;
    const int whole_steps = rig_any_size(self, 0, 2);
    const int offered = phase == SRN_CORE_IN_STEP     ? beats
                        : phase == SRN_CORE_IN_PACKET ? rig_between(self, beats > 1, beats - 1)
                                                      : 0;
    // The first step then waits for the noise generator to refill.
    if (rig_one_in(self, 2))
        core_write(self, SRN_REG_SEED, g_rand_int(self->random));
    core_write(self, address, data);
    core_offer(self, 0, whole_steps * beats + offered);
    core_finish_steps(self, whole_steps);
    return offered > 0 ? beats - offered : 0;
}

static void offer_rest(rig *self, int lacking) {
    core_offer(self, core_packet_beats(self) - lacking, lacking);
}

static srn_core_phase phase_of_round(const rig *self) {
    return (srn_core_phase)MIN(self->round % 6, SRN_CORE_IN_STEP);
}

void test_reset(rig *self) {
    while (rig_next_round(self, 120)) {
        load_small(self);
        const srn_core_phase phase = phase_of_round(self);
        if (phase != SRN_CORE_IDLE) {
            core_add_noise(self, rig_one_in(self, 2) ? g_rand_int(self->random) : 0);
            run_until(self, phase, SRN_REG_RUN, 5);
            if (rig_one_in(self, 4))
                core_read(self, core_registers(self)
                                    .address[rig_between(self, 0, core_registers(self).count - 1)]);
        }
        core_reset(self, rig_any_size(self, 0, 400));
        core_add_noise(self, 0);
        if (rig_one_in(self, 2)) {
            run_from_reset_values(self);
        } else {
            load_small(self);
            core_run(self, 2, rig_one_in(self, 2));
        }
    }
}

void test_reconfigure(rig *self) {
    const srn_bus bus = accesses_bus(self->accesses);
    while (rig_next_round(self, 12)) {
        network_shape shape = small_shape(self);
        core_draw(self, shape);
        core_load(self);
        for (int change = 0; change < 8; change++) {
            core_run(self, rig_between(self, 1, 2), rig_one_in(self, 2));
            const network_shape other = small_shape(self);
            shape.seed = other.seed;
            shape.kind = other.kind;
            shape.variant = other.variant;
            shape.substeps = other.substeps;
            core_draw(self, shape);
            const srn_network *next = &self->drawn->network;
            // clang-format off
            switch (rig_between(self, 0, 7)) {
            case 0: srn_write_node(bus, &next->node); break;
            case 1: srn_write_matrix(bus, next); break;
            case 2: srn_write_state(bus, next); break;
            case 3: srn_write_readout(bus, &next->topology, &self->drawn->readout); break;
            case 4: core_write(self, SRN_REG_SEED, next->seed); break;
            case 5: core_write(self, SRN_REG_STEP, other.first_step); break;
            case 6: core_write(self, SRN_REG_SR_SUBSTEPS, (uint32_t)next->node.sr.substeps); break;
            default: core_write(self, SRN_REG_NODE, next->node.kind); break;
            }
            // clang-format on
        }
        core_run(self, 1, false);
    }
}

void test_busy(rig *self) {
    while (rig_next_round(self, 18)) {
        load_small(self);
        const srn_core_phase phase = MAX(phase_of_round(self), SRN_CORE_BEFORE_PACKET);
        const int lacking = run_until(self, phase, SRN_REG_RUN, 4);
        const register_list all = core_registers(self);
        const int first = rig_between(self, 0, all.count - 1);
        for (int i = 0; i < all.count; i++) {
            const uint32_t address = all.address[(first + i) % all.count];
            core_write(self, address,
                       address == SRN_REG_STOP ? 2 : (uint32_t)rig_between(self, 0, 1));
            core_read(self, address);
        }
        offer_rest(self, lacking);
        core_stop(self);
        core_read_all(self);
        core_run(self, 1, false);
    }
}

void test_stop(rig *self) {
    while (rig_next_round(self, 48)) {
        load_small(self);
        const bool is_continuous = rig_one_in(self, 2);
        const int lacking = run_until(self, phase_of_round(self),
                                      is_continuous ? SRN_REG_RUN_CONTINUOUS : SRN_REG_RUN,
                                      is_continuous ? 1 : (uint32_t)rig_between(self, 3, 5));
        core_wait(self, rig_any_size(self, 0, 60));
        core_write(self, SRN_REG_STOP, 1);
        core_read(self, SRN_REG_STATUS);
        offer_rest(self, lacking);
        if (core_ask(self, SRN_REG_STATUS) & SRN_STATUS_BUSY)
            core_finish_steps(self, 1);
        core_read(self, SRN_REG_RUN);
        core_read(self, SRN_REG_STEP);
        core_run(self, 2, rig_one_in(self, 2));
    }
}

// Returns the bits of a beat.
static int load_with_inputs(rig *self) {
    if (core_is_lstm(self)) {
        load_small(self);
        return 32;
    }
    network_shape shape = small_shape(self);
    shape.inputs = MAX(shape.inputs, 1);
    shape.longest_row = 16;
    core_draw(self, shape);
    core_load(self);
    return shape.format.sample_bits <= 32 ? 32 : 64;
}

// A wrong TLAST, and words too wide for a sample, in a beat that has room for them.
void test_framing(rig *self) {
    while (rig_next_round(self, 32)) {
        const int bits = load_with_inputs(self), count = core_force(self, true),
                  wrong = rig_between(self, 0, count);
        g_autofree protocol_beat *beats = g_new0(protocol_beat, count);
        for (int i = 0; i < count; i++)
            beats[i] = (protocol_beat){random_word(self->random, TEMPER_SPARSE, bits),
                                       (i + 1 == count) != (i == wrong)};
        core_write(self, SRN_REG_RUN, 1);
        core_offer_beats(self, beats, count);
        core_finish_steps(self, 1);
        core_run(self, 1, true);
        for (int clears = 0; clears < 2; clears++) {
            core_write(self, SRN_REG_CLEAR,
                       clears               ? SRN_CLEAR_FRAMING_ERROR
                       : core_is_lstm(self) ? SRN_CLEAR_MATRIX
                                            : SRN_CLEAR_READOUT);
            core_read(self, SRN_REG_STATUS);
        }
    }
}

static void load_saturating(rig *self, uint32_t first_step) {
    if (core_is_lstm(self)) {
        lstm_draw(self, lstm_any_shape(self, SMALL_LSTM), TEMPER_SATURATING);
        self->lstm->network.drive_shift = self->lstm->network.readout_shift = 0;
        lstm_load(self, first_step);
        return;
    }
    network_shape shape = small_shape(self);
    shape.temper = TEMPER_SATURATING;
    shape.first_step = first_step;
    core_draw(self, shape);
    if (rig_is_exact(self))
        self->drawn->network.drive_shift = self->drawn->readout.shift = 0;
    core_load(self);
}

// A carry into each bit of each counter, and out of the last.
void test_roll_over(rig *self) {
    while (rig_next_round(self, 72)) {
        const uint32_t full = UINT32_MAX >> MAX(0, 32 - self->round);
        load_saturating(self, full - 1);
        // After round 32, one bit short of where a count sticks; after round 64, close to it.
        const uint32_t count =
            self->round > 32 && self->round <= 64 ? ~(1U << (self->round - 33)) : full - 1;
        core_write(self, SRN_REG_DRIVE_SATURATIONS, count);
        core_write(self, SRN_REG_NODE_SATURATIONS, count);
        core_write(self, SRN_REG_READOUT_SATURATIONS, count);
        core_run(self, 3, rig_one_in(self, 2));
        core_write(self, SRN_REG_DRIVE_SATURATIONS, ~core_two_bits(self));
        core_write(self, SRN_REG_NODE_SATURATIONS, ~core_two_bits(self));
        core_write(self, SRN_REG_READOUT_SATURATIONS, ~core_two_bits(self));
        core_run(self, 1, false);

        // Far more steps than are run, which count down through a power of two.
        const int beats = core_force(self, true);
        core_write(self, SRN_REG_RUN, full / 2 + 3);
        core_offer(self, 0, 3 * beats);
        core_finish_steps(self, 3);
        core_stop(self);
        core_read(self, SRN_REG_RUN);
    }
}
