// The three nodes at each noise level, on the same seeds and data.
#ifndef SRN_SIM_EXPERIMENT_COMPARISON_H
#define SRN_SIM_EXPERIMENT_COMPARISON_H

#include "experiment/statistics.h"

enum { MAX_CELLS = MAX_LEVELS * NODE_COUNT };

// Cell level * NODE_COUNT + node has its trials at results[cell * trials].
typedef struct {
    const settings *settings; // with its levels settled, in rising order
    int cells;
    experiment setup[MAX_CELLS];
    summary summary[MAX_CELLS];
    trial_result *results;
    int replays; // of each cell on the RTL, if the core can run it
    int replayed_cells;
    bool is_replayed[MAX_CELLS];
    harness_totals lockstep[MAX_CELLS], all_lockstep;
} comparison;

// The MSE of the SR node over that of `rival`, at one level.
static inline estimate comparison_ratio(const comparison *study, int level, node_choice rival) {
    const long trials = study->settings->trials;
    const trial_result *row = study->results + trials * NODE_COUNT * level;
    return paired_ratio(row + trials * NODE_SR, row + trials * rival, (int)trials);
}

#endif
