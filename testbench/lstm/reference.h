// The LSTM's model in lockstep. A report calls an image a step, and each of its steps a substep.
#ifndef SRN_TESTBENCH_LSTM_REFERENCE_H
#define SRN_TESTBENCH_LSTM_REFERENCE_H

#include "core/reference.h"
#include "lstm/image_bins.h"

class LstmReference : public Reference {
  public:
    using Reference::Reference;

    protocol_core attach(const Reader &read, Bins *bins) override;
    StepPlan begin_step() override;
    void finish_step() override;

  private:
    void visit(srn_lstm_stage stage, int step, int count, srn_word *words);
    Stage stage_of(srn_lstm_stage stage) const;

    const srn_lstm_network *network_ = nullptr;
    bool lacks_answer_ = false;
    std::optional<ImageBins> bins_;
};

#endif
