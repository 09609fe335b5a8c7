// Turns srn's requests into transactions for the core and the model, and has the scoreboard settle
// after each.
#ifndef SRN_TESTBENCH_SEQUENCER_H
#define SRN_TESTBENCH_SEQUENCER_H

#include "check/scoreboard.h"
#include "host/connection.h"
#include "reservoir/loader.h"
#include "reservoir/reference.h"

class Sequencer : public sc_core::sc_module {
  public:
    sc_core::sc_port<CoreAccess> core{"core"};
    sc_core::sc_port<Verdict> verdict{"verdict"};
    tlm::tlm_analysis_port<Observation> observed{"observed"};

    SC_HAS_PROCESS(Sequencer);
    Sequencer(const sc_core::sc_module_name &name, Reference &reference, AnalogueBlock &analogue);

    // The answer to the last request, which failed or was PROTOCOL_FINISH, once simulation is over.
    protocol_reply last_reply() const { return reply(); }

  private:
    void main_thread();
    void serve_requests();
    void load(Request &request);
    void set_readout(const std::vector<int32_t> &weights, int shift);
    void set_analogue(const protocol_analogue &taps);
    std::vector<srn_word> run(Request &request);
    void check_registers();
    void finish();
    void settle() { verdict->settle(now()); }
    Moment now() const { return {step_, core->cycle()}; }
    size_t readout_size() const { return shape_.outputs * (shape_.neurons + 1); }
    protocol_reply reply() const;

    Reference &reference_;
    AnalogueBlock &analogue_;
    CoreParameters parameters_{};
    StepShape shape_{};
    std::optional<uint32_t> step_; // the latest to begin
    protocol_reply totals_{};
    srn_saturations earlier_networks_{};
};

#endif
