#include "rtl/lstm_session.h"

static bool check_fits(const srn_lstm_network *network, const srn_lstm_parameters *core,
                       srn_error *error) {
    if (network->bits != core->bits || network->rounding != core->rounding)
        return srn_fail(error, SRN_BAD_INPUT,
                        "the network has %d-bit words and rounding %d; the core has %d and %d",
                        network->bits, network->rounding, core->bits, core->rounding);
    return check_capacity("pixels", network->shape.pixels, core->max_pixels, error) &&
           check_capacity("units", network->shape.units, core->max_units, error) &&
           check_capacity("classes", network->shape.classes, core->max_classes, error);
}

bool harness_set_visitor(harness_session *session, const srn_lstm_visitor *visitor,
                         srn_error *error) {
    protocol_analogue taps;
    for (srn_tap tap = 0; tap < SRN_TAP_COUNT; tap++)
        taps.is_active[tap] = visitor->stages >> srn_lstm_stage_at(tap) & 1;
    session->taps.visitor = visitor;
    return harness_request(session, PROTOCOL_ANALOGUE, HEAD(taps), NO_PART, error);
}

bool harness_load_lstm(harness_session *session, const srn_lstm_network *network,
                       const srn_stimulus *stimulus, const srn_lstm_visitor *visitor,
                       srn_error *error) {
    if (!harness_record(session, check_fits(network, &session->core.lstm, error)))
        return false;
    session->pixels = network->shape.pixels;
    g_autoptr(GArray) accesses = accesses_new();
    srn_write_lstm(accesses_bus(accesses), network);
    srn_write_stimulus(accesses_bus(accesses), stimulus, 0);
    return harness_set_visitor(session, visitor, error) && send_accesses(session, accesses, error);
}

bool harness_classify(harness_session *session, srn_images images, int16_t *results,
                      srn_error *error) {
    const long count = (long)images.count * session->pixels;
    g_autofree protocol_beat *beats = g_new0(protocol_beat, count);
    for (long i = 0; i < count; i++) {
        beats[i].word = images.pixels[i];
        beats[i].last = (i + 1) % session->pixels == 0;
    }
    g_autoptr(GArray) accesses = accesses_new();
    accesses_write(accesses, SRN_REG_STEP, images.first);
    accesses_write(accesses, SRN_REG_RUN, (uint32_t)images.count);
    const protocol_steps steps = {(uint32_t)images.count, false};
    if (!harness_request(session, PROTOCOL_OFFER, NO_PART,
                         (request_part){beats, (size_t)count * sizeof *beats}, error) ||
        !send_accesses(session, accesses, error) ||
        !harness_request(session, PROTOCOL_STEPS, HEAD(steps), NO_PART, error))
        return false;
    const srn_word *words = (const void *)session->payload->data;
    for (size_t i = 0; i < session->payload->len / sizeof *words; i++)
        results[i] = (int16_t)words[i];
    return harness_check_registers(session, error);
}
