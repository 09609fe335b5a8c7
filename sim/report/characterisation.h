// What srn characterise found, as files and on standard output.
#ifndef SRN_SIM_REPORT_CHARACTERISATION_H
#define SRN_SIM_REPORT_CHARACTERISATION_H

#include "circuit/sounding.h"
#include "experiment/distance.h"

typedef struct {
    const experiment *setup;
    const netlist *circuit;
    srn_continuous_node node; // that it stands for
    sounding table;
    double *noise; // as spice_noise gives it
    int noise_points;
    double noise_rms; // in volts
    bool has_model;
    int steps;
    distance from_circuit[2]; // of the table, and of the C model
} characterisation;

bool characterisation_report(const characterisation *result, srn_error *error);

#endif
