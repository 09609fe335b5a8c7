#include "rtl/taps.h"

#include "protocol.h"

static bool answer(tap_server *server, child_process *harness, protocol_message message,
                   srn_error *error) {
    const size_t neurons = (size_t)server->neurons;
    const size_t count = message.tap == SRN_TAP_DRIVE ? 2 * neurons + SRN_COLUMN_STATE : neurons;
    g_autofree srn_word *words = g_new(srn_word, count);
    if (!child_receive(harness, words, count * sizeof *words, error))
        return false;
    if (message.tap == SRN_TAP_DRIVE)
        srn_analogue_take_operand_words(server->analogue, words + neurons,
                                        words + neurons + SRN_COLUMN_STATE);
    server->clipped += (uint64_t)srn_analogue_apply_words(server->analogue, (srn_tap)message.tap,
                                                          message.step, server->state_bits, words);
    return child_send(harness, words, neurons * sizeof *words, error);
}

bool taps_serve(tap_server *server, child_process *harness, srn_error *error) {
    protocol_message message;
    while (child_receive(harness, &message, sizeof message, error)) {
        if (message.tap == PROTOCOL_REPLY)
            return true;
        if (message.tap > PROTOCOL_REPLY || !server->analogue)
            return srn_fail(error, SRN_SYSTEM_FAILED, "the harness sent a vector out of turn");
        if (!answer(server, harness, message, error))
            return false;
    }
    return false;
}
