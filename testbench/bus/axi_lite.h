// An AXI4-Lite master and its monitor. The five channels stall apart from each other, so either of
// an address and its data may come first, and requests pile up behind a response that is held.
#ifndef SRN_TESTBENCH_AXI_LITE_H
#define SRN_TESTBENCH_AXI_LITE_H

#include "bus/channel.h"
#include "check/transactions.h"

struct RegisterWrite {
    uint32_t address, value;
};

class AxiLiteMaster {
  public:
    AxiLiteMaster(const PinMap &pins, const std::string &prefix, const Traffic &traffic);

    // AXI does not order a read after a write: wait until idle() between them.
    void write(RegisterWrite request) { writes_.push_back(request); }
    void read(uint32_t address);
    bool idle() const { return writes_.empty() && reads_.empty(); }
    // The oldest request that has had no response.
    std::string awaited() const;
    // The results of the reads since the last call.
    std::vector<Sample> take_results();

    void drive() {
        if (issued_ < writes_.size() && (issued_ == 0 || !pausing_))
            issue_write();
        write_address_.drive();
        write_data_.drive();
        write_response_.drive();
        read_address_.drive();
        read_data_.drive();
    }

    void sample(uint64_t cycle) {
        // Responses first: one may not come at the same edge as its request.
        const bool written = write_response_.sample();
        if (written || write_response_.waiting())
            on_write_response(written);
        const bool was_read = read_data_.sample();
        if (was_read || read_data_.waiting())
            on_read_response(was_read, cycle);
        write_address_.sample();
        write_data_.sample();
        read_address_.sample();
    }

  private:
    void issue_write();
    void on_write_response(bool taken);
    void on_read_response(bool taken, uint64_t cycle);

    Source write_address_, write_data_, read_address_;
    Sink write_response_, read_data_;
    std::deque<RegisterWrite> writes_; // until their responses are taken
    size_t issued_ = 0;                // how many of them are on the bus
    Stalls pauses_;
    bool pausing_ = false; // until every write on the bus has its response
    std::deque<uint32_t> reads_;
    std::vector<Sample> results_;
};

#endif
