// An evolution strategy for a noisy cost in a few dimensions. It samples a normal distribution,
// then moves its mean and covariance towards the best candidates (the rank-mu update of CMA-ES).
#ifndef SRN_SIM_TUNING_EVOLUTION_H
#define SRN_SIM_TUNING_EVOLUTION_H

#include "data/random.h"

enum { MAX_DIMENSIONS = 8, POPULATION = 12 };

typedef struct {
    double start, spread, low, high;
} evolution_axis;

typedef struct {
    int dimensions;
    evolution_axis axis[MAX_DIMENSIONS];
    double mean[MAX_DIMENSIONS];
    double covariance[MAX_DIMENSIONS][MAX_DIMENSIONS];
    double candidate[POPULATION][MAX_DIMENSIONS];
    random_source source;
} evolution;

evolution evolution_start(int dimensions, const evolution_axis *axes, uint32_t seed);

// Fills `candidate`, within the axes' bounds.
void evolution_propose(evolution *search);

// Takes each candidate's cost.
void evolution_select(evolution *search, const double *cost);

#endif
