// Nodes in continuous time, for the external partition. Time is counted in steps.
#ifndef SRN_CONTINUOUS_H
#define SRN_CONTINUOUS_H

#include "srn/analogue.h"

typedef enum {
    SRN_CONTINUOUS_SR,      // tau dx/dt = alpha x - beta x^3 + s
    SRN_CONTINUOUS_SIGMOID, // tau dx/dt = swing tanh(gain s) + lift - x
    SRN_CONTINUOUS_TABLE,   // tau dx/dt = table(x, gain s)
} srn_continuous_kind;

// Values at even spacings from `low` to `high`.
typedef struct {
    int count; // 2 to 4096
    double low, high;
} srn_grid;

// Read by bilinear interpolation. The state stays on its grid; the drive may leave its own.
typedef struct {
    srn_grid state, drive;
    const double *slope; // a row of states for each drive; borrowed
} srn_slope_table;

typedef struct {
    srn_continuous_kind kind;
    double tau, alpha, beta, gain, swing, lift;
    srn_slope_table table;
} srn_continuous_node;

// One neuron of a chip: each constant but `lift` is times exp(spread n), with a normal n of its
// own.
srn_continuous_node srn_continuous_of_neuron(const srn_continuous_node *nominal,
                                             const srn_analogue_settings *chip, int neuron);

typedef struct srn_continuous srn_continuous;

// A hold lasts `duration`. The sigmoid is solved exactly. The others take Runge-Kutta steps of the
// fourth order, at least `least_steps` in a hold, and more where the node is fast.
srn_continuous *srn_continuous_create(const srn_continuous_node *nominal,
                                      const srn_analogue_settings *chip, int neurons,
                                      double duration, int least_steps, srn_error *error);
void srn_continuous_destroy(srn_continuous *nodes);

// An srn_external's `hold`, whose context is an srn_continuous.
void srn_continuous_hold(void *nodes, const double *drive, double *state);

#endif
