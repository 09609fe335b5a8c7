// Tests of the hypothesis that samples are independent and standard normal, rounded to words.
#ifndef SRN_SIM_NOISE_VERDICT_H
#define SRN_SIM_NOISE_VERDICT_H

#include "noise/tally.h"

enum { MOST_NOISE_TESTS = 32 };

// A perfect generator fails at most this often.
static const double FALSE_ALARMS = 0.001;

typedef struct {
    char name[40];
    double measured, expected;
    double chance; // of a result as far out, from a perfect generator
} noise_test;

typedef struct {
    uint64_t samples;
    double farthest; // in standard deviations
    int count, failed;
    double least_chance; // that passes: FALSE_ALARMS, shared among the tests
    noise_test test[MOST_NOISE_TESTS];
} noise_verdict;

// Leaves out the pairs of which the tally has none.
noise_verdict verdict_of(const noise_tally *tally);

// The chance that Anderson and Darling's statistic is above this, for many samples.
double anderson_darling_tail(double statistic);

#endif
