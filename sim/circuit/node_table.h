// A node as a table of its state's slope, in volts and seconds.
#ifndef SRN_SIM_CIRCUIT_NODE_TABLE_H
#define SRN_SIM_CIRCUIT_NODE_TABLE_H

#include <glib.h>

#include "settings/settings.h"

typedef srn_slope_table node_table;

// The file has a row for each pair of a state and a drive, in any order and at any spacing.
node_table *node_table_read(const char *path, decimal_choice decimal, srn_error *error);

// The table that the model reads, interpolated finely from rising states and drives, and a row of
// slopes for each drive.
node_table *node_table_refine(int states, const double *state, int drives, const double *drive,
                              const double *slope);

void node_table_free(node_table *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(node_table, node_table_free)

static inline double grid_value(srn_grid grid, int index) {
    return index == grid.count - 1 ? grid.high
                                   : grid.low + (grid.high - grid.low) * index / (grid.count - 1);
}

#endif
