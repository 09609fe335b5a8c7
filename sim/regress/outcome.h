// All that a finished regression has to report.
#ifndef SRN_SIM_REGRESS_OUTCOME_H
#define SRN_SIM_REGRESS_OUTCOME_H

#include "regress/coverage.h"
#include "regress/triage.h"

typedef struct {
    const settings *all;
    const regress_plan *plan;
    GPtrArray *groups;          // of failure_group
    int cases[CASE_FAILED + 1]; // by status
    harness_totals totals;
    uint64_t networks;
    double seconds;

    GPtrArray *points; // of coverage_point, or NULL if coverage was not measured
    coverage_score scores[COVER_KINDS];
    char *shortfalls[COVER_KINDS]; // how each kind misses its limits, or NULL
} regress_outcome;

#endif
