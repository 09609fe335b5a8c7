// Welch's estimate of a power spectral density. Separate estimates may be used from separate
// threads.
#ifndef SRN_SIM_SIGNAL_WELCH_H
#define SRN_SIM_SIGNAL_WELCH_H

#include <glib.h>

// Segments follow each other with no window, overlap by half with Hann's, and by three quarters
// with Kaiser's, whose beta of 38 keeps leakage below the rounding of a double.
typedef enum { WELCH_PLAIN, WELCH_HANN, WELCH_KAISER } welch_window;

typedef struct welch welch;

welch *welch_create(int segment, welch_window window);
void welch_free(welch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(welch, welch_free)

// Adds each whole segment of values[0], values[stride]..., less `mean`.
void welch_add(welch *self, const double *values, long count, long stride, double mean);
void welch_merge(welch *self, const welch *more);
void welch_reset(welch *self);

long welch_segments(const welch *self);

// One-sided, for each cycle a sample, at bin / segment cycles a sample. Bins run to segment / 2.
double welch_density(const welch *self, int bin);

// The bandwidth over which a bin gathers white noise, in cycles a sample.
double welch_bandwidth(const welch *self);

#endif
