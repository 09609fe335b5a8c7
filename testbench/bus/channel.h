// The two ends of a valid/ready channel, which every bus here is made of. In each cycle, drive()
// sets the design's inputs, and sample() looks at the pins just before the rising edge.
#ifndef SRN_TESTBENCH_CHANNEL_H
#define SRN_TESTBENCH_CHANNEL_H

#include <deque>

#include "bus/pin_map.h"
#include "bus/stalls.h"
#include "check/bins.h"

// `side` is whatever travels with the data, such as TLAST, or empty.
struct ChannelNames {
    std::string valid, ready, data, side;
};

struct Beat {
    uint64_t data = 0, side = 0;
};

class ChannelEnd {
  public:
    const ChannelNames &names() const { return names_; }
    int data_bits() const { return data_.bits(); }
    uint64_t transfers() const { return transfers_; }

  protected:
    ChannelEnd(const PinMap &pins, const ChannelNames &names, const Traffic &traffic)
        : valid_(pins.wire(names.valid)), ready_(pins.wire(names.ready)),
          data_(pins.pin(names.data)), side_(pins.pin(names.side)),
          stalls_(traffic, names.valid), names_{pins.name_of(names.valid),
                                                pins.name_of(names.ready), pins.name_of(names.data),
                                                pins.name_of(names.side)} {}

    Wire valid_, ready_;
    Pin data_, side_;
    Stalls stalls_;
    uint64_t transfers_ = 0;
    ChannelNames names_;
};

// Sends beats to the design.
class Source : public ChannelEnd {
  public:
    Source(const PinMap &pins, const ChannelNames &names, const Traffic &traffic)
        : ChannelEnd(pins, names, traffic) {
        withdraw();
    }

    void send(Beat beat) {
        queue_.push_back(beat);
        busy_ = true;
    }

    size_t unsent() const { return queue_.size(); }
    bool ready() const { return ready_.read(); }

    void reset() {
        queue_.clear();
        offering_ = false;
        transfers_ = 0;
        withdraw();
    }

    void drive() {
        if (!busy_ || offering_)
            return;
        offering_ = !queue_.empty() && !stalls_.holds_back();
        if (offering_) {
            valid_.write(true);
            data_.write(queue_.front().data);
            side_.write(queue_.front().side);
        } else {
            withdraw();
        }
    }

    void sample() {
        if (offering_ && ready_.read()) {
            queue_.pop_front();
            offering_ = false;
            transfers_++;
        }
    }

  private:
    // Junk shows up a design that takes data while valid is low.
    void withdraw() {
        valid_.write(false);
        data_.write(stalls_.junk());
        side_.write(stalls_.junk());
        busy_ = !queue_.empty();
    }

    bool busy_ = false; // the pins may have to change
    bool offering_ = false;
    std::deque<Beat> queue_;
};

// Takes beats from the design, and checks that each stays as it is until it is taken.
class Sink : public ChannelEnd {
  public:
    Sink(const PinMap &pins, const ChannelNames &names, const Traffic &traffic)
        : ChannelEnd(pins, names, traffic) {
        ready_.write(false);
    }

    void drive(bool is_open = true) { ready_.write(is_open && !stalls_.holds_back()); }
    void reset() { waited_ = 0; }

    // Whether beat() is taken at this edge.
    bool sample() { return (valid_.read() || waiting()) && sample_offer(); }

    const Beat &beat() const { return beat_; }
    // Whether a beat was offered at this edge and not taken.
    bool waiting() const { return waited_ > 0; }
    void report(Bins &bins) const {
        bins.add("stall: " + names_.valid + " waits 100 cycles", longest_wait_ >= 100);
    }

  private:
    bool sample_offer();

    uint64_t waited_ = 0, longest_wait_ = 0;
    Beat beat_;
};

#endif
