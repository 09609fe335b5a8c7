// A tone and its harmonics, fitted by least squares, as in the sine fit that converters are tested
// with. No window limits the range, and the record need not hold whole periods.
#ifndef SRN_SIM_SIGNAL_TONE_H
#define SRN_SIM_SIGNAL_TONE_H

#include "settings/sections/bench.h"

// Frequencies are in cycles a sample.
typedef struct {
    double frequency, offset;
    int harmonics; // the last that was asked for
    // By order, so that 1 is the tone. One that folds onto DC, half the sample rate or a lower one
    // cannot be told from it, and has the amplitude NAN.
    double amplitude[MOST_HARMONICS + 1];
    double noise;                // the power of all that the fit leaves
    double spur, spur_frequency; // the power of the strongest other line, harmonic or not
    double snr_db, sinad_db, thd_db, sfdr_db, enob;
} tone_fit;

// The frequency of the strongest line within 2% of `near`, or anywhere if that is NAN. Returns NAN
// if no line stands clear of the noise.
double tone_find(const double *samples, int count, double near);

// Refines the frequency, unless it is exact. Fails if the record has too few periods, or too few
// beats against half the sample rate.
bool tone_measure(const double *samples, int count, double frequency, bool is_exact, int harmonics,
                  tone_fit *result);

static inline double folded(double frequency) {
    const double within = frequency - (double)(long)frequency;
    return within > 0.5 ? 1 - within : within;
}

#endif
