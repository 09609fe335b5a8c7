// The far side of one of the core's taps.
#ifndef SRN_TESTBENCH_TAP_H
#define SRN_TESTBENCH_TAP_H

#include "bus/channel.h"
#include "check/transactions.h"
#include "reservoir/streams.h"

class Tap {
  public:
    Tap(const PinMap &pins, srn_tap which, const Traffic &traffic)
        : from_core_(pins,
                     {tap_port(which, "out_valid_o"), tap_port(which, "out_ready_i"),
                      tap_stream(which), ""},
                     traffic),
          to_core_(pins,
                   {tap_port(which, "in_valid_i"), tap_port(which, "in_ready_o"),
                    tap_port(which, "in_data_i"), ""},
                   traffic),
          seen_{tap_stream(which), {}} {}

    // Keeps a vector of `length` words for the analogue block. With 0, returns each word as it
    // comes.
    void begin_step(size_t length) {
        length_ = length;
        returned_.clear();
    }

    void drive() {
        from_core_.drive();
        to_core_.drive();
    }

    // Whether this edge completes a vector.
    bool sample(uint64_t cycle) {
        to_core_.sample();
        if (!from_core_.sample())
            return false;
        const srn_word word = sign_extended(from_core_.beat().data, from_core_.data_bits());
        seen_.samples.push_back({word, cycle});
        if (length_ == 0)
            give_back(word);
        return seen_.samples.size() == length_;
    }

    void give_back(srn_word word) {
        to_core_.send({static_cast<uint64_t>(word), 0});
        returned_.push_back(word);
    }

    const Source &to_core() const { return to_core_; }
    const std::vector<srn_word> &returned() const { return returned_; }
    Observation &seen() { return seen_; }

  private:
    Sink from_core_;
    Source to_core_;
    size_t length_ = 0;
    Observation seen_;
    std::vector<srn_word> returned_;
};

#endif
