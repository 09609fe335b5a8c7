// A lone block: it is given rows of input words, and its outputs are collected. srn knows what the
// words mean, and sends what it expects once it has seen them.
#ifndef SRN_TESTBENCH_BLOCK_BENCH_H
#define SRN_TESTBENCH_BLOCK_BENCH_H

#include "block/result_monitor.h"
#include "block/row_driver.h"
#include "bus/clock.h"
#include "host/server.h"

class BlockBench : public Server {
  public:
    tlm::tlm_analysis_port<Expectation> expected{"expected"};
    tlm::tlm_analysis_port<Observation> observed{"observed"};

    BlockBench(const sc_core::sc_module_name &name, Device &device, const PinMap &pins,
               const protocol_start &start)
        : Server(name), device_(device), pins_(pins), start_(start) {}

  private:
    Payload begin() override;
    Payload serve(Request &request) override;
    void finish() override;
    void wind_up() override {}
    Moment now() const override { return {std::nullopt, clock_ ? clock_->cycle() : 0}; }

    void wire_up(const protocol_wiring &wiring);
    void restart(const std::vector<protocol_level> &levels);
    void tick();
    Payload run_rows(const protocol_rows &request, std::vector<srn_word> words);
    void expect(const protocol_expectation &head, std::vector<srn_word> words);

    Device &device_;
    const PinMap &pins_;
    const protocol_start &start_;
    protocol_wiring wiring_{};
    std::unique_ptr<Clock> clock_;
    std::unique_ptr<RowDriver> rows_;
    std::unique_ptr<ResultMonitor> results_;
};

#endif
