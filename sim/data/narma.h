// NARMA10: y(n+1) = 0.3 y(n) + 0.05 y(n) (y(n) + ... + y(n-9)) + 1.5 u(n-9) u(n) + 0.1, where u is
// uniform from 0 to 0.5.
#ifndef SRN_SIM_DATA_NARMA_H
#define SRN_SIM_DATA_NARMA_H

#include <stdint.h>

// Rows of u(n) and y(n+1). Where the system would run away, as it rarely does, the inputs that led
// there are drawn again.
void narma10(uint32_t seed, int count, double *samples);

#endif
