// An AXI4-Lite master and its monitor. The five channels stall apart from each other, so either of
// an address and its data may come first, and requests pile up behind a response that is held.
#ifndef SRN_TESTBENCH_AXI_LITE_H
#define SRN_TESTBENCH_AXI_LITE_H

#include "bus/channel.h"
#include "check/bins.h"
#include "check/transactions.h"

// An access, and whether its response must be OKAY or SLVERR.
struct RegisterAccess : protocol_access {
    bool is_allowed;
};

class AxiLiteMaster {
  public:
    AxiLiteMaster(const PinMap &pins, const std::string &prefix, const Traffic &traffic);

    // AXI does not order a read against a write: wait until idle() between them.
    void post(const RegisterAccess &access);
    bool idle() const { return writes_.empty() && reads_.empty(); }
    // The oldest request that has had no response.
    std::string awaited() const;
    // The results of the reads since the last call.
    std::vector<Sample> take_results();
    void reset();
    void report(Bins &bins) const;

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
        if (!idle())
            sample_requests();
    }

  private:
    void issue_write();
    void sample_requests();
    void on_write_response(bool taken);
    void on_read_response(bool taken, uint64_t cycle);

    Source write_address_, write_data_, read_address_;
    Sink write_response_, read_data_;
    std::deque<RegisterAccess> writes_, reads_; // until their responses are taken
    size_t issued_ = 0;                         // how many of the writes are on the bus
    Stalls pauses_;
    bool pausing_ = false; // until every write on the bus has its response
    std::vector<Sample> results_;
    uint64_t address_first_ = 0, data_first_ = 0, together_ = 0, read_with_write_ = 0;
};

#endif
