#include "core/analogue_block.h"

#include "host/connection.h"

void AnalogueBlock::transport(TapVector &vector) {
    exchange_tap({vector.tap, vector.step, vector.substep, 0, 0}, vector.words,
                 vector.tap == SRN_TAP_DRIVE ? operands_ : std::vector<srn_word>());
    results.write(vector);
}
