#include "bus/axi_stream.h"

#include <cinttypes>

namespace {

ChannelNames axi_stream_names(const std::string &prefix) {
    return {prefix + "tvalid", prefix + "tready", prefix + "tdata", prefix + "tlast"};
}

} // namespace

PacketSource::PacketSource(const PinMap &pins, const std::string &prefix, const Traffic &traffic)
    : Source(pins, axi_stream_names(prefix), traffic) {}

PacketSink::PacketSink(const PinMap &pins, const std::string &prefix, const Traffic &traffic)
    : sink_(pins, axi_stream_names(prefix), traffic), seen_{sink_.names().data, {}} {}

void PacketSink::on_beat(uint64_t cycle) {
    const Beat &beat = sink_.beat();
    const size_t index = seen_.samples.size() % length_;
    if ((beat.side != 0) != (index + 1 == length_))
        throw Violation(printed("framing error: %s is %s on beat %zu of %zu",
                                sink_.names().side.c_str(), beat.side != 0 ? "high" : "low",
                                index + 1, length_));
    const srn_word word = sign_extended(beat.data, sink_.data_bits());
    if (word != sign_extended(beat.data, word_bits_))
        throw Violation(printed("sign error: %s is 0x%" PRIx64
                                ", which is not a sign-extended %d-bit word",
                                sink_.names().data.c_str(), beat.data, word_bits_));
    seen_.samples.push_back({word, cycle});
}
