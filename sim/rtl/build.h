// Builds the harness for a design, or finds it in the cache.
#ifndef SRN_SIM_RTL_BUILD_H
#define SRN_SIM_RTL_BUILD_H

#include "rtl/source.h"
#include "srn/srn.h"

// Equal designs share one cached harness.
typedef struct {
    srn_core_parameters core; // those that the top takes are passed to it
    bool is_block;            // none are
    bool waveforms, coverage; // compiled in
    bool is_brief;            // it will run too little to repay a slow compile
} harness_design;

// A core with both nodes and one lane, whose capacity is rounded up so that most needs share it.
srn_core_parameters core_for(srn_format format, int neurons, int entries, int inputs, int outputs,
                             bool has_taps);

// The harness's path. Free it with g_free. Any thread may call this.
char *harness_build(const rtl_source *source, const harness_design *design, srn_error *error);

// The same for two designs, and only those, that give one harness. Free it with g_free.
char *harness_design_text(const rtl_source *source, const harness_design *design);

#endif
