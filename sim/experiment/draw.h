// The random network of one trial.
#ifndef SRN_SIM_EXPERIMENT_DRAW_H
#define SRN_SIM_EXPERIMENT_DRAW_H

#include <glib.h>

#include "settings/settings.h"

// The paper's 0.01 serves its own task and sizes. It leaves a small W with hardly a cycle, and so
// with no memory for a task that needs one.
static inline bool has_paper_connectivity(task_choice which, int neurons) {
    return which == TASK_MACKEY_GLASS && neurons >= 50;
}

// Each row of the drive matrix starts with its bias, its input weights and its feedback weights.
int leading_entries(const settings *all);
// Those of all rows, and W's.
int network_entries(const settings *all);

// The settings have no `auto` left among the network's and the nodes'.
srn_real_node node_of(const settings *all);
srn_real_network *network_draw(const settings *all, uint32_t seed);
void network_free(srn_real_network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(srn_real_network, network_free)

// The spectral radius of W, from the growth of W^k v. It is 0 if W has no cycle.
double network_radius(const srn_real_network *network);

#endif
