// The functional bins of the registers and of a run's control.
#ifndef SRN_TESTBENCH_CONTROL_BINS_H
#define SRN_TESTBENCH_CONTROL_BINS_H

#include "bus/axi_lite.h"

// The register's name, or nullptr if that kind of core lacks it.
const char *register_name(design_kind kind, uint32_t address);

bool is_saturation_count(uint32_t address);

class ControlBins {
  public:
    // Makes every bin that the core can reach.
    ControlBins(Bins &bins, const srn_core &model, design_kind kind);

    // `phase` is that before the access, and a read has its predicted data.
    void sample_access(const RegisterAccess &access, srn_core_phase phase);
    void sample_beat(bool last, bool is_last_due);
    void sample_step();
    void sample_reset(srn_core_phase phase, bool in_access, bool output_waits);

  private:
    Bins &bins_;
    design_kind kind_;
    uint32_t changes_ = 0; // the lists cleared since the last step, or all bits after a resize
    bool changed_node_ = false;
};

#endif
