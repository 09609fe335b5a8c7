#include "block/row_driver.h"

RowDriver::RowDriver(const PinMap &pins, const protocol_wiring &wiring, const Traffic &traffic)
    : ready_(pins.wire_or(wiring.in_ready, true)), stalls_(traffic, "rows"),
      interval_(wiring.interval) {
    for (int i = 0; i < wiring.inputs; i++) {
        const Port &port = pins.ports().at(wiring.input[i].port);
        inputs_.push_back(
            {port.name, Pin(port), wiring.input[i].is_strobe, wiring.input[i].has_bins});
        may_pause_ |= wiring.input[i].is_strobe;
    }
}

size_t RowDriver::load(std::vector<srn_word> words, Bins &bins) {
    words_ = std::move(words);
    next_ = 0;
    const size_t width = inputs_.size() + 1;
    for (size_t column = 0; column < inputs_.size(); column++) {
        const Input &input = inputs_[column];
        if (!input.has_bins)
            continue;
        const uint64_t sign = uint64_t{1} << (input.pin.bits() - 1);
        uint64_t zeros = 0, signs = 0, largest = 0;
        for (size_t i = column; i < words_.size(); i += width) {
            const uint64_t word = low_bits(static_cast<uint64_t>(words_[i]), input.pin.bits());
            zeros += word == 0;
            signs += word == sign;
            largest += word == sign - 1;
        }
        bins.add("word: zero on " + input.name, zeros);
        bins.add("word: most negative on " + input.name, signs);
        bins.add("word: most positive on " + input.name, largest);
    }
    return words_.size() / width;
}

void RowDriver::reset() {
    words_.clear();
    next_ = 0;
    offering_ = false;
    resting_ = 0;
    withdraw();
}

// Junk shows up a block that takes data between rows. One that rests may still need its row.
void RowDriver::withdraw() {
    for (const Input &input : inputs_)
        if (input.is_strobe || resting_ == 0)
            input.pin.write(input.is_strobe ? 0 : stalls_.junk());
}

void RowDriver::drive() {
    if (offering_)
        return;
    offering_ = resting_ == 0 && !is_done() && !(may_pause_ && stalls_.holds_back());
    if (!offering_) {
        withdraw();
        resting_ -= resting_ > 0;
        return;
    }
    for (size_t i = 0; i < inputs_.size(); i++)
        inputs_[i].pin.write(static_cast<uint64_t>(words_[next_ + i]));
}

bool RowDriver::sample() {
    if (!offering_ || !ready_.read())
        return false;
    offering_ = false;
    resting_ = interval_ - 1;
    next_ += inputs_.size() + 1;
    return words_[next_ - 1] != 0;
}
