// The SNR of a tone that many independent records share, in phase.
#ifndef SRN_SIM_RESONANCE_LINE_H
#define SRN_SIM_RESONANCE_LINE_H

#include "experiment/statistics.h"

// The line's power over the one-sided noise density at its frequency, in dB, with a jackknife
// interval over the records. `samples` has a row of `records` for each of `count` times, `interval`
// apart, which span at least 8 periods. It is overwritten.
estimate line_snr_db(double *samples, int count, int records, double interval, double frequency);

#endif
