// Results as text on standard output.
#ifndef SRN_SIM_REPORT_TEXT_H
#define SRN_SIM_REPORT_TEXT_H

#include "experiment/statistics.h"
#include "io/paragraph.h"

// The network and the task, in one line. Free it with g_free.
char *describe_task(const settings *all);

// When the analogue noise is on, as the end of a sentence.
const char *describe_noise_phase(const settings *all);

const char *describe_readout(const settings *all);

// A line for external nodes, and for each impairment that is on but `left_out`. Each has a label
// that is `indent` wide.
void print_analogue(const settings *all, impairment left_out, int indent);

// The hyperparameters, and where they came from.
void print_design(const experiment *setup);
void print_run(const experiment *setup, const summary *result);
void print_saturations(FILE *stream, const srn_saturations *clipped);
// `trials` is 0 for work that is no trial.
void print_lockstep(FILE *stream, const settings *all, const harness_totals *totals, int trials);

#endif
