// What the cases marked TEST_IN_BASELINE gave when the baseline was last updated. It catches a
// change made to the model and the RTL together, which lockstep cannot.
#ifndef SRN_SIM_REGRESS_BASELINE_H
#define SRN_SIM_REGRESS_BASELINE_H

#include "regress/plan.h"

typedef struct {
    char *path;  // or NULL if the run has no baseline
    GTree *rows; // a case's name -> its line
} baseline;

// Reads the run's baseline. If it has none, its cases are skipped.
bool baseline_open(const regress_context *context, regress_plan *plan, baseline *self,
                   srn_error *error);
void baseline_clear(baseline *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(baseline, baseline_clear)

// Fails each case that passed and differs from its row.
void baseline_check(const baseline *self, regress_plan *plan);

// Rewrites the rows of the cases that ran, and keeps the others.
bool baseline_update(baseline *self, const regress_plan *plan, srn_error *error);

// Whether the settings make the RTL differ from the one that its baseline is of.
bool changes_the_design(const settings *all);

#endif
