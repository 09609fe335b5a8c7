// The far side of one of the core's taps.
#ifndef SRN_TESTBENCH_TAP_H
#define SRN_TESTBENCH_TAP_H

#include "bus/channel.h"
#include "check/transactions.h"
#include "core/streams.h"

class Tap {
  public:
    static std::string role(int tap, const char *signal) {
        return tap_name(tap) + std::string(signal);
    }

    Tap(const PinMap &pins, int tap, const Traffic &traffic)
        : from_core_(
              pins,
              {role(tap, "_out_valid_o"), role(tap, "_out_ready_i"), role(tap, "_out_data_o"), ""},
              traffic),
          to_core_(
              pins,
              {role(tap, "_in_valid_i"), role(tap, "_in_ready_o"), role(tap, "_in_data_i"), ""},
              traffic),
          seen_{from_core_.names().data, {}} {}

    // Keeps each vector of `length` words for the analogue block. With 0, returns each word as soon
    // as it is offered, which may be before it is taken.
    void begin_step(size_t length) { length_ = length; }

    void reset() {
        from_core_.reset();
        to_core_.reset();
        offered_ = 0;
    }

    void drive() {
        from_core_.drive();
        to_core_.drive();
    }

    // Whether this edge completes a vector.
    bool sample(uint64_t cycle) {
        const bool was_waiting = from_core_.waiting(), taken = from_core_.sample();
        const bool is_new = !was_waiting && (taken || from_core_.waiting());
        offered_ += is_new;
        if (to_core_.ready() && to_core_.transfers() >= offered_)
            throw Violation("handshake error: " + to_core_.names().ready +
                            " is high with no word owed");
        to_core_.sample();
        if (!is_new && !taken)
            return false;
        const srn_word word = sign_extended(from_core_.beat().data, from_core_.data_bits());
        if (is_new && length_ == 0)
            give_back(word);
        if (taken)
            seen_.samples.push_back({word, cycle});
        return taken && length_ > 0 && seen_.samples.size() % length_ == 0;
    }

    void give_back(srn_word word) { to_core_.send({static_cast<uint64_t>(word), 0}); }

    size_t length() const { return length_; }
    const Sink &from_core() const { return from_core_; }
    const Source &to_core() const { return to_core_; }
    Observation &seen() { return seen_; }

  private:
    Sink from_core_;
    Source to_core_;
    size_t length_ = 0;
    uint64_t offered_ = 0;
    Observation seen_;
};

#endif
