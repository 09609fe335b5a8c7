// The C model in lockstep. Once the core has run a step, the model runs it too, on the analogue
// block's answers, and tells the scoreboard every word on the way.
#ifndef SRN_TESTBENCH_REFERENCE_H
#define SRN_TESTBENCH_REFERENCE_H

#include "check/scoreboard.h"
#include "reservoir/analogue_block.h"
#include "reservoir/step_bins.h"
#include "reservoir/streams.h"

class Reference : public sc_core::sc_module, public tlm::tlm_analysis_if<TapVector> {
  public:
    sc_core::sc_port<AnaloguePath> analogue{"analogue"};
    sc_core::sc_port<Verdict> verdict{"verdict"};
    tlm::tlm_analysis_port<Expectation> expected{"expected"};

    Reference(const sc_core::sc_module_name &name, CoreStreams streams,
              const protocol_allowances &allow)
        : sc_module(name), streams_(std::move(streams)), allow_(allow) {}

    const CoreStreams &streams() const { return streams_; }
    // `bins` may be null.
    void attach(srn_core *core, bool has_open_taps, StepBins *bins);

    srn_signals begin_step();
    void write(const TapVector &result) override;
    // Call this after the core's words are published. It stops at a tap that has had no answer.
    void finish_step();

  private:
    bool pass_tap(srn_tap tap, srn_word *words);
    void run_pass(int pass);
    void check(const Expectation &expectation, srn_word *words);
    Expectation state_vector(const std::string &stream, std::string stage, const srn_word *words,
                             int substep = Expectation::whole_step) const;

    CoreStreams streams_;
    protocol_allowances allow_;
    srn_core *core_ = nullptr;
    const srn_network *network_ = nullptr;
    srn_reservoir *reservoir_ = nullptr;
    StepBins *bins_ = nullptr;
    std::array<std::vector<srn_word>, SRN_TAP_COUNT> answers_;
};

#endif
