// What a test does to a core. The harness predicts every response and output, so a test only says
// what to do: an illegal access is as good as a legal one.
#ifndef SRN_SIM_REGRESS_CORE_RIG_H
#define SRN_SIM_REGRESS_CORE_RIG_H

#include "regress/rig.h"
#include "rtl/core_session.h"

static inline bool core_is_lstm(const rig *self) {
    return self->which->design->source->kind == DESIGN_LSTM;
}

typedef struct {
    const uint32_t *address;
    int count;
} register_list;

register_list core_registers(const rig *self);

static inline const srn_core_parameters *core_of(const rig *self) {
    return &self->session->core.parameters;
}

// Accesses wait in a list, and go out back to back ahead of the next request of any other kind.
void core_write(rig *self, uint32_t address, uint32_t data);
void core_read(rig *self, uint32_t address);
void core_access(rig *self, protocol_access access);
void core_read_all(rig *self);
void core_flush(rig *self);
// Reads a register now.
uint32_t core_ask(rig *self, uint32_t address);

// A word with two bits set, or now and then one.
uint32_t core_two_bits(rig *self);

// A small random network that the core can hold.
network_shape core_draw_shape(rig *self);
// Makes self->drawn from as much of `shape` as the core and the case's limits allow.
void core_draw(rig *self, network_shape shape);
// Loads self->drawn and its readout, with an ideal analogue block.
void core_load(rig *self);
// All three. From here on, each call serves an LSTM's core too.
void core_load_any(rig *self);
// Noise of every kind on the taps whose bits are set, if the core has them.
void core_add_noise(rig *self, unsigned taps);

// Writes TEACHER if there is one, and returns the beats of each packet from then on.
int core_force(rig *self, bool is_forced);
int core_packet_beats(const rig *self);
// Beats `first` to `first + count - 1` of the packets, with random words.
void core_offer(rig *self, int first, int count);
void core_offer_beats(rig *self, const protocol_beat *beats, int count);
void core_finish_steps(rig *self, int steps);
// A whole run, and then the registers that sum it up.
void core_run(rig *self, int steps, bool is_forced);
// Ends any run. A step that has begun must have had its whole packet.
void core_stop(rig *self);

void core_wait(rig *self, int cycles);
// The accesses in the list start, and are cut short after `cycles`.
void core_reset(rig *self, int cycles);

#endif
