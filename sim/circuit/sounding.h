// A subcircuit's table, measured through its two ports alone.
#ifndef SRN_SIM_CIRCUIT_SOUNDING_H
#define SRN_SIM_CIRCUIT_SOUNDING_H

#include "circuit/node_table.h"
#include "circuit/spice.h"

enum { SOUNDED_STATES = 65, SOUNDED_DRIVES = 129 };

// Drives span the rails, and states as much of them as those drives can reach.
typedef struct {
    double state[SOUNDED_STATES], drive[SOUNDED_DRIVES];
    double slope[SOUNDED_DRIVES][SOUNDED_STATES]; // by drive, then state, in V/s
} sounding;

bool sounding_take(spice_job job, sounding *result, srn_error *error);

static inline node_table *sounding_refine(const sounding *self) {
    return node_table_refine(SOUNDED_STATES, self->state, SOUNDED_DRIVES, self->drive,
                             (const double *)self->slope);
}

#endif
