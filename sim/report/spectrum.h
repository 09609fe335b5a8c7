// What srn spectrum found, as files and on standard output.
#ifndef SRN_SIM_REPORT_SPECTRUM_H
#define SRN_SIM_REPORT_SPECTRUM_H

#include "signal/recording.h"
#include "signal/tone.h"
#include "signal/welch.h"

typedef struct {
    const settings *settings;
    const recording *signal;
    double mean, deviation;
    const welch *density;
    int segment;
    welch_window window;
    const tone_fit *tone; // NULL if there is none
} spectrum;

bool spectrum_report(const spectrum *result, srn_error *error);

#endif
