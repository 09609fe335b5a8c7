// The test plan: which cases a run holds.
#ifndef SRN_SIM_REGRESS_PLAN_H
#define SRN_SIM_REGRESS_PLAN_H

#include "regress/case.h"

// Each list ends with a test that has no name.
extern const regress_test CORE_TESTS[], LSTM_TESTS[];
const regress_test *plan_tests(block_choice block);

enum { MAX_DESIGNS = 32 };

typedef struct {
    int designs, count;
    regress_design design[MAX_DESIGNS];
    regress_case *cases; // design by design
} regress_plan;

// The level's cases that pass the filters and fall in the shard. Fails if there is none.
bool plan_make(const regress_context *context, regress_plan *plan, srn_error *error);
void plan_clear(regress_plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(regress_plan, plan_clear)

// The features and their tests, as a Markdown table.
void plan_print(block_choice block);

// designs.c: adds the level's designs, with the user's format, and without any two that are the
// same.
void plan_designs(const settings *all, const rtl_source *source, regress_plan *plan);

#endif
