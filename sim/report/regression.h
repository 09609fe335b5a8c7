// A regression's results.
#ifndef SRN_SIM_REPORT_REGRESSION_H
#define SRN_SIM_REPORT_REGRESSION_H

#include "regress/outcome.h"

// regression_text.c
void regression_print(const regress_outcome *outcome);
// The failures, with a case and its replay for each cause. Free it with g_free.
char *regression_failures(const regress_outcome *outcome);
// coverage.txt, which lists the holes, and coverage.info, in LCOV's format.
bool regression_write_coverage(const regress_outcome *outcome, srn_error *error);

// regression_data.c
void regression_print_json(const regress_outcome *outcome);
bool regression_write_junit(const regress_outcome *outcome, srn_error *error);

#endif
