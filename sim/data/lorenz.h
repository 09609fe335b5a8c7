// x' = 10 (y - x), y' = x (28 - z) - y, z' = x y - 8 z / 3, by RK4 at 0.01 and sampled at 0.02.
#ifndef SRN_SIM_DATA_LORENZ_H
#define SRN_SIM_DATA_LORENZ_H

#include <stdint.h>

// Rows of x, y and z. The seed picks the place on the attractor.
void lorenz(uint32_t seed, int count, double *samples);

#endif
