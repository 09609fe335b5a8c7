// The float64 twin: the same reservoir with no quantisation. Only srn_twin_create allocates.
#ifndef SRN_TWIN_H
#define SRN_TWIN_H

#include "srn/analogue.h"
#include "srn/network.h"

typedef struct {
    srn_node_kind kind;

    // SR: d xi/dt = alpha xi - beta xi^3 + s + D sigma. Over one sample, the noise adds a standard
    // deviation of D * period, whatever the substeps.
    srn_method method;
    int substeps;
    double period, alpha, beta, noise; // `noise` is D

    // Sigmoid: xi' = (1 - leak) xi + leak f(s).
    srn_curve curve;
    double leak;
} srn_real_node;

typedef struct {
    srn_topology topology;
    const double *weight; // one for each entry
    srn_real_node node;
    const double *initial_state; // one for each neuron
    uint32_t seed;
    uint32_t first_step;
} srn_real_network;

bool srn_real_network_check(const srn_real_network *network, srn_error *error);

typedef struct srn_twin srn_twin;

typedef struct {
    double *s, *xi, *x; // one for each neuron
    double *y;          // one for each output
} srn_real_signals;

typedef struct {
    double low, high;
} srn_extent;

#define SRN_TWIN_WIDEST_RAIL 1e50

// Checks and copies the network. The readout starts as all zeros. SR states are held within
// +-`rail`, which is at most the widest, so that an unstable network stays finite.
srn_twin *srn_twin_create(const srn_real_network *network, double rail, srn_error *error);
void srn_twin_destroy(srn_twin *twin);

// For each output: its bias, then one weight for each neuron.
void srn_twin_set_readout(srn_twin *twin, const double *weight);

srn_real_signals srn_twin_signals(srn_twin *twin);

// As srn_reservoir_step. Outputs are held within the samples' span of +-4.
void srn_twin_step(srn_twin *twin, const double *u, const double *teacher, srn_analogue *analogue);

// The number of outputs that were so held.
uint64_t srn_twin_output_saturations(const srn_twin *twin);

// The least and greatest s and xi, over all neurons and all steps since the last call.
void srn_twin_take_extents(srn_twin *twin, srn_extent *drive, srn_extent *state);

// tanh by IEEE arithmetic alone, so that every machine gets the same bits. It may work in place.
void srn_real_tanh(int count, const double *values, double *results);

#endif
