// dq/dt = 0.2 q(t - 17) / (1 + q(t - 17)^10) - 0.1 q, sampled at whole times as tanh(q - 1).
#ifndef SRN_SIM_DATA_MACKEY_GLASS_H
#define SRN_SIM_DATA_MACKEY_GLASS_H

#include <stdint.h>

// The variance of the samples, to which users' series are scaled.
#define MACKEY_GLASS_VARIANCE 0.0466

// The seed picks the history, and so the place on the attractor.
void mackey_glass(uint32_t seed, int count, double *samples);

#endif
