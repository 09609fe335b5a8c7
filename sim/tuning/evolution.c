#include "tuning/evolution.h"

#include <gsl/gsl_sort_double.h>
#include <lapacke.h>
#include <math.h>
#include <string.h>

static const double RANK_WEIGHT[] = {0.35, 0.27, 0.19, 0.12, 0.07};
enum { PARENTS = sizeof RANK_WEIGHT / sizeof *RANK_WEIGHT };

// How much of the covariance one generation replaces.
static const double LEARNING_RATE = 0.22;

evolution evolution_start(int dimensions, const evolution_axis *axes, uint32_t seed) {
    evolution search = {.dimensions = dimensions, .source = random_start(seed, DRAW_SEARCH)};
    for (int d = 0; d < dimensions; d++) {
        search.axis[d] = axes[d];
        search.mean[d] = axes[d].start;
        search.covariance[d][d] = axes[d].spread * axes[d].spread;
    }
    return search;
}

void evolution_propose(evolution *search) {
    // The update keeps the covariance positive definite. LAPACK's upper triangle is C's lower one.
    double factor[MAX_DIMENSIONS][MAX_DIMENSIONS], normal[MAX_DIMENSIONS] = {0};
    memcpy(factor, search->covariance, sizeof factor);
    LAPACKE_dpotrf_work(LAPACK_COL_MAJOR, 'U', search->dimensions, &factor[0][0], MAX_DIMENSIONS);
    for (int c = 0; c < POPULATION; c++) {
        for (int d = 0; d < search->dimensions; d++) {
            // Candidates come in mirrored pairs, which steadies the mean.
            normal[d] = c % 2 ? -normal[d] : random_normal(&search->source);
            double value = search->mean[d];
            for (int e = 0; e <= d; e++)
                value += factor[d][e] * normal[e];
            search->candidate[c][d] = fmin(fmax(value, search->axis[d].low), search->axis[d].high);
        }
    }
}

void evolution_select(evolution *search, const double *cost) {
    size_t best[PARENTS];
    gsl_sort_smallest_index(best, PARENTS, cost, 1, POPULATION);
    double move[MAX_DIMENSIONS] = {0};
    for (int d = 0; d < search->dimensions; d++) {
        for (int e = 0; e < search->dimensions; e++)
            search->covariance[d][e] *= 1 - LEARNING_RATE;
        // A floor, or an axis held at its bound would collapse.
        search->covariance[d][d] += 1e-4 * search->axis[d].spread * search->axis[d].spread;
        for (int rank = 0; rank < PARENTS; rank++) {
            const double *parent = search->candidate[best[rank]];
            const double step = RANK_WEIGHT[rank] * (parent[d] - search->mean[d]);
            move[d] += step;
            for (int e = 0; e < search->dimensions; e++)
                search->covariance[d][e] += LEARNING_RATE * step * (parent[e] - search->mean[e]);
        }
    }
    for (int d = 0; d < search->dimensions; d++)
        search->mean[d] += move[d];
}
