// A noise spectrum from a simulator or a data sheet, as the autocorrelation of its samples.
#ifndef SRN_SIM_ANALOGUE_NOISE_SPECTRUM_H
#define SRN_SIM_ANALOGUE_NOISE_SPECTRUM_H

#include "settings/settings.h"

// Fills analogue.shaped from each file that analogue.spectrum names.
bool noise_spectra_load(settings *all, srn_error *error);

// `frequency` rises, in cycles a step, and `power` is one-sided. Between points it is a straight
// line on log axes. It is flat below the first, and from the last up to half the sample rate.
// Whatever lies above that folds down, as it does in a sampler.
void autocorrelation_of(int count, const double *frequency, const double *power,
                        double correlation[SRN_SHAPED_LAGS + 1]);

#endif
