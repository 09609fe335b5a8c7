#include "bus/channel.h"

#include <cinttypes>

bool Sink::sample_offer() {
    if (!valid_.read())
        throw Violation("handshake error: " + names_.valid + " fell before " + names_.ready +
                        " rose");

    const auto check_held = [this](const std::string &name, uint64_t before, uint64_t now) {
        if (waiting() && now != before)
            throw Violation(printed("handshake error: %s changed from 0x%" PRIx64 " to 0x%" PRIx64
                                    " while %s was low",
                                    name.c_str(), before, now, names_.ready.c_str()));
        return now;
    };
    beat_.data = check_held(names_.data, beat_.data, data_.read());
    beat_.side = check_held(names_.side, beat_.side, side_.read());
    waited_ = ready_.read() ? 0 : waited_ + 1;
    longest_wait_ = std::max(longest_wait_, waited_);
    transfers_ += !waiting();
    return !waiting();
}
