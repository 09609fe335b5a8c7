// Gives each of srn's requests to both the core and its model, and has the scoreboard settle after
// it. The model has no clock, so an access waits until the core is sure to be in the model's phase.
#ifndef SRN_TESTBENCH_SEQUENCER_H
#define SRN_TESTBENCH_SEQUENCER_H

#include "core/control_bins.h"
#include "core/core_wrapper.h"
#include "core/reference.h"
#include "host/server.h"

class Sequencer : public Server {
  public:
    sc_core::sc_port<CoreAccess> core{"core"};
    tlm::tlm_analysis_port<Expectation> expected{"expected"};
    tlm::tlm_analysis_port<Observation> observed{"observed"};

    Sequencer(const sc_core::sc_module_name &name, Reference &reference, AnalogueBlock &analogue,
              const protocol_start &start)
        : Server(name), reference_(reference), analogue_(analogue), start_(start) {}

  private:
    Payload begin() override;
    Payload serve(Request &request) override;
    void finish() override;
    void wind_up() override;
    Moment now() const override { return {step_, core->cycle()}; }

    void post(const protocol_access &access);
    void finish_accesses();
    void await_model_phase();
    void feed_model();
    void settle();
    Payload run_steps(const protocol_steps &request);
    void reset(uint32_t cycles, const std::vector<protocol_access> &accesses);
    void set_analogue(const protocol_analogue &taps);
    srn_core_phase phase() const { return srn_core_phase_of(reference_.model()); }

    Reference &reference_;
    AnalogueBlock &analogue_;
    const protocol_start &start_;
    std::optional<ControlBins> control_bins_;

    std::deque<protocol_beat> offered_; // that the model has not taken
    uint64_t beats_due_ = 0;            // that it has, since the reset
    bool writing_ = false;              // whether the accesses under way are writes
    std::vector<Expectation> reads_;    // under way; one with no words cannot be predicted
    std::vector<uint32_t> read_data_;

    std::optional<uint32_t> step_; // the latest to begin
    bool in_step_ = false;
    uint64_t step_began_ = 0;
};

#endif
