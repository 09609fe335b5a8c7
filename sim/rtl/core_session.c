#include "rtl/core_session.h"

#include <string.h>

GArray *accesses_new(void) {
    return g_array_new(false, false, sizeof(protocol_access));
}

void accesses_write(void *accesses, uint32_t address, uint32_t data) {
    g_array_append_vals(accesses, &(protocol_access){address, data, .is_write = true}, 1);
}

void accesses_read(GArray *accesses, uint32_t address) {
    g_array_append_vals(accesses, &(protocol_access){.address = address}, 1);
}

bool send_accesses(harness_session *session, GArray *accesses, srn_error *error) {
    return harness_request(session, PROTOCOL_ACCESS, NO_PART, list_of(accesses), error);
}

static char *describe_format(const srn_format *format) {
    return g_strdup_printf(
        "%d-bit states, %d-bit samples, %d-bit weights, %d-bit constants, %d-bit readout "
        "weights and rounding %d",
        format->state_bits, format->sample_bits, format->weight_bits, format->constant_bits,
        format->readout_bits, format->rounding);
}

bool check_capacity(const char *what, int needed, int capacity, srn_error *error) {
    return needed <= capacity ||
           srn_fail(error, SRN_BAD_INPUT, "the network needs %d %s; the core holds %d", needed,
                    what, capacity);
}

static bool check_fits(const srn_network *network, const srn_core_parameters *core,
                       srn_error *error) {
    g_autofree char *needed = describe_format(&network->format),
                    *built = describe_format(&core->format);
    if (strcmp(needed, built) != 0)
        return srn_fail(error, SRN_BAD_INPUT, "the network has %s; the core has %s", needed, built);
    const bool is_sr = network->node.kind == SRN_NODE_SR;
    if (!(is_sr ? core->has_sr : core->has_sigmoid))
        return srn_fail(error, SRN_BAD_INPUT, "the core has no %s node", is_sr ? "SR" : "sigmoid");
    const srn_topology *topology = &network->topology;
    return check_capacity("neurons", topology->neurons, core->max_neurons, error) &&
           check_capacity("entries", srn_matrix_places(topology), core->max_entries, error) &&
           check_capacity("inputs", topology->inputs, core->inputs, error) &&
           check_capacity("outputs", topology->outputs, core->outputs, error);
}

static bool require_network(harness_session *session, srn_error *error) {
    return harness_record(session,
                          session->shape.neurons > 0 ||
                              srn_fail(error, SRN_BAD_INPUT, "no network has been loaded"));
}

// The mean of the states cannot clip, and lets a core with no probes be checked before training.
static bool set_first_readout(harness_session *session, srn_error *error) {
    const int width = 1 + session->shape.neurons, count = session->shape.outputs * width;
    g_autofree int32_t *weight = g_new(int32_t, count);
    for (int i = 0; i < count; i++)
        weight[i] = !session->core.shows_state && i % width > 0;
    const srn_readout mean = {weight, (int)g_bit_storage((gulong)session->shape.neurons)};
    return harness_set_readout(session, &mean, error);
}

bool harness_load(harness_session *session, const srn_network *network, srn_error *error) {
    if (!harness_record(session, srn_network_check(network, error) &&
                                     check_fits(network, &session->core.parameters, error)))
        return false;
    const srn_topology *topology = &network->topology;
    session->shape =
        (srn_topology){topology->neurons, topology->inputs, topology->outputs, NULL, NULL};
    session->earlier = session->totals.saturations;
    session->taps = (tap_server){NULL, network->format.state_bits, session->taps.clipped, NULL};

    const protocol_analogue ideal = {0};
    g_autoptr(GArray) accesses = accesses_new();
    srn_write_network(accesses_bus(accesses), network);
    return harness_request(session, PROTOCOL_ANALOGUE, HEAD(ideal), NO_PART, error) &&
           send_accesses(session, accesses, error) && set_first_readout(session, error);
}

bool harness_set_readout(harness_session *session, const srn_readout *readout, srn_error *error) {
    g_autoptr(GArray) accesses = accesses_new();
    srn_write_readout(accesses_bus(accesses), &session->shape, readout);
    return require_network(session, error) && send_accesses(session, accesses, error);
}

bool harness_set_analogue(harness_session *session, srn_analogue *analogue, srn_error *error) {
    protocol_analogue taps;
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        taps.is_active[tap] = srn_analogue_is_active(analogue, (srn_tap)tap);
    session->taps.analogue = analogue;
    return require_network(session, error) &&
           harness_request(session, PROTOCOL_ANALOGUE, HEAD(taps), NO_PART, error);
}

// Every packet waits at the port from the start, as a DMA engine's would.
static bool start_run(harness_session *session, const harness_block *block, srn_error *error) {
    const int inputs = session->shape.inputs,
              teachers = block->teacher ? session->shape.outputs : 0;
    g_autoptr(GArray) beats = g_array_new(false, false, sizeof(protocol_beat));
    for (long step = 0; step < block->steps; step++) {
        for (int k = 0; k < inputs + teachers; k++) {
            const protocol_beat beat = {k < inputs ? block->u[step * inputs + k]
                                                   : block->teacher[step * teachers + k - inputs],
                                        k + 1 == inputs + teachers};
            g_array_append_val(beats, beat);
        }
    }
    g_autoptr(GArray) accesses = accesses_new();
    accesses_write(accesses, SRN_REG_TEACHER, teachers > 0);
    accesses_write(accesses, SRN_REG_RUN, (uint32_t)block->steps);
    return harness_request(session, PROTOCOL_OFFER, NO_PART, list_of(beats), error) &&
           send_accesses(session, accesses, error);
}

bool harness_check_registers(harness_session *session, srn_error *error) {
    static const uint32_t addresses[] = {SRN_REG_DRIVE_SATURATIONS,
                                         SRN_REG_NODE_SATURATIONS,
                                         SRN_REG_READOUT_SATURATIONS,
                                         SRN_REG_STEP,
                                         SRN_REG_RUN,
                                         SRN_REG_STATUS};
    g_autoptr(GArray) accesses = accesses_new();
    for (size_t i = 0; i < G_N_ELEMENTS(addresses); i++)
        accesses_read(accesses, addresses[i]);
    if (!send_accesses(session, accesses, error))
        return false;
    uint32_t counts[3];
    memcpy(counts, session->payload->data, sizeof counts);
    srn_saturations *total = &session->totals.saturations;
    total->drive = session->earlier.drive + counts[0];
    total->node = session->earlier.node + counts[1];
    total->readout = session->earlier.readout + counts[2];
    return true;
}

bool harness_run(harness_session *session, const harness_block *block, srn_error *error) {
    if (!require_network(session, error))
        return false;
    if (block->steps <= 0)
        return true;
    const protocol_steps steps = {(uint32_t)block->steps, block->x != NULL};
    if (!start_run(session, block, error) ||
        !harness_request(session, PROTOCOL_STEPS, HEAD(steps), NO_PART, error))
        return false;
    const size_t y_size = sizeof(srn_word) * steps.steps * session->shape.outputs;
    memcpy(block->y, session->payload->data, y_size);
    if (block->x)
        memcpy(block->x, session->payload->data + y_size, session->payload->len - y_size);
    return harness_check_registers(session, error);
}
