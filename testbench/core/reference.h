// The C model in lockstep. Once the core has run a step, the model runs it too, on the analogue
// block's answers, and tells the scoreboard every word on the way. Each datapath has its own.
#ifndef SRN_TESTBENCH_REFERENCE_H
#define SRN_TESTBENCH_REFERENCE_H

#include <deque>
#include <functional>
#include <memory>

#include "check/bins.h"
#include "check/scoreboard.h"
#include "core/analogue_block.h"
#include "core/streams.h"

class Reference : public sc_core::sc_module, public tlm::tlm_analysis_if<TapVector> {
  public:
    using Reader = std::function<int(uint32_t address)>;

    sc_core::sc_port<AnaloguePath> analogue{"analogue"};
    sc_core::sc_port<Verdict> verdict{"verdict"};
    tlm::tlm_analysis_port<Expectation> expected{"expected"};

    Reference(const sc_core::sc_module_name &name, CoreStreams streams,
              const protocol_allowances &allow)
        : sc_module(name), streams_(std::move(streams)), allow_(allow) {}

    const CoreStreams &streams() const { return streams_; }
    srn_core *model() const { return model_.get(); }
    bool has_open_taps() const { return !streams_.tap[0].empty(); }
    void write(const TapVector &result) override { answers_[result.tap].push_back(result.words); }

    // Reads what the core is from its registers, and makes its model. `bins` may be null.
    virtual protocol_core attach(const Reader &read, Bins *bins) = 0;
    virtual StepPlan begin_step() = 0;
    // Call this after the core's words are published. It stops at a tap that has had no answer.
    virtual void finish_step() = 0;
    // Appends the states after the step, if srn can ask for them.
    virtual void append_states(std::vector<srn_word> &) const {}

  protected:
    static void check_identity(const Reader &read, uint32_t wanted);
    // Takes a model that has just been made, or else throws `error`.
    void adopt(srn_core *model, const srn_error &error, bool has_taps, Bins *bins);
    // Under a tolerance, the model goes on from the design's own words, which replace `words`.
    void check(const Expectation &expectation, srn_word *words);
    // Replaces `words` with the analogue block's next answer. False if one is due and has not come.
    bool take_answer(srn_tap tap, srn_word *words);

    CoreStreams streams_;
    protocol_allowances allow_;
    std::array<std::deque<std::vector<srn_word>>, SRN_TAP_COUNT> answers_;

  private:
    Bins *tap_bins_ = nullptr;
    std::unique_ptr<srn_core, decltype(&srn_core_destroy)> model_{nullptr, srn_core_destroy};
};

// One line of attach(), for a list such as SRN_CORE_PARAMETERS.
#define READ_PARAMETER(name, address, member)                                                      \
    built.member = static_cast<decltype(built.member)>(read(address));

#endif
