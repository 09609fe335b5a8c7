#include "rtl/taps.h"

#include "protocol.h"

static bool answer(tap_server *server, child_process *harness, protocol_message message,
                   srn_error *error) {
    const srn_tap tap = (srn_tap)message.tap;
    const size_t count = (size_t)message.words + message.operands;
    g_autofree srn_word *words = g_new(srn_word, count);
    const srn_word *operands = words + message.words;
    if (!child_receive(harness, words, count * sizeof *words, error))
        return false;
    if (message.operands > 0)
        srn_analogue_take_operand_words(server->analogue, operands, operands + SRN_COLUMN_STATE);
    if (server->visitor)
        server->visitor->visit(server->visitor->context, srn_lstm_stage_at(tap), message.step,
                               (int)message.substep, (int)message.words, words);
    else
        server->clipped += (uint64_t)srn_analogue_apply_words(server->analogue, tap, message.step,
                                                              server->state_bits, words);
    return child_send(harness, words, message.words * sizeof *words, error);
}

bool taps_serve(tap_server *server, child_process *harness, srn_error *error) {
    protocol_message message;
    while (child_receive(harness, &message, sizeof message, error)) {
        if (message.tap == PROTOCOL_REPLY)
            return true;
        if (message.tap > PROTOCOL_REPLY || !(server->analogue || server->visitor))
            return srn_fail(error, SRN_SYSTEM_FAILED, "the harness sent a vector out of turn");
        if (!answer(server, harness, message, error))
            return false;
    }
    return false;
}
