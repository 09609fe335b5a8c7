// A comparison as text, JSON, CSV and SVG.
#ifndef SRN_SIM_REPORT_COMPARISON_H
#define SRN_SIM_REPORT_COMPARISON_H

#include "experiment/comparison.h"

typedef enum { SR_WINS, SR_LOSES, TOO_CLOSE } outcome;

// A node wins only if the whole interval of the ratio says so.
outcome outcome_of(estimate ratio);

// The verdict in a sentence for each rival. Free all three texts with g_free.
char *comparison_verdict(const comparison *study);
char *comparison_csv(const comparison *study);
char *comparison_svg(const comparison *study, srn_error *error);

void comparison_print(const comparison *study);
void comparison_print_json(const comparison *study);

#endif
