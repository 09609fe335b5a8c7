// The functional bins of the LSTM's datapath: which networks were run, and which corners their
// words met. One image makes every bin.
#ifndef SRN_TESTBENCH_LSTM_IMAGE_BINS_H
#define SRN_TESTBENCH_LSTM_IMAGE_BINS_H

#include <vector>

#include "check/bins.h"

class ImageBins {
  public:
    ImageBins(Bins &bins, const srn_lstm_parameters &core, const srn_core &model)
        : bins_(bins), core_(core), model_(model), network_(*srn_lstm_core_network(&model)),
          stimulus_(*srn_lstm_core_stimulus(&model)) {}

    void sample(srn_lstm_stage stage, int count, const srn_word *words);
    // The logits, and then the class.
    void sample_results(const std::vector<srn_word> &results);

  private:
    void sample_range(const std::string &name, const srn_word *words, int count, srn_word top);
    void sample_size(const std::string &name, int size, int most);

    Bins &bins_;
    srn_lstm_parameters core_;
    const srn_core &model_;
    const srn_lstm_network &network_;
    const srn_stimulus &stimulus_;
};

#endif
