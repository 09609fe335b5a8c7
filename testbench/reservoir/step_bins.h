// The functional bins of the datapath: which networks were run, and which corners their words met.
#ifndef SRN_TESTBENCH_STEP_BINS_H
#define SRN_TESTBENCH_STEP_BINS_H

#include <vector>

#include "check/bins.h"
#include "srn/srn.h"

// Each function adds to all of its bins, if only a 0, so one step makes every bin that the core
// has.
class StepBins {
  public:
    StepBins(Bins &bins, const srn_core_parameters &core, bool has_own_noise)
        : bins_(bins), core_(core), has_own_noise_(has_own_noise) {}

    // `beats` are those of the step's input packet.
    void sample_drive(const srn_network &network, const srn_signals &signals, int beats);
    void before_pass(const srn_network &network, const srn_signals &signals);
    void after_pass(const srn_network &network, const srn_signals &signals);
    void sample_readout(const srn_network &network, const srn_readout &readout,
                        const srn_signals &signals);

  private:
    void sample_shape(const srn_network &network);

    Bins &bins_;
    srn_core_parameters core_;
    bool has_own_noise_;
    std::vector<srn_word> earlier_xi_;
};

#endif
