#include "experiment/fit.h"

#include <cblas.h>
#include <float.h>
#include <lapacke.h>
#include <math.h>

// The design matrix A has the columns [1, x - origin, target]. Moving x to its first row keeps a
// large mean from costing digits. `square` holds A'A in its lower triangle for the ridge solver,
// and the R of A = QR in its upper one for the SVD. All LAPACK matrices are column-major.
struct readout_fit {
    solver_choice solver;
    long neurons, outputs, width;
    double *origin, *square, *block;
    int block_rows;
};

readout_fit *fit_create(solver_choice solver, int neurons, int outputs) {
    readout_fit *fit = g_new(readout_fit, 1);
    const long width = 1 + neurons + outputs;
    *fit = (readout_fit){.solver = solver,
                         .neurons = neurons,
                         .outputs = outputs,
                         .width = width,
                         .square = g_new0(double, width *width)};
    return fit;
}

void fit_free(readout_fit *fit) {
    g_free(fit->origin);
    g_free(fit->square);
    g_free(fit->block);
    g_free(fit);
}

static void fold_into_r(readout_fit *fit, int rows) {
    const int width = (int)fit->width, panel = MIN(width, 32);
    g_autofree double *columns = g_new(double, fit->width *(rows + 2L * panel));
    double *reflectors = columns + fit->width * rows, *work = reflectors + fit->width * panel;
    cblas_domatcopy(CblasColMajor, CblasTrans, width, rows, 1, fit->block, width, columns, rows);
    LAPACKE_dtpqrt_work(LAPACK_COL_MAJOR, rows, width, 0, panel, fit->square, width, columns, rows,
                        reflectors, panel, work);
}

void fit_add(readout_fit *fit, int rows, const double *x, const double *target, long stride) {
    const long neurons = fit->neurons, outputs = fit->outputs;
    if (!fit->origin)
        fit->origin = g_memdup2(x, (gsize)neurons * sizeof(double));
    if (rows > fit->block_rows)
        fit->block = g_renew(double, fit->block, (fit->block_rows = rows) * fit->width);
    for (long n = 0; n < rows; n++) {
        double *restrict row = fit->block + n * fit->width;
        row[0] = 1;
        for (long i = 0; i < neurons; i++)
            row[1 + i] = x[n * neurons + i] - fit->origin[i];
        for (long k = 0; k < outputs; k++)
            row[1 + neurons + k] = target[n * stride + k];
    }
    if (fit->solver == SOLVER_SVD)
        fold_into_r(fit, rows);
    else
        cblas_dsyrk(CblasColMajor, CblasLower, CblasNoTrans, (int)fit->width, rows, 1, fit->block,
                    (int)fit->width, 1, fit->square, (int)fit->width);
}

// The least-squares solution of least norm. Singular values at the level of rounding count as 0.
static bool solve_by_svd(const readout_fit *fit, long rows, double *matrix, double *right,
                         srn_error *error) {
    g_autofree double *singular = g_new(double, fit->neurons);
    int rank;
    int info = LAPACKE_dgelsd(LAPACK_COL_MAJOR, (int)rows, (int)fit->neurons, (int)fit->outputs,
                              matrix, (int)rows, right, (int)rows, singular,
                              DBL_EPSILON * (double)fit->neurons, &rank);
    return info == 0 || srn_fail(error, SRN_SYSTEM_FAILED, "LAPACK's dgelsd failed with %d", info);
}

// Centring is the first step of elimination: it removes the column of ones.
static void form_normal_equations(const readout_fit *fit, const double *mean, double ridge,
                                  double *matrix, double *right) {
    const long n = fit->neurons;
    double trace = 0;
    for (long j = 0; j < n; j++) {
        const double *column = fit->square + (1 + j) * fit->width + 1, sum = fit->square[1 + j];
        for (long i = j; i < n; i++)
            matrix[j * n + i] = column[i] - sum * mean[i];
        for (long k = 0; k < fit->outputs; k++)
            right[k * n + j] = column[n + k] - sum * mean[n + k];
        trace += matrix[j * n + j];
    }
    for (long j = 0; j < n; j++)
        matrix[j * n + j] += ridge * trace / (double)n;
}

static bool solve_gram(const readout_fit *fit, const double *mean, double ridge, double *solution,
                       srn_error *error) {
    const int n = (int)fit->neurons;
    g_autofree double *matrix = g_new(double, fit->neurons * fit->neurons);
    form_normal_equations(fit, mean, ridge, matrix, solution);
    if (LAPACKE_dposv_work(LAPACK_COL_MAJOR, 'L', n, (int)fit->outputs, matrix, n, solution, n) ==
        0)
        return true;
    // The ridge is lost in rounding, and the matrix is singular.
    form_normal_equations(fit, mean, ridge, matrix, solution);
    for (long j = 0; j < n; j++)
        for (long i = 0; i < j; i++)
            matrix[j * n + i] = matrix[i * n + j];
    return solve_by_svd(fit, n, matrix, solution, error);
}

// Whether the triangle's least singular value is surely above those that the SVD would drop. Its
// Frobenius norm, and its inverse's, bound the largest and the least.
static bool has_full_rank(const double *triangle, int n) {
    g_autofree double *inverse = g_memdup2(triangle, sizeof(double) * (gsize)n * (gsize)n);
    const double size = cblas_dnrm2(n * n, inverse, 1);
    return LAPACKE_dtrtri_work(LAPACK_COL_MAJOR, 'U', 'N', n, inverse, n) == 0 &&
           size * cblas_dnrm2(n * n, inverse, 1) * DBL_EPSILON * n < 1;
}

// The ridge is further rows, which make a triangle of their own.
static void fold_in_ridge(int width, int n, double root, double *r) {
    const int panel = MIN(width, 32);
    g_autofree double *rows = g_new0(double, (long)width *(n + 2L * panel));
    double *reflectors = rows + (long)width * n, *work = reflectors + (long)width * panel;
    for (long j = 0; j < n; j++)
        rows[j * n + j] = root;
    LAPACKE_dtpqrt_work(LAPACK_COL_MAJOR, n, width, n, panel, r, width, rows, n, reflectors, panel,
                        work);
}

// R without its first row and column belongs to the centred data. At full rank, substitution gives
// the SVD's answer in a fraction of its time.
static bool solve_r(const readout_fit *fit, double ridge, double *solution, srn_error *error) {
    const int n = (int)fit->neurons, outputs = (int)fit->outputs, width = n + outputs;
    g_autofree double *r = g_new0(double, (long)width *width),
                      *triangle = g_new0(double, (long)n *n);
    LAPACKE_dlacpy_work(LAPACK_COL_MAJOR, 'U', width, width, fit->square + fit->width + 1,
                        (int)fit->width, r, width);
    if (ridge > 0)
        fold_in_ridge(width, n, cblas_dnrm2(width * n, r, 1) * sqrt(ridge / n), r);
    LAPACKE_dlacpy_work(LAPACK_COL_MAJOR, 'U', n, n, r, width, triangle, n);
    LAPACKE_dlacpy_work(LAPACK_COL_MAJOR, 'A', n, outputs, r + (long)width * n, width, solution, n);
    if (!has_full_rank(triangle, n))
        return solve_by_svd(fit, n, triangle, solution, error);
    cblas_dtrsm(CblasColMajor, CblasLeft, CblasUpper, CblasNoTrans, CblasNonUnit, n, outputs, 1,
                triangle, n, solution, n);
    return true;
}

bool fit_solve(readout_fit *fit, double ridge, double *weight, double *mean_state,
               srn_error *error) {
    const long n = fit->neurons, stride = fit->solver == SOLVER_SVD ? fit->width : 1;
    // Both A'A's first column and R's first row are the columns' sums, up to one factor.
    g_autofree double *mean = g_new0(double, n + fit->outputs);
    for (long j = 0; j < n + fit->outputs; j++)
        mean[j] = fit->square[(1 + j) * stride] / fit->square[0];
    g_autofree double *solution = g_new0(double, n * fit->outputs);
    if (fit->solver == SOLVER_SVD ? !solve_r(fit, ridge, solution, error)
                                  : !solve_gram(fit, mean, ridge, solution, error))
        return false;
    for (long i = 0; i < n; i++)
        mean_state[i] = fit->origin[i] + mean[i];
    for (long k = 0; k < fit->outputs; k++) {
        double *row = weight + k * (1 + n);
        cblas_dcopy((int)n, solution + k * n, 1, row + 1, 1);
        row[0] = mean[n + k] - cblas_ddot((int)n, row + 1, 1, mean_state, 1);
    }
    return true;
}
