// srn_core's life and its steps.
#include <string.h>

#include "check.h"
#include "core/reservoir_core.h"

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

const srn_network *srn_core_network(const srn_core *core) {
    return &((const reservoir_core *)core)->now.network;
}

srn_readout srn_core_readout(const srn_core *core) {
    const reservoir_core *own = (const reservoir_core *)core;
    return (srn_readout){own->readout_weight, own->now.readout_shift};
}

static size_t state_bytes(const reservoir_core *core) {
    return (size_t)core->now.network.topology.neurons * sizeof(srn_word);
}

void srn_reservoir_core_retire(srn_core *control) {
    reservoir_core *core = (reservoir_core *)control;
    if (!core->reservoir)
        return;
    const srn_signals signals = srn_reservoir_signals(core->reservoir);
    memcpy(core->xi, signals.xi, state_bytes(core));
    memcpy(core->x, signals.x, state_bytes(core));
    memcpy(core->now.y, signals.y, sizeof core->now.y);
    srn_reservoir_destroy(core->reservoir);
    core->reservoir = NULL;
}

static void reset(srn_core *control) {
    reservoir_core *core = (reservoir_core *)control;
    srn_reservoir_core_retire(control);
    const srn_node_kind kind = core->parameters.has_sr ? SRN_NODE_SR : SRN_NODE_SIGMOID;
    core->now = (core_registers){.network = {.format = core->parameters.format,
                                             .topology = {1, 0, 1, core->row_start, core->column},
                                             .weight = core->weight,
                                             .node = {.kind = kind, .sr.substeps = 1},
                                             .initial_state = core->xi}};
}

static bool make_reservoir(reservoir_core *core, srn_error *error) {
    if (!(core->reservoir = srn_reservoir_create(&core->now.network, error)))
        return false;
    const srn_signals signals = srn_reservoir_signals(core->reservoir);
    memcpy(signals.x, core->x, state_bytes(core));
    memcpy(signals.y, core->now.y, sizeof core->now.y);
    core->counted = (srn_saturations){0};
    const srn_readout readout = srn_core_readout(&core->control);
    return srn_reservoir_set_readout(core->reservoir, &readout, error);
}

static int packet_beats(const srn_core *control) {
    const core_registers *now = &((const reservoir_core *)control)->now;
    return now->network.topology.inputs + (now->teacher ? now->network.topology.outputs : 0);
}

srn_reservoir *srn_core_begin_step(srn_core *core, srn_error *error) {
    reservoir_core *own = (reservoir_core *)core;
    if (!own->reservoir && !make_reservoir(own, error))
        return NULL;
    const srn_word *u = core->packet, *teacher = u + own->now.network.topology.inputs;
    srn_reservoir_drive(own->reservoir, u, own->now.teacher ? teacher : NULL);
    return own->reservoir;
}

static srn_saturations end_step(srn_core *control) {
    reservoir_core *core = (reservoir_core *)control;
    const srn_saturations before = core->counted;
    const srn_saturations total = core->counted = srn_reservoir_saturations(core->reservoir);
    core->now.network.first_step++;
    return (srn_saturations){total.drive - before.drive, total.node - before.node,
                             total.readout - before.readout, 0};
}

static bool compute(srn_core *core, srn_word *y, srn_error *error) {
    const srn_network *network = srn_core_network(core);
    srn_reservoir *reservoir = srn_core_begin_step(core, error);
    if (!reservoir)
        return false;
    for (int pass = 0; pass < srn_node_passes(&network->node); pass++)
        srn_reservoir_node_pass(reservoir, pass);
    srn_reservoir_publish(reservoir);
    srn_reservoir_readout(reservoir);
    memcpy(y, srn_reservoir_signals(reservoir).y, (size_t)network->topology.outputs * sizeof *y);
    return true;
}

static const core_datapath RESERVOIR = {.reset = reset,
                                        .release = srn_reservoir_core_retire,
                                        .read = srn_reservoir_core_read,
                                        .write = srn_reservoir_core_write,
                                        .loaded = srn_reservoir_core_loaded,
                                        .packet_beats = packet_beats,
                                        .compute = compute,
                                        .end_step = end_step};

srn_core *srn_core_create(const srn_core_parameters *parameters, srn_error *error) {
    if (!srn_core_parameters_check(parameters, error))
        return NULL;
    const int neurons = parameters->max_neurons;
    reservoir_core draft = {.control.datapath = &RESERVOIR, .parameters = *parameters};
    srn_arena *arena = &draft.control.arena;
    draft.control.packet = ARENA_NEW(arena, srn_word, 2 * SRN_MAX_CHANNELS);
    draft.row_start = ARENA_NEW(arena, int32_t, neurons + 1);
    draft.column = ARENA_NEW(arena, int32_t, parameters->max_entries);
    draft.weight = ARENA_NEW(arena, int32_t, parameters->max_entries);
    draft.readout_weight = ARENA_NEW(arena, int32_t, parameters->outputs * (1 + neurons));
    draft.xi = ARENA_NEW(arena, srn_word, neurons);
    draft.x = ARENA_NEW(arena, srn_word, neurons);
    reservoir_core *core = ARENA_NEW(arena, reservoir_core, 1);
    if (!srn_arena_check(arena, error))
        return NULL;
    *core = draft;
    srn_core_reset(&core->control);
    return &core->control;
}
