#include "regress/core/core_rig.h"

#include <math.h>

#include "regress/lstm/lstm_rig.h"

register_list core_registers(const rig *self) {
#define ADDRESS_OF(name, address, access) address,
    static const uint32_t of_reservoir[] = {SRN_REGISTERS(ADDRESS_OF)},
                          of_lstm[] = {SRN_LSTM_REGISTERS(ADDRESS_OF)};
    return core_is_lstm(self) ? (register_list){of_lstm, G_N_ELEMENTS(of_lstm)}
                              : (register_list){of_reservoir, G_N_ELEMENTS(of_reservoir)};
}

void core_write(rig *self, uint32_t address, uint32_t data) {
    accesses_write(self->accesses, address, data);
}

void core_read(rig *self, uint32_t address) {
    accesses_read(self->accesses, address);
}

void core_access(rig *self, protocol_access access) {
    g_array_append_val(self->accesses, access);
}

void core_read_all(rig *self) {
    for (int i = 0; i < core_registers(self).count; i++)
        core_read(self, core_registers(self).address[i]);
}

void core_flush(rig *self) {
    if (self->accesses->len > 0)
        rig_request(self, PROTOCOL_ACCESS, NO_PART, list_of(self->accesses));
    g_array_set_size(self->accesses, 0);
}

uint32_t core_ask(rig *self, uint32_t address) {
    core_read(self, address);
    core_flush(self);
    const GByteArray *reads = self->session->payload;
    uint32_t data = 0;
    if (!rig_failed(self))
        memcpy(&data, reads->data + reads->len - sizeof data, sizeof data);
    return data;
}

static void request(rig *self, protocol_kind kind, request_part head, request_part list) {
    core_flush(self);
    rig_request(self, kind, head, list);
}

uint32_t core_two_bits(rig *self) {
    const uint32_t first = 1U << rig_between(self, 0, 31);
    return first | 1U << rig_between(self, 0, 31);
}

network_shape core_draw_shape(rig *self) {
    const srn_core_parameters *core = core_of(self);
    network_shape shape = {.format = core->format};
    shape.neurons = rig_any_size(self, 1, 64);
    shape.inputs = rig_between(self, 0, core->inputs);
    shape.outputs = rig_between(self, 1, core->outputs);
    shape.longest_row = rig_any_size(self, 1, 24);
    shape.kind = (srn_node_kind)rig_between(self, !core->has_sr, core->has_sigmoid);
    shape.variant = rig_between(self, 0, 1);
    shape.substeps =
        rig_one_in(self, 8) ? SRN_MAX_SUBSTEPS : rig_any_size(self, 1, SRN_MAX_SUBSTEPS);
    shape.temper = (network_temper)rig_between(self, 0, TEMPER_COUNT - 1);
    shape.seed = g_rand_int(self->random);
    shape.first_step = g_rand_int(self->random);
    return shape;
}

void core_draw(rig *self, network_shape shape) {
    const srn_core_parameters *core = core_of(self);
    shape.neurons = rig_size(self, SIZE_NEURONS, MIN(shape.neurons, core->max_neurons));
    shape.longest_row = rig_size(
        self, SIZE_ROW,
        MIN(shape.longest_row, MIN(core->max_entries / shape.neurons, SRN_MAX_ROW_ENTRIES)));
    shape.shortest_row = MIN(shape.shortest_row, shape.longest_row);
    shape.inputs = rig_size(self, SIZE_CHANNELS, shape.inputs);
    shape.outputs = rig_size(self, SIZE_CHANNELS, shape.outputs);
    shape.substeps = rig_size(self, SIZE_SUBSTEPS, shape.substeps);
    if (!rig_is_exact(self))
        shape.temper = TEMPER_LIVELY;
    g_clear_pointer(&self->drawn, random_network_destroy);
    self->drawn = random_network_create(&shape);
}

void core_load(rig *self) {
    const srn_network *network = &self->drawn->network;
    const protocol_analogue ideal = {0};
    if (self->analogue)
        request(self, PROTOCOL_ANALOGUE, HEAD(ideal), NO_PART);
    srn_write_network(accesses_bus(self->accesses), network);
    srn_write_readout(accesses_bus(self->accesses), &network->topology, &self->drawn->readout);
    self->which->networks++;
}

void core_load_any(rig *self) {
    if (core_is_lstm(self)) {
        lstm_load_any(self, (srn_lstm_shape){64, 24, 12, SRN_LSTM_MAX_STEPS});
        return;
    }
    core_draw(self, core_draw_shape(self));
    core_load(self);
}

void core_add_noise(rig *self, unsigned taps) {
    const protocol_core *core = &self->session->core;
    if (!(core->parameters.taps || core->lstm.taps) || rig_failed(self))
        return;
    const int bits = core->parameters.format.state_bits;
    srn_analogue_settings noise = {.seed = g_rand_int(self->random)};
    protocol_analogue active;
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++) {
        const double level = (active.is_active[tap] = taps >> tap & 1) ? 0.03 : 0;
        noise.tap[tap] =
            (srn_tap_settings){.full_scale = core_is_lstm(self) ? 1 : ldexp(1, bits - 1),
                               .additive = level,
                               .additive_correlated = level,
                               .multiplicative = level,
                               .multiplicative_correlated = level};
    }
    if (core_is_lstm(self)) {
        lstm_set_circuit(self, &noise);
        return;
    }
    const int neurons = self->drawn->network.topology.neurons;
    srn_analogue_destroy(self->analogue);
    if (!(self->analogue = srn_analogue_create(neurons, &self->error)) ||
        !srn_analogue_configure(self->analogue, &noise, &self->error))
        return;
    self->session->taps = (tap_server){self->analogue, bits, self->session->taps.clipped, NULL};
    request(self, PROTOCOL_ANALOGUE, HEAD(active), NO_PART);
}

int core_packet_beats(const rig *self) {
    if (core_is_lstm(self))
        return self->lstm->network.shape.pixels;
    const srn_topology *topology = &self->drawn->network.topology;
    return topology->inputs + (self->is_forced ? topology->outputs : 0);
}

int core_force(rig *self, bool is_forced) {
    self->is_forced = is_forced;
    if (!core_is_lstm(self))
        core_write(self, SRN_REG_TEACHER, is_forced);
    return core_packet_beats(self);
}

void core_offer_beats(rig *self, const protocol_beat *beats, int count) {
    request(self, PROTOCOL_OFFER, NO_PART, (request_part){beats, (size_t)count * sizeof *beats});
}

void core_offer(rig *self, int first, int count) {
    const srn_word *words = core_is_lstm(self) ? NULL : random_network_samples(self->drawn, count);
    g_autofree uint8_t *pixels = g_new(uint8_t, count);
    random_pixels(self->random, words ? 0 : count, pixels);
    g_autofree protocol_beat *beats = g_new0(protocol_beat, count);
    for (int i = 0; i < count; i++)
        beats[i] = (protocol_beat){words ? words[i] : pixels[i],
                                   (first + i + 1) % core_packet_beats(self) == 0};
    core_offer_beats(self, beats, count);
}

void core_finish_steps(rig *self, int steps) {
    const protocol_steps head = {(uint32_t)steps,
                                 (self->which->test->flags & TEST_IN_BASELINE) != 0};
    request(self, PROTOCOL_STEPS, HEAD(head), NO_PART);
}

void core_run(rig *self, int steps, bool is_forced) {
    steps = rig_size(self, SIZE_STEPS, steps);
    const int beats = steps * core_force(self, is_forced);
    const bool offers_first = rig_one_in(self, 2);
    if (offers_first)
        core_offer(self, 0, beats);
    core_write(self, SRN_REG_RUN, (uint32_t)steps);
    if (!offers_first)
        core_offer(self, 0, beats);
    core_finish_steps(self, steps);

    core_read(self, SRN_REG_STATUS);
    core_read(self, SRN_REG_RUN);
    core_read(self, SRN_REG_STEP);
    srn_saturations *total = &self->session->totals.saturations;
    total->drive += core_ask(self, SRN_REG_DRIVE_SATURATIONS);
    total->node += core_ask(self, SRN_REG_NODE_SATURATIONS);
    total->readout += core_ask(self, SRN_REG_READOUT_SATURATIONS);
}

void core_stop(rig *self) {
    core_write(self, SRN_REG_STOP, 1);
    if (core_ask(self, SRN_REG_STATUS) & SRN_STATUS_BUSY)
        core_finish_steps(self, 1);
}

void core_wait(rig *self, int cycles) {
    request(self, PROTOCOL_WAIT, HEAD((uint32_t){(uint32_t)cycles}), NO_PART);
}

void core_reset(rig *self, int cycles) {
    rig_request(self, PROTOCOL_RESET, HEAD((uint32_t){(uint32_t)cycles}), list_of(self->accesses));
    g_array_set_size(self->accesses, 0);
}
