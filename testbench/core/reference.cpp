#include "core/reference.h"

#include <algorithm>

void Reference::check_identity(const Reader &read, uint32_t wanted) {
    if (const auto id = static_cast<uint32_t>(read(SRN_REG_ID)); id != wanted)
        throw Violation(printed("the ID register reads 0x%08x, not 0x%08x", id, wanted));
}

void Reference::adopt(srn_core *model, const srn_error &error, bool has_taps, Bins *bins) {
    if (model == nullptr && error.status == SRN_BAD_INPUT)
        throw Violation(printed("a parameter's register is wrong: %s", error.message));
    if (model == nullptr)
        throw Failure(error);
    model_.reset(model);
    tap_bins_ = has_taps ? bins : nullptr;
    if (!has_taps)
        streams_.tap = {};
    else if (!has_open_taps())
        throw Violation("the TAPS register reads 1, but the design has no tap ports");
}

void Reference::check(const Expectation &expectation, srn_word *words) {
    if (expectation.stream.empty())
        return;
    expected.write(expectation);
    if (expectation.tolerance == 0 || words == nullptr)
        return;
    for (const srn_word word : verdict->seen_for_latest())
        *words++ = srn_saturate(word, expectation.stage.bits);
}

bool Reference::take_answer(srn_tap tap, srn_word *words) {
    if (tap_bins_ != nullptr) {
        tap_bins_->add(printed("tap: %s returns whole vectors", tap_name(tap)),
                       analogue->is_active(tap));
        tap_bins_->add(printed("tap: %s returns each word", tap_name(tap)),
                       !analogue->is_active(tap));
    }
    if (answers_[tap].empty())
        return !analogue->is_active(tap);
    std::copy(answers_[tap].front().begin(), answers_[tap].front().end(), words);
    answers_[tap].pop_front();
    return true;
}
