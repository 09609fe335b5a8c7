#include "experiment/error_limit.h"

#include "analogue/impairments.h"

static bool check_one(const settings *all, const char *name, double value, double limit,
                      srn_error *error) {
    return !(value > limit) ||
           srn_fail(error, SRN_CHECK_FAILED,
                    "the %s node's %s is %.3e at a noise of %g, above the limit of %g",
                    NODE_NAMES[all->node], name, value, equivalent_noise(all), limit);
}

bool error_limit_check(const settings *all, const summary *result, srn_error *error) {
    return check_one(all, "MSE", result->mse.geomean.value, all->max_mse, error) &&
           check_one(all, "NMSE", result->nmse.geomean.value, all->max_nmse, error);
}
