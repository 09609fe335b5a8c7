// The core's life and its steps.
#include <string.h>

#include "check.h"
#include "core/state.h"

bool srn_core_parameters_check(const srn_core_parameters *parameters, srn_error *error) {
    const int neurons = parameters->max_neurons;
    return srn_format_check(&parameters->format, error) &&
           srn_check_range("MAX_NEURONS", neurons, 1, SRN_MAX_NEURONS, error) &&
           srn_check_range("MAX_ENTRIES", parameters->max_entries, neurons, SRN_MAX_ENTRIES,
                           error) &&
           srn_check_range("INPUTS", parameters->inputs, 1, SRN_MAX_CHANNELS, error) &&
           srn_check_range("OUTPUTS", parameters->outputs, 1, SRN_MAX_CHANNELS, error) &&
           srn_check_range("TAPS", parameters->taps, 0, 1, error) &&
           srn_check_range("HAS_SR", parameters->has_sr, 0, 1, error) &&
           srn_check_range("HAS_SIGMOID", parameters->has_sigmoid, !parameters->has_sr, 1, error);
}

srn_core *srn_core_create(const srn_core_parameters *parameters, srn_error *error) {
    if (!srn_core_parameters_check(parameters, error))
        return NULL;
    const int neurons = parameters->max_neurons;
    srn_arena arena = {0};
    srn_core draft = {.parameters = *parameters};
    draft.row_start = ARENA_NEW(&arena, int32_t, neurons + 1);
    draft.column = ARENA_NEW(&arena, int32_t, parameters->max_entries);
    draft.weight = ARENA_NEW(&arena, int32_t, parameters->max_entries);
    draft.readout_weight = ARENA_NEW(&arena, int32_t, parameters->outputs * (1 + neurons));
    draft.xi = ARENA_NEW(&arena, srn_word, neurons);
    draft.x = ARENA_NEW(&arena, srn_word, neurons);
    srn_core *core = ARENA_NEW(&arena, srn_core, 1);
    if (!srn_arena_check(&arena, error))
        return NULL;
    *core = draft;
    core->arena = arena;
    srn_core_reset(core);
    return core;
}

void srn_core_destroy(srn_core *core) {
    if (!core)
        return;
    srn_reservoir_destroy(core->reservoir);
    srn_arena_free(core->arena);
}

void srn_core_reset(srn_core *core) {
    srn_core_retire_reservoir(core);
    const srn_node_kind kind = core->parameters.has_sr ? SRN_NODE_SR : SRN_NODE_SIGMOID;
    core->now = (core_registers){.network = {.format = core->parameters.format,
                                             .topology = {1, 0, 1, core->row_start, core->column},
                                             .weight = core->weight,
                                             .node = {.kind = kind, .sr.substeps = 1},
                                             .initial_state = core->xi}};
}

const srn_network *srn_core_network(const srn_core *core) {
    return &core->now.network;
}

srn_readout srn_core_readout(const srn_core *core) {
    return (srn_readout){core->readout_weight, core->now.readout_shift};
}

static size_t state_bytes(const srn_core *core) {
    return (size_t)core->now.network.topology.neurons * sizeof(srn_word);
}

void srn_core_retire_reservoir(srn_core *core) {
    if (!core->reservoir)
        return;
    const srn_signals signals = srn_reservoir_signals(core->reservoir);
    memcpy(core->xi, signals.xi, state_bytes(core));
    memcpy(core->x, signals.x, state_bytes(core));
    memcpy(core->now.y, signals.y, sizeof core->now.y);
    srn_reservoir_destroy(core->reservoir);
    core->reservoir = NULL;
}

static bool make_reservoir(srn_core *core, srn_error *error) {
    if (!(core->reservoir = srn_reservoir_create(&core->now.network, error)))
        return false;
    const srn_signals signals = srn_reservoir_signals(core->reservoir);
    memcpy(signals.x, core->x, state_bytes(core));
    memcpy(signals.y, core->now.y, sizeof core->now.y);
    core->counted = (srn_saturations){0};
    const srn_readout readout = srn_core_readout(core);
    return srn_reservoir_set_readout(core->reservoir, &readout, error);
}

int srn_core_packet_beats(const srn_core *core) {
    const srn_topology *topology = &core->now.network.topology;
    return topology->inputs + (core->now.teacher ? topology->outputs : 0);
}

srn_core_phase srn_core_phase_of(const srn_core *core) {
    if (!core->now.busy)
        return SRN_CORE_IDLE;
    if (core->now.beats == srn_core_packet_beats(core))
        return SRN_CORE_IN_STEP;
    return core->now.beats > 0 ? SRN_CORE_IN_PACKET : SRN_CORE_BEFORE_PACKET;
}

void srn_core_take_beat(srn_core *core, srn_word word, bool last) {
    core->now.packet[core->now.beats++] = word;
    core->now.misframed |= last != (core->now.beats == srn_core_packet_beats(core));
}

srn_reservoir *srn_core_begin_step(srn_core *core, srn_error *error) {
    if (!core->reservoir && !make_reservoir(core, error))
        return NULL;
    const srn_word *u = core->now.packet, *teacher = u + core->now.network.topology.inputs;
    srn_reservoir_drive(core->reservoir, u, core->now.teacher ? teacher : NULL);
    return core->reservoir;
}

static void count_up(uint32_t *count, uint64_t more) {
    *count = more < UINT32_MAX - *count ? *count + (uint32_t)more : UINT32_MAX;
}

void srn_core_end_step(srn_core *core) {
    core_registers *now = &core->now;
    const srn_saturations total = srn_reservoir_saturations(core->reservoir);
    count_up(&now->saturations[COUNT_DRIVE], total.drive - core->counted.drive);
    count_up(&now->saturations[COUNT_NODE], total.node - core->counted.node);
    count_up(&now->saturations[COUNT_READOUT], total.readout - core->counted.readout);
    core->counted = total;
    now->network.first_step++;
    now->beats = 0;
    now->steps_left -= !now->continuous;
    now->busy = !now->stopping && (now->continuous || now->steps_left > 0);
}

bool srn_core_compute(srn_core *core, srn_word *y, srn_error *error) {
    srn_reservoir *reservoir = srn_core_begin_step(core, error);
    if (!reservoir)
        return false;
    for (int pass = 0; pass < srn_node_passes(&core->now.network.node); pass++)
        srn_reservoir_node_pass(reservoir, pass);
    srn_reservoir_publish(reservoir);
    srn_reservoir_readout(reservoir);
    memcpy(y, srn_reservoir_signals(reservoir).y,
           (size_t)core->now.network.topology.outputs * sizeof *y);
    return true;
}
