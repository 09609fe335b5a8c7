// Builds a plan's harnesses and runs its cases, on all threads.
#ifndef SRN_SIM_REGRESS_RUNNER_H
#define SRN_SIM_REGRESS_RUNNER_H

#include "regress/plan.h"

// Fails only if a design does not build, or does not fit the settings. Each case gets its outcome.
bool plan_run(const regress_context *context, regress_plan *plan, srn_error *error);

#endif
