// The random network of one trial.
#ifndef SRN_SIM_EXPERIMENT_DRAW_H
#define SRN_SIM_EXPERIMENT_DRAW_H

#include <glib.h>

#include "settings/settings.h"

// The entries of the drive matrix: W's, and a bias and an input or feedback weight for each neuron.
int network_entries(const settings *all);

// The settings have no `auto` left among the network's and the nodes'.
srn_real_network *network_draw(const settings *all, uint32_t seed);
void network_free(srn_real_network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(srn_real_network, network_free)

// The spectral radius of W, from the growth of W^k v. It is 0 if W has no cycle.
double network_radius(const srn_real_network *network);

#endif
