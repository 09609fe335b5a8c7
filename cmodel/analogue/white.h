// White noise on a vector, from noise samples in words.
#ifndef SRN_ANALOGUE_WHITE_H
#define SRN_ANALOGUE_WHITE_H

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

#endif
