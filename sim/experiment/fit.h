// The readout that minimises  mean (y - bias - w x)^2 + ridge * (mean variance of x) * |w|^2.
// Rows are taken a block at a time, so memory does not grow with their number.
#ifndef SRN_SIM_EXPERIMENT_FIT_H
#define SRN_SIM_EXPERIMENT_FIT_H

#include <glib.h>

#include "settings/settings.h"

typedef struct readout_fit readout_fit;

readout_fit *fit_create(solver_choice solver, int neurons, int outputs);
void fit_free(readout_fit *fit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(readout_fit, fit_free)

// `x` has `neurons` values a row. `target` has `outputs`, in rows that start `stride` apart.
void fit_add(readout_fit *fit, int rows, const double *x, const double *target, long stride);

// Call once. `weight` receives each output's bias and weights, and `mean_state` the mean of each x.
bool fit_solve(readout_fit *fit, double ridge, double *weight, double *mean_state,
               srn_error *error);

#endif
