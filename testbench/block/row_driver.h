// Drives a lone block's inputs, a row at a time.
#ifndef SRN_TESTBENCH_ROW_DRIVER_H
#define SRN_TESTBENCH_ROW_DRIVER_H

#include "bus/pin_map.h"
#include "bus/stalls.h"
#include "check/bins.h"

class RowDriver {
  public:
    RowDriver(const PinMap &pins, const protocol_wiring &wiring, const Traffic &traffic);

    // Returns the number of rows.
    size_t load(std::vector<srn_word> words, Bins &bins);
    bool is_done() const { return next_ == words_.size(); }
    void reset();

    void drive();
    // Whether this edge takes a row that yields a result.
    bool sample();

  private:
    struct Input {
        std::string name;
        Pin pin;
        bool is_strobe, has_bins;
    };

    void withdraw();

    std::vector<Input> inputs_;
    Wire ready_;
    Stalls stalls_;
    int interval_;
    bool may_pause_ = false; // only if the block can tell a row from a gap
    std::vector<srn_word> words_;
    size_t next_ = 0;
    bool offering_ = false;
    int resting_ = 0; // cycles until the next row may come
};

#endif
