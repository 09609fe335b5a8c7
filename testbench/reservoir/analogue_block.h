// What lies between the taps. One call of libsrn's analogue model serves both the RTL and the
// model, so lockstep stays exact under noise.
#ifndef SRN_TESTBENCH_ANALOGUE_BLOCK_H
#define SRN_TESTBENCH_ANALOGUE_BLOCK_H

#include <memory>
#include <systemc>
#include <tlm>
#include <vector>

#include "srn/srn.h"

struct TapVector {
    srn_tap tap;
    uint32_t step;
    std::vector<srn_word> words;
};

class AnaloguePath : public virtual sc_core::sc_interface {
  public:
    // An inactive tap returns each word as it is, and needs no call of transport().
    virtual bool is_active(srn_tap tap) const = 0;
    virtual void transport(TapVector &vector) = 0;
};

class AnalogueBlock : public sc_core::sc_module, public AnaloguePath {
  public:
    tlm::tlm_analysis_port<TapVector> results{"results"};

    explicit AnalogueBlock(const sc_core::sc_module_name &name) : sc_module(name) {}

    // Starts as the ideal circuit.
    void load(const srn_network &network);
    void configure(const srn_analogue_settings &settings);
    // Words that have clipped, over all networks.
    uint64_t saturations() const { return saturations_; }

    bool is_active(srn_tap tap) const override;
    void transport(TapVector &vector) override;

  private:
    std::unique_ptr<srn_analogue, decltype(&srn_analogue_destroy)> model_{nullptr,
                                                                          srn_analogue_destroy};
    int bits_ = 0;
    uint64_t saturations_ = 0;
};

#endif
