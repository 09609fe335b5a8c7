// The register accesses that identify a core and load it, as docs/core.md lays them down.
#ifndef SRN_TESTBENCH_LOADER_H
#define SRN_TESTBENCH_LOADER_H

#include "reservoir/core_wrapper.h"

// What a core says that it was built with.
struct CoreParameters {
    srn_format format;
    int neurons, entries, inputs, outputs;
    bool has_taps;
};

CoreParameters identify(CoreAccess &core);

// Throws unless the network has the core's format and fits it.
void check_fits(const srn_network &network, const CoreParameters &core);

// All but the readout.
std::vector<RegisterWrite> network_writes(const srn_network &network);
std::vector<RegisterWrite> readout_writes(const std::vector<int32_t> &weights, int shift);

#endif
