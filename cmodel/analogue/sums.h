// Noise on a vector.
#ifndef SRN_ANALOGUE_SUMS_H
#define SRN_ANALOGUE_SUMS_H

#include <stdint.h>

// values[i] *= shared + level * sigma[i]
static void scale_by_noise(int count, double shared, double level, const int32_t *restrict sigma,
                           double *restrict values) {
    for (int i = 0; i < count; i++)
        values[i] *= shared + level * sigma[i];
}

// values[i] += shared + level * sigma[i]
static void add_noise(int count, double shared, double level, const int32_t *restrict sigma,
                      double *restrict values) {
    for (int i = 0; i < count; i++)
        values[i] += shared + level * sigma[i];
}

static void add_scaled(int count, double factor, const double *restrict more,
                       double *restrict values) {
    for (int i = 0; i < count; i++)
        values[i] += factor * more[i];
}

#endif
