// --max-mse and --max-nmse.
#ifndef SRN_SIM_EXPERIMENT_ERROR_LIMIT_H
#define SRN_SIM_EXPERIMENT_ERROR_LIMIT_H

#include "experiment/statistics.h"

// About what the paper's SR network reaches with no noise.
#define USUAL_TARGET_MSE 0.002

// Fails, as a check, if a geometric mean is above its limit.
bool error_limit_check(const settings *all, const summary *result, srn_error *error);

#endif
