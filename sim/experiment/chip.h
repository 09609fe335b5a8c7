// A network on an engine, with its analogue block and any external nodes.
#ifndef SRN_SIM_EXPERIMENT_CHIP_H
#define SRN_SIM_EXPERIMENT_CHIP_H

#include "engine/engine.h"
#include "experiment/experiment.h"

typedef struct {
    const experiment *setup;
    const srn_real_network *network;
    engine *core;
    external_nodes *nodes;
    double spread; // that the nodes were made with
} chip;

// Borrows `setup` and `network`. Call chip_impair next, and chip_close in any case.
bool chip_open(chip *self, const experiment *setup, const srn_real_network *network,
               srn_scales scales, srn_error *error);

// A new spread starts the external nodes afresh.
bool chip_impair(chip *self, const srn_analogue_settings *analogue, srn_error *error);

bool chip_run(chip *self, const engine_block *block, srn_error *error);

// `ran` is whether all went well so far: if not, `error` is left alone. Always fills `totals`.
bool chip_close(chip *self, bool ran, harness_totals *totals, srn_error *error);

#endif
