// Copies of a subcircuit in ngspice: the client's side of spice_protocol.h.
#ifndef SRN_SIM_CIRCUIT_SPICE_H
#define SRN_SIM_CIRCUIT_SPICE_H

#include "circuit/netlist.h"

typedef struct spice spice;

typedef struct {
    const netlist *circuit;
    const settings *all;
    const srn_continuous_node *nominal;
    const srn_analogue_settings *chip; // its spread and seed
    int copies;
    double hold; // in samples
    int steps;   // the least in a hold
} spice_job;

// A netlist that does not parse is bad input, and one that does not converge a failed tool. Either
// message has ngspice's own words. The first circuit of a process prints its warnings.
spice *spice_start(const spice_job *job, srn_error *error);
void spice_free(spice *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(spice, spice_free)

// Holds a drive on each copy, and gives the outputs at the end, in volts.
bool spice_hold(spice *self, const double *drive, double *output, srn_error *error);

// The noise of one copy at rest, referred to its drive: `count` frequencies up to half the sample
// rate, then as many densities in V/rtHz. Free them with g_free.
double *spice_noise(const spice_job *job, int *count, srn_error *error);

#endif
