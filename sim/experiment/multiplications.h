// The multiplications in one step of a network.
#ifndef SRN_SIM_EXPERIMENT_MULTIPLICATIONS_H
#define SRN_SIM_EXPERIMENT_MULTIPLICATIONS_H

#include "settings/settings.h"

// As Manuylovich and others count them, with a dense W: N^2 + 3N, and N more for a node with a
// state.
long paper_multiplications(const settings *all);

// Those of docs/numerics.md: each entry of the drive, each node's products and each readout weight.
long datapath_multiplications(const settings *all);

#endif
