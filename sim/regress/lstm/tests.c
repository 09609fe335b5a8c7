// The test plan of the LSTM's core, and those of its tests that the reservoir's lacks.
#include "regress/core/tests.h"
#include "regress/far_tail.h"
#include "regress/lstm/lstm_rig.h"
#include "regress/plan.h"

static void test_images(rig *self) {
    while (rig_next_round(self, 40)) {
        core_load_any(self);
        core_run(self, rig_between(self, 1, 3), false);
    }
}

// The largest products of either sign, in the longest sums; and then random weights.
static void test_sizes(rig *self) {
    const srn_lstm_parameters *core = lstm_of(self);
    while (rig_next_round(self, 3)) {
        const bool is_full = self->round < 3;
        lstm_draw(self, (srn_lstm_shape){core->max_pixels, core->max_units, core->max_classes, 2},
                  TEMPER_LIVELY);
        random_lstm *own = self->lstm;
        const srn_lstm_shape shape = own->network.shape;
        for (int w = 0; is_full && w < srn_lstm_weight_count(shape); w++)
            own->weight[w] =
                (int16_t)srn_saturate(self->round == 1 ? INT64_MAX : INT64_MIN, core->bits);
        if (is_full) {
            own->stimulus = (srn_stimulus){0, 0, UINT16_MAX, SRN_NOISE_CONSTANT, {4096, 4096}};
            own->network.drive_shift = core->bits - 3 + (int)g_bit_storage((gulong)shape.pixels);
            own->network.readout_shift = core->bits - 1 + (int)g_bit_storage((gulong)shape.units);
        }
        lstm_load(self, 0);
        core_add_noise(self, is_full ? 0 : ~0U);
        core_run(self, 1, false);
    }
}

static void test_tails(rig *self) {
    enum { OCTAVES_APART = 3 };
    while (rig_next_round(self, 2 * (1 + (TAIL_OCTAVES - 1) / OCTAVES_APART))) {
        lstm_draw(self, (srn_lstm_shape){256, 1, 1, SRN_LSTM_MAX_STEPS}, TEMPER_SATURATING);
        const srn_lstm_shape shape = self->lstm->network.shape;
        if (shape.pixels * shape.steps < TAIL_LEAST_PLACES) {
            self->skipped = "the core has too few pixels for the search";
            return;
        }
        const uint64_t bits =
            tail_bits(self->random, (self->round - 1) / 2 * OCTAVES_APART, self->round % 2);
        const tail_place place = tail_find(self->random, bits, shape.pixels, shape.steps);
        self->lstm->stimulus.seed = place.address.seed;
        self->lstm->stimulus.noise_kind = SRN_NOISE_GAUSSIAN;
        lstm_load(self, place.address.step);
        core_run(self, 1, false);
    }
}

static void test_circuit(rig *self) {
    if (!lstm_of(self)->taps)
        self->skipped = "the core's taps are closed";
    while (!self->skipped && rig_next_round(self, 28)) {
        core_load_any(self);
        core_add_noise(self, 1 + (unsigned)self->round % 7);
        core_run(self, 2, false);
    }
}

// Legal and illegal weights at random, past the end of the list, and a run whenever one is allowed.
static void test_weights(rig *self) {
    static const uint32_t sizes[] = {SRN_REG_PIXELS, SRN_REG_UNITS, SRN_REG_CLASSES};
    while (rig_next_round(self, 24)) {
        lstm_load_any(self, (srn_lstm_shape){5, 3, 4, 2});
        core_run(self, 1, false);
        const uint32_t size = RIG_PICK(self, sizes);
        if (self->round % 2)
            core_write(self, size, core_ask(self, size));
        else
            core_write(self, SRN_REG_CLEAR, SRN_CLEAR_MATRIX);
        for (int w = 0; w < 2 * srn_lstm_weight_count(self->lstm->network.shape) + 8; w++) {
            const int bits = lstm_of(self)->bits + (rig_one_in(self, 4) ? 16 : 0);
            core_write(self, SRN_REG_WEIGHT,
                       (uint32_t)random_word(self->random, TEMPER_SPARSE, bits));
            core_read(self, SRN_REG_STATUS);
            if (rig_one_in(self, 16)) {
                core_write(self, SRN_REG_RUN, 1);
                core_stop(self);
            }
        }
        if (core_ask(self, SRN_REG_STATUS) & SRN_STATUS_MATRIX_LOADED)
            core_run(self, 1, false);
    }
}

static void test_new_stimulus(rig *self) {
    while (rig_next_round(self, 12)) {
        lstm_load_any(self, SMALL_LSTM);
        for (int change = 0; change < 6; change++) {
            core_run(self, 1, false);
            lstm_draw(self, self->lstm->network.shape, TEMPER_LIVELY);
            if (rig_one_in(self, 2))
                core_write(self, SRN_REG_SEQUENCE,
                           (uint32_t)rig_size(self, SIZE_SUBSTEPS, rig_between(self, 1, 4)));
            else
                srn_write_stimulus(accesses_bus(self->accesses), &self->lstm->stimulus,
                                   g_rand_int(self->random));
        }
        core_run(self, 1, false);
    }
}

// clang-format off
const regress_test LSTM_TESTS[] = {
    {"identity", "The parameters' registers, and every reset value", test_identity, {1, 1}, 0, 0},
    {"power-up", "Random power-up state, and a reset of one edge", test_power_up, {6, 100}, 0, 0},
    {"random", "Random networks, stimuli and images, with extreme words and rounding ties", test_images, {4, 40}, 0, 0},
    {"capacity", "Every pixel, unit and class; the longest sums at full scale; full tap buffers", test_sizes, {1, 2}, 0, 0},
    {"far-tails", "The Gaussian's tail, out to 9 sigma", test_tails, {1, 2}, 0, 0},
    {"roll-over", "The image count rolls over, and the saturation counts stick", test_roll_over, {1, 4}, 0, 0},
    {"analogue", "Analogue noise on each set of taps", test_circuit, {2, 8}, 0, 0},
    {"long-stalls", "Stalls of up to 300 cycles on every channel", test_images, {1, 4}, TEST_LONG_STALLS, 0},
    {"registers", "Each register's range; bad addresses and strobes; skewed AXI4-Lite channels", test_registers, {1, 4}, 0, 0},
    {"lists", "Illegal and surplus weights, and runs before they are whole", test_weights, {1, 4}, 0, 0},
    {"reconfigure", "The stimulus or the sequence changes between runs, and the weights stay", test_new_stimulus, {1, 8}, 0, 0},
    {"busy", "Writes and reads while running", test_busy, {1, 4}, 0, 0},
    {"stop", "STOP in each phase of an image, and continuous runs", test_stop, {1, 4}, 0, 0},
    {"framing", "A wrong TLAST, and pixels beyond their range", test_framing, {1, 4}, 0, 0},
    {"reset", "Reset within an access, a packet or an image", test_reset, {2, 8}, 0, 0},
    {"digest", "Results, saturations and cycles are those of the baseline", test_images, {2, 2}, TEST_IN_BASELINE, 0},
    {0},
};
// clang-format on
