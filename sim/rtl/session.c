// The client's side of testbench/protocol.h.
#include <string.h>

#include "protocol.h"
#include "rtl/harness.h"
#include "rtl/taps.h"

struct harness_session {
    child_process child;
    tap_server taps;
    bool failed;
    size_t neurons, inputs, outputs; // of the loaded network, or 0
    harness_totals totals;           // as of the latest reply, so that they outlive a crash
};

typedef struct {
    const void *bytes;
    size_t size;
} request_part;

static bool exchange(harness_session *session, protocol_kind kind, const request_part *parts,
                     size_t count, srn_error *error) {
    if (session->failed)
        return srn_fail(error, SRN_SYSTEM_FAILED, "the harness was used after it had failed");

    protocol_request request = {.kind = kind};
    for (size_t i = 0; i < count; i++)
        request.size += parts[i].size;
    bool sent = child_send(&session->child, &request, sizeof request, error);
    for (size_t i = 0; sent && i < count; i++)
        sent = child_send(&session->child, parts[i].bytes, parts[i].size, error);

    protocol_reply reply;
    if (!sent || !taps_serve(&session->taps, &session->child, error) ||
        !child_receive(&session->child, &reply, sizeof reply, error))
        return false;
    session->totals = (harness_totals){.compared = reply.compared,
                                       .mismatches = reply.mismatches,
                                       .cycles = reply.cycles,
                                       .steps = reply.steps,
                                       .saturations = reply.saturations};
    session->totals.saturations.analogue = session->taps.clipped;
    return reply.error.status == SRN_OK ||
           srn_fail(error, reply.error.status, "%.*s", (int)sizeof reply.error.message - 1,
                    reply.error.message);
}

// Remembers a failure, so that harness_finish can never turn it into a pass.
static bool record(harness_session *session, bool passed) {
    session->failed |= !passed;
    return passed;
}

static bool require_network(const harness_session *session, srn_error *error) {
    return session->neurons > 0 || srn_fail(error, SRN_BAD_INPUT, "no network has been loaded");
}

harness_session *harness_start(const char *executable, const harness_traffic *traffic,
                               srn_error *error) {
    if (!(traffic->stall >= 0 && traffic->stall <= 0.99)) {
        srn_fail(error, SRN_BAD_INPUT, "stall is %g; it must be from 0 to 0.99", traffic->stall);
        return NULL;
    }
    g_autofree harness_session *session = g_new0(harness_session, 1);
    if (!child_start(&session->child, executable, PROTOCOL_DESCRIPTOR, error))
        return NULL;

    const protocol_start start = {.stall = traffic->stall,
                                  .seed = traffic->seed,
                                  .waveform_length =
                                      traffic->waveform ? (uint32_t)strlen(traffic->waveform) : 0};
    const request_part parts[] = {{&start, sizeof start},
                                  {traffic->waveform, start.waveform_length}};
    if (!exchange(session, PROTOCOL_START, parts, G_N_ELEMENTS(parts), error)) {
        child_end(&session->child, NULL);
        return NULL;
    }
    return g_steal_pointer(&session);
}

bool harness_load(harness_session *session, const srn_network *network, srn_error *error) {
    if (!record(session, srn_network_check(network, error)))
        return false;
    const srn_topology *topology = &network->topology;
    session->neurons = (size_t)topology->neurons;
    session->inputs = (size_t)topology->inputs;
    session->outputs = (size_t)topology->outputs;
    session->taps =
        (tap_server){NULL, topology->neurons, network->format.state_bits, session->taps.clipped};
    const size_t entries = (size_t)topology->row_start[topology->neurons];
    const request_part parts[] = {
        {network, sizeof *network},
        {topology->row_start, (session->neurons + 1) * sizeof(int32_t)},
        {topology->column, entries * sizeof(int32_t)},
        {network->weight, entries * sizeof(int32_t)},
        {network->initial_state, session->neurons * sizeof(srn_word)},
    };
    return record(session, exchange(session, PROTOCOL_LOAD, parts, G_N_ELEMENTS(parts), error));
}

bool harness_set_readout(harness_session *session, const srn_readout *readout, srn_error *error) {
    const size_t weights = session->outputs * (session->neurons + 1);
    const request_part parts[] = {{readout, sizeof *readout},
                                  {readout->weight, weights * sizeof(int32_t)}};
    return record(session,
                  require_network(session, error) &&
                      exchange(session, PROTOCOL_READOUT, parts, G_N_ELEMENTS(parts), error));
}

bool harness_set_analogue(harness_session *session, srn_analogue *analogue, srn_error *error) {
    protocol_analogue taps;
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        taps.is_active[tap] = srn_analogue_is_active(analogue, (srn_tap)tap);
    session->taps.analogue = analogue;
    const request_part part = {&taps, sizeof taps};
    return record(session, require_network(session, error) &&
                               exchange(session, PROTOCOL_ANALOGUE, &part, 1, error));
}

bool harness_run(harness_session *session, const harness_block *block, srn_error *error) {
    if (block->steps < 0)
        return record(session, srn_fail(error, SRN_BAD_INPUT, "steps is %d; it must be at least 0",
                                        block->steps));
    const protocol_run run = {.steps = (uint32_t)block->steps,
                              .forced = block->teacher != NULL,
                              .wants_x = block->x != NULL};
    const size_t column_size = run.steps * sizeof(srn_word);
    const size_t y_size = session->outputs * column_size;
    const size_t x_size = run.wants_x ? session->neurons * column_size : 0;
    const request_part parts[] = {{&run, sizeof run},
                                  {block->u, session->inputs * column_size},
                                  {block->teacher, run.forced ? y_size : 0}};
    return record(session, require_network(session, error) &&
                               exchange(session, PROTOCOL_RUN, parts, G_N_ELEMENTS(parts), error) &&
                               child_receive(&session->child, block->y, y_size, error) &&
                               child_receive(&session->child, block->x, x_size, error));
}

bool harness_finish(harness_session *session, harness_totals *totals, srn_error *error) {
    const bool checked = !session->failed && exchange(session, PROTOCOL_FINISH, NULL, 0, error);
    const bool ended = child_end(&session->child, checked ? error : NULL);
    *totals = session->totals;
    g_free(session);
    return checked && ended;
}
