#include "regress/lstm/lstm_rig.h"

#include "rtl/lstm_session.h"

srn_lstm_shape lstm_any_shape(rig *self, srn_lstm_shape most) {
    int *const sizes[] = {&most.pixels, &most.units, &most.classes, &most.steps};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        *sizes[i] = rig_one_in(self, 8) ? *sizes[i] : rig_any_size(self, 1, *sizes[i]);
    return most;
}

void lstm_draw(rig *self, srn_lstm_shape shape, network_temper temper) {
    const srn_lstm_parameters *core = lstm_of(self);
    shape.pixels = rig_size(self, SIZE_ROW, MIN(shape.pixels, core->max_pixels));
    shape.units = rig_size(self, SIZE_NEURONS, MIN(shape.units, core->max_units));
    shape.classes = rig_size(self, SIZE_CHANNELS, MIN(shape.classes, core->max_classes));
    shape.steps = rig_size(self, SIZE_SUBSTEPS, shape.steps);
    g_free(self->lstm);
    self->lstm = random_lstm_create(self->random, core->bits, core->rounding, shape, temper);
}

static void set_visitor(rig *self, srn_lstm_visitor visitor) {
    core_flush(self);
    self->visitor = visitor;
    if (!rig_failed(self))
        harness_set_visitor(self->session, &self->visitor, &self->error);
}

void lstm_load(rig *self, uint32_t first_image) {
    if (self->visitor.stages)
        set_visitor(self, (srn_lstm_visitor){0});
    srn_write_lstm(accesses_bus(self->accesses), &self->lstm->network);
    srn_write_stimulus(accesses_bus(self->accesses), &self->lstm->stimulus, first_image);
    self->which->networks++;
}

void lstm_load_any(rig *self, srn_lstm_shape most) {
    const srn_lstm_shape shape = lstm_any_shape(self, most);
    lstm_draw(self, shape, (network_temper)rig_between(self, 0, TEMPER_COUNT - 1));
    lstm_load(self, g_rand_int(self->random));
}

void lstm_set_circuit(rig *self, const srn_analogue_settings *chip) {
    srn_lstm_analogue_destroy(self->circuit);
    self->circuit = srn_lstm_analogue_create(&(srn_lstm_analogue_settings){.chip = *chip},
                                             self->lstm->network.shape, &self->error);
    if (self->circuit)
        set_visitor(self, srn_lstm_analogue_visitor(self->circuit, lstm_of(self)->bits, 1,
                                                    &self->session->taps.clipped));
}

void lstm_run_from_reset_values(rig *self) {
    for (int w = 0; w < srn_lstm_weight_count((srn_lstm_shape){1, 1, 1, 1}); w++)
        core_write(self, SRN_REG_WEIGHT, 1);
    core_write(self, SRN_REG_RUN, 1);
    core_offer_beats(self, &(protocol_beat){UINT8_MAX, true}, 1);
    core_finish_steps(self, 1);
}
