#include "rtl/session.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void harness_totals_add(harness_totals *sum, const harness_totals *more) {
    sum->compared += more->compared;
    sum->mismatches += more->mismatches;
    sum->widest_difference = MAX(sum->widest_difference, more->widest_difference);
    sum->cycles += more->cycles;
    sum->steps += more->steps;
    sum->saturations.drive += more->saturations.drive;
    sum->saturations.node += more->saturations.node;
    sum->saturations.readout += more->saturations.readout;
    sum->saturations.analogue += more->saturations.analogue;
}

static bool exchange(harness_session *session, protocol_kind kind, request_part head,
                     request_part list, srn_error *error) {
    if (session->failed)
        return srn_fail(error, SRN_SYSTEM_FAILED, "the harness was used after it had failed");
    child_process *child = &session->child;
    const protocol_request request = {kind, head.size + list.size};
    protocol_reply reply;
    if (!child_send(child, &request, sizeof request, error) ||
        !child_send(child, head.bytes, head.size, error) ||
        !child_send(child, list.bytes, list.size, error) ||
        !taps_serve(&session->taps, child, error) ||
        !child_receive(child, &reply, sizeof reply, error) ||
        !child_receive(child, g_byte_array_set_size(session->payload, (guint)reply.size)->data,
                       reply.size, error))
        return false;

    harness_totals *totals = &session->totals;
    *totals = (harness_totals){reply.compared, reply.mismatches, reply.widest_difference,
                               reply.cycles,   reply.steps,      totals->saturations};
    totals->saturations.analogue = session->taps.clipped;
    session->wrong_index = reply.wrong_index;
    return reply.error.status == SRN_OK ||
           srn_fail(error, reply.error.status, "%.*s", (int)sizeof reply.error.message - 1,
                    reply.error.message);
}

static void append_log(int log, srn_error *error) {
    char tail[1024] = "";
    const off_t size = lseek(log, 0, SEEK_END), room = sizeof tail - 1;
    if (size <= 0 || pread(log, tail, room, MAX(0, size - room)) <= 0)
        return;
    g_strlcat(error->message, "\nThe RTL printed:\n", sizeof error->message);
    g_strlcat(error->message, g_strchomp(tail), sizeof error->message);
}

bool harness_record(harness_session *session, bool passed) {
    session->failed |= !passed;
    return passed;
}

bool harness_request(harness_session *session, protocol_kind kind, request_part head,
                     request_part list, srn_error *error) {
    if (harness_record(session, exchange(session, kind, head, list, error)))
        return true;
    if (error && session->log >= 0)
        append_log(session->log, error);
    return false;
}

#define COPY_TEXT(field, text) copy_text(field, text, sizeof(field), error)

static bool copy_text(char *field, const char *text, size_t size, srn_error *error) {
    return g_strlcpy(field, text ? text : "", size) < size ||
           srn_fail(error, SRN_BAD_INPUT, "'%.100s...' is longer than %zu bytes", text, size - 1);
}

// A block's roles are srn's business, and a core's the harness's.
static bool list_pins(const harness_options *options, GArray *pins, srn_error *error) {
    const name_list *ports = &options->rtl->ports, *ties = &options->rtl->ties;
    for (int i = 0; options->kind != DESIGN_BLOCK && i < ports->count; i++) {
        protocol_pin pin = {0};
        if (!COPY_TEXT(pin.role, ports->item[i].name) || !COPY_TEXT(pin.port, ports->item[i].value))
            return false;
        g_array_append_val(pins, pin);
    }
    for (int i = 0; i < ties->count; i++) {
        protocol_pin pin = {0};
        if (!whole_from_text(ties->item[i].value, &pin.level))
            return srn_fail(error, SRN_BAD_INPUT, "ties.%s is '%s'; it must be a whole number",
                            ties->item[i].name, ties->item[i].value);
        if (!COPY_TEXT(pin.port, ties->item[i].name))
            return false;
        g_array_append_val(pins, pin);
    }
    return true;
}

static bool greet(harness_session *session, const harness_options *options, srn_error *error) {
    const rtl_settings *rtl = options->rtl;
    protocol_start start = {.traffic = options->traffic, .kind = options->kind};
    if (rtl)
        start.allow = (protocol_allowances){options->fraction_bits, rtl->tolerance, rtl->own_noise,
                                            rtl->reset_cycles - 1, rtl->patience - 1};
    g_autoptr(GArray) pins = g_array_new(false, false, sizeof(protocol_pin));
    if (!COPY_TEXT(start.waveform, options->waveform) ||
        !COPY_TEXT(start.coverage, options->coverage) ||
        (rtl && !list_pins(options, pins, error)) ||
        !harness_request(session, PROTOCOL_START, HEAD(start), list_of(pins), error))
        return false;
    if (options->kind != DESIGN_BLOCK)
        memcpy(&session->core, session->payload->data,
               MIN(sizeof session->core, session->payload->len));
    return true;
}

harness_session *harness_start(const char *executable, const harness_options *options,
                               srn_error *error) {
    const double stall = options->traffic.stall;
    if (!(stall >= 0 && stall <= 0.99)) {
        srn_fail(error, SRN_BAD_INPUT, "stall is %g; it must be from 0 to 0.99", stall);
        return NULL;
    }
    harness_session *session = g_new0(harness_session, 1);
    session->payload = g_byte_array_new();
    session->log = options->keeps_log ? memfd_create("log", MFD_CLOEXEC) : -1;
    session->child = (child_process){.name = "the harness", .deadline = options->deadline};
    if (child_start(&session->child, executable, session->log, error) &&
        greet(session, options, error))
        return session;
    harness_abandon(session);
    return NULL;
}

bool harness_finish(harness_session *session, harness_totals *totals, GString *bins,
                    srn_error *error) {
    const bool checked =
        !session->failed && harness_request(session, PROTOCOL_FINISH, NO_PART, NO_PART, error);
    const bool ended = child_end(&session->child, checked ? error : NULL);
    if (checked && bins)
        g_string_append_len(bins, (const char *)session->payload->data, session->payload->len);
    *totals = session->totals;
    harness_abandon(session);
    return checked && ended;
}

void harness_abandon(harness_session *session) {
    child_end(&session->child, NULL);
    if (session->log >= 0)
        close(session->log);
    g_byte_array_unref(session->payload);
    g_free(session);
}
