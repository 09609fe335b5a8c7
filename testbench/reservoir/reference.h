// The C model in lockstep. It runs each step as far as the next active tap, waits there for the
// analogue block's result, and tells the scoreboard every word on the way.
#ifndef SRN_TESTBENCH_REFERENCE_H
#define SRN_TESTBENCH_REFERENCE_H

#include <memory>

#include "check/transactions.h"
#include "reservoir/analogue_block.h"

class Reference : public sc_core::sc_module, public tlm::tlm_analysis_if<TapVector> {
  public:
    sc_core::sc_port<AnaloguePath> analogue{"analogue"};
    tlm::tlm_analysis_port<Expectation> expected{"expected"};

    explicit Reference(const sc_core::sc_module_name &name) : sc_module(name) {}

    void load(const srn_network &network, bool has_taps);
    void set_readout(const srn_readout &readout);
    srn_signals signals() const { return srn_reservoir_signals(model_.get()); }
    uint32_t step_count() const { return srn_reservoir_step_count(model_.get()); }

    // `teacher` is null to run free.
    void begin_step(const srn_word *u, const srn_word *teacher);
    void write(const TapVector &result) override;

    // Expects the registers that sum up a finished run. Returns their addresses, in order: the
    // drive, node and readout saturation counts come first.
    std::vector<uint32_t> expect_registers();

  private:
    void reach(srn_tap tap);
    void leave(srn_tap tap);
    void run_nodes();
    srn_word *words_at(srn_tap tap) const;
    Stage state_stage(const char *name) const;

    template <typename Word>
    void expect(std::string stream, const Stage &stage, const Word *words,
                int substep = Expectation::whole_step) {
        expected.write({std::move(stream), stage, substep, {words, words + neurons_}});
    }

    std::unique_ptr<srn_reservoir, decltype(&srn_reservoir_destroy)> model_{nullptr,
                                                                            srn_reservoir_destroy};
    srn_format format_{};
    srn_node node_{};
    int neurons_ = 0, outputs_ = 0;
    bool has_taps_ = false;
    int waiting_at_ = SRN_TAP_COUNT; // a tap, or none
};

#endif
