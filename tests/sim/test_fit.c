// The oracle is the definition: at the minimum, the cost has no gradient.
#include <gsl/gsl_statistics_double.h>

#include "assertions.h"
#include "experiment/fit.h"

enum { ROWS = 300, NEURONS = 12, OUTPUTS = 2, BLOCK = 70 };

typedef struct {
    double x[ROWS][NEURONS], y[ROWS][OUTPUTS];
    double weight[OUTPUTS][1 + NEURONS], mean[NEURONS];
} problem;

// y[k] = k + sum of (i - k) x[i], with x near `offset`.
static void draw(problem *given, double offset, double noise) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int n = 0; n < ROWS; n++) {
        for (int i = 0; i < NEURONS; i++)
            given->x[n][i] = offset + g_rand_double_range(random, -1, 1) * (i + 1);
        for (int k = 0; k < OUTPUTS; k++) {
            given->y[n][k] = k + noise * g_rand_double_range(random, -1, 1);
            for (int i = 0; i < NEURONS; i++)
                given->y[n][k] += (i - k) * given->x[n][i];
        }
    }
}

static void solve(problem *given, solver_choice solver, double ridge) {
    g_autoptr(readout_fit) fit = fit_create(solver, NEURONS, OUTPUTS);
    for (int n = 0; n < ROWS; n += BLOCK)
        fit_add(fit, MIN(BLOCK, ROWS - n), given->x[n], given->y[n], OUTPUTS);
    srn_error error;
    assert_ok(fit_solve(fit, ridge, given->weight[0], given->mean, &error));
}

static void assert_no_gradient(const problem *given, int k, double ridge) {
    const double *w = given->weight[k];
    double gradient[1 + NEURONS] = {0}, variance = 0;
    for (int n = 0; n < ROWS; n++) {
        double residual = w[0] - given->y[n][k];
        for (int i = 0; i < NEURONS; i++)
            residual += w[1 + i] * given->x[n][i];
        for (int i = 0; i <= NEURONS; i++)
            gradient[i] += residual * (i ? given->x[n][i - 1] : 1) / ROWS;
    }
    for (int i = 0; i < NEURONS; i++) {
        assert_near(given->mean[i], gsl_stats_mean(&given->x[0][i], NEURONS, ROWS), 1e-12);
        variance +=
            gsl_stats_variance_with_fixed_mean(&given->x[0][i], NEURONS, ROWS, given->mean[i]);
    }
    for (int i = 0; i <= NEURONS; i++)
        assert_near(gradient[i] + (i ? ridge * variance / NEURONS * w[i] : 0), 0, 1e-9);
}

Test(fit, both_solvers_minimise_the_stated_cost) {
    static problem given;
    draw(&given, 3, 5);
    const double ridges[] = {0, 1e-6, 0.5};
    for (solver_choice solver = SOLVER_RIDGE; solver <= SOLVER_SVD; solver++) {
        for (size_t r = 0; r < G_N_ELEMENTS(ridges); r++) {
            solve(&given, solver, ridges[r]);
            for (int k = 0; k < OUTPUTS; k++)
                assert_no_gradient(&given, k, ridges[r]);
        }
    }
}

Test(fit, a_large_mean_does_not_square_into_the_error) {
    static problem given;
    draw(&given, 1e7, 0);
    for (solver_choice solver = SOLVER_RIDGE; solver <= SOLVER_SVD; solver++) {
        solve(&given, solver, 0);
        for (int i = 0; i < NEURONS; i++)
            assert_near(given.weight[1][1 + i], i - 1, 1e-5);
    }
}

Test(fit, a_dead_neuron_gets_no_weight_even_without_a_ridge) {
    static problem given;
    draw(&given, 0, 0);
    for (int n = 0; n < ROWS; n++)
        given.x[n][0] = 0.25; // output 0 does not use it
    for (solver_choice solver = SOLVER_RIDGE; solver <= SOLVER_SVD; solver++) {
        solve(&given, solver, 0);
        for (int i = 0; i < NEURONS; i++)
            assert_near(given.weight[0][1 + i], i, 1e-9);
    }
}
