#include "reservoir/analogue_block.h"

#include "host/connection.h"

void AnalogueBlock::transport(TapVector &vector) {
    std::vector<srn_word> operands;
    if (vector.tap == SRN_TAP_DRIVE) {
        operands.assign(model_.operand, model_.operand + SRN_COLUMN_STATE);
        operands.insert(operands.end(), model_.x, model_.x + vector.words.size());
    }
    exchange_tap(vector.tap, vector.step, vector.words, operands);
    results.write(vector);
}
