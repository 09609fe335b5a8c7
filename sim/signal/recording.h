// Evenly spaced samples of one signal, from a user's file or from a tap.
#ifndef SRN_SIM_SIGNAL_RECORDING_H
#define SRN_SIM_SIGNAL_RECORDING_H

#include "experiment/trial.h"

typedef struct {
    double *sample;
    int count;
    double rate;      // in hertz; NAN if nothing gives it
    const char *unit; // of a sample
    double tone; // the exact frequency of the tone that was applied, in cycles a sample; or NAN
    harness_totals totals;
} recording;

void recording_clear(recording *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(recording, recording_clear)

// A column of times gives the rate, unless the user does. If they are uneven, as SPICE's are, a
// cubic spline gives even samples. Says on standard error what it took.
bool recording_read(const settings *all, recording *result, srn_error *error);

// One neuron at one tap, in volts, with the network given the [spectrum] stimulus.
bool recording_make(settings *all, recording *result, srn_error *error);

#endif
