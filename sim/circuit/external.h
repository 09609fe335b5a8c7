// The nodes of the external partition, of any kind. They work in volts.
#ifndef SRN_SIM_CIRCUIT_EXTERNAL_H
#define SRN_SIM_CIRCUIT_EXTERNAL_H

#include "circuit/node_table.h"
#include "circuit/spice.h"

// What the nodes are made from. A member that the settings do not call for is NULL.
typedef struct {
    netlist *sr, *sigmoid; // one and the same if the user gave it
    node_table *table;
} node_sources;

bool external_check(const settings *all, srn_error *error);

// Reads the files, and refuses settings that cannot go with them. A node that srn cannot scale gets
// full scales at which a volt is 1.
bool node_sources_load(settings *all, node_sources *sources, srn_error *error);
void node_sources_clear(node_sources *sources);

static inline bool is_users_node(const settings *all) {
    const external_choice kind = external_kind(&all->external);
    return kind == EXTERNAL_TABLE || (kind == EXTERNAL_SPICE && all->external.netlist);
}

// The node in continuous time that `node` samples, in volts at the chip's full scales.
srn_continuous_node continuous_node_of(const settings *all, const srn_real_node *node,
                                       const srn_analogue_settings *chip);

// The job for one nominal copy of the subcircuit. It borrows every argument.
spice_job spice_job_of(const settings *all, const node_sources *sources,
                       const srn_continuous_node *node);

typedef struct {
    srn_external interface;
    srn_continuous *model; // or else:
    spice *circuit;
    srn_error failure; // once its status is set, the states stay as they are
} external_nodes;

external_nodes *external_open(const settings *all, const node_sources *sources,
                              const srn_real_network *network, const srn_analogue_settings *chip,
                              srn_error *error);
void external_free(external_nodes *self);

#endif
