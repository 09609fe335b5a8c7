// AXI4-Stream packets of signed words, one a beat.
#ifndef SRN_TESTBENCH_AXI_STREAM_H
#define SRN_TESTBENCH_AXI_STREAM_H

#include "bus/channel.h"
#include "check/transactions.h"

class PacketSource : public Source {
  public:
    PacketSource(const PinMap &pins, const std::string &prefix, const Traffic &traffic);
    // A word that a beat cannot hold saturates.
    void send_word(srn_word word, bool last) {
        send({static_cast<uint64_t>(srn_saturate(word, data_bits())), last});
    }
};

// Also checks TLAST and the sign extension.
class PacketSink {
  public:
    PacketSink(const PinMap &pins, const std::string &prefix, const Traffic &traffic);

    void expect_packets(size_t length, int word_bits) {
        length_ = length;
        word_bits_ = word_bits;
    }

    void drive(bool is_open) { sink_.drive(is_open); }
    void reset() { sink_.reset(); }
    void sample(uint64_t cycle) {
        if (sink_.sample())
            on_beat(cycle);
    }

    bool has_packet() const { return seen_.samples.size() >= length_; }
    const Sink &sink() const { return sink_; }
    Observation &seen() { return seen_; }

  private:
    void on_beat(uint64_t cycle);

    Sink sink_;
    size_t length_ = 1;
    int word_bits_ = 64;
    Observation seen_;
};

#endif
