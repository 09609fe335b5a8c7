// What a test does to an LSTM's core, beyond core_rig.h.
#ifndef SRN_SIM_REGRESS_LSTM_RIG_H
#define SRN_SIM_REGRESS_LSTM_RIG_H

#include "regress/core/core_rig.h"

#define SMALL_LSTM ((srn_lstm_shape){12, 6, 6, 3})

static inline const srn_lstm_parameters *lstm_of(const rig *self) {
    return &self->session->core.lstm;
}

// Each size is from 1 to that of `most`.
srn_lstm_shape lstm_any_shape(rig *self, srn_lstm_shape most);
// Makes self->lstm from as much of `shape` as the core and the case's limits allow.
void lstm_draw(rig *self, srn_lstm_shape shape, network_temper temper);
// Loads self->lstm and its stimulus, with an ideal circuit.
void lstm_load(rig *self, uint32_t first_image);
// All three.
void lstm_load_any(rig *self, srn_lstm_shape most);

void lstm_set_circuit(rig *self, const srn_analogue_settings *chip);

// Relies on every reset value: it writes only the weights, and those for sizes of 1.
void lstm_run_from_reset_values(rig *self);

#endif
