// What lies between the taps. It hands each vector to the one analogue model, which runs in srn so
// that it can hold a circuit simulator. One answer serves both the RTL and the C model, so lockstep
// stays exact under noise.
#ifndef SRN_TESTBENCH_ANALOGUE_BLOCK_H
#define SRN_TESTBENCH_ANALOGUE_BLOCK_H

#include <systemc>
#include <tlm>
#include <vector>

#include "protocol.h"

struct TapVector {
    srn_tap tap;
    uint32_t step, substep;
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

    // They go with the drive tap's vector.
    void set_operands(std::vector<srn_word> operands) { operands_ = std::move(operands); }
    void configure(const protocol_analogue &taps) { taps_ = taps; }

    bool is_active(srn_tap tap) const override { return taps_.is_active[tap]; }
    void transport(TapVector &vector) override;

  private:
    std::vector<srn_word> operands_;
    protocol_analogue taps_{};
};

#endif
