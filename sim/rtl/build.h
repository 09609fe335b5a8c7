// Builds the harness for a design, or finds it in the cache.
#ifndef SRN_SIM_RTL_BUILD_H
#define SRN_SIM_RTL_BUILD_H

#include "rtl/source.h"
#include "srn/srn.h"

// Equal designs share one cached harness.
typedef struct {
    // Those of the source's kind are passed to the top, if it takes them. A block is passed none.
    srn_core_parameters core;
    srn_lstm_parameters lstm;
    bool waveforms, coverage; // compiled in
    bool is_brief;            // it will run too little to repay a slow compile
} harness_design;

// A core with both nodes and one lane, whose capacity is rounded up so that most needs share it.
srn_core_parameters core_for(srn_format format, int neurons, int entries, int inputs, int outputs,
                             bool has_taps);

// The same for an LSTM. Each unit costs a multiplier, so those are not rounded up.
srn_lstm_parameters lstm_core_for(const srn_lstm_network *network, bool has_taps);

// The harness's path. Free it with g_free. Any thread may call this.
char *harness_build(const rtl_source *source, const harness_design *design, srn_error *error);

// The same for two designs, and only those, that give one harness. Free it with g_free.
char *harness_design_text(const rtl_source *source, const harness_design *design);

#endif
