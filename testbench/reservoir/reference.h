// The reservoir's model in lockstep.
#ifndef SRN_TESTBENCH_RESERVOIR_REFERENCE_H
#define SRN_TESTBENCH_RESERVOIR_REFERENCE_H

#include "core/reference.h"
#include "reservoir/step_bins.h"

class ReservoirReference : public Reference {
  public:
    using Reference::Reference;

    protocol_core attach(const Reader &read, Bins *bins) override;
    StepPlan begin_step() override;
    void finish_step() override;
    void append_states(std::vector<srn_word> &states) const override;

  private:
    bool pass_tap(srn_tap tap, srn_word *words);
    void run_pass(int pass);
    Expectation state_vector(const std::string &stream, std::string stage, const srn_word *words,
                             int substep = Expectation::whole_step) const;

    const srn_network *network_ = nullptr;
    srn_reservoir *reservoir_ = nullptr;
    std::optional<StepBins> bins_;
};

#endif
