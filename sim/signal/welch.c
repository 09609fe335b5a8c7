#include "signal/welch.h"

#include <fftw3.h>
#include <gsl/gsl_sf_bessel.h>
#include <math.h>
#include <string.h>

struct welch {
    int segment, hop;
    double *window, *samples, *power;
    double sum, squares; // of the window
    fftw_complex *bins;
    fftw_plan plan;
    long segments;
};

// Only FFTW's execution is thread-safe.
G_LOCK_DEFINE_STATIC(planner);

static double window_at(welch_window window, double place) {
    const double beta = 38, height = beta * 2 * sqrt(place * (1 - place));
    if (window == WELCH_KAISER)
        return gsl_sf_bessel_I0_scaled(height) * exp(height - beta);
    return window == WELCH_HANN ? 1 - cos(2 * G_PI * place) : 1;
}

welch *welch_create(int segment, welch_window window) {
    const size_t bins = (size_t)segment / 2 + 1;
    welch *self = g_new(welch, 1);
    *self = (welch){.segment = segment,
                    .hop = MAX(segment >> window, 1),
                    .window = g_new(double, segment),
                    .samples = g_aligned_alloc((size_t)segment, sizeof(double), 64),
                    .power = g_new0(double, bins),
                    .bins = g_aligned_alloc(bins, sizeof(fftw_complex), 64)};
    for (int n = 0; n < segment; n++) {
        self->window[n] = window_at(window, (double)n / segment);
        self->sum += self->window[n];
        self->squares += self->window[n] * self->window[n];
    }
    G_LOCK(planner);
    self->plan = fftw_plan_dft_r2c_1d(segment, self->samples, self->bins, FFTW_ESTIMATE);
    G_UNLOCK(planner);
    return self;
}

void welch_free(welch *self) {
    G_LOCK(planner);
    fftw_destroy_plan(self->plan);
    G_UNLOCK(planner);
    g_free(self->window);
    g_aligned_free(self->samples);
    g_free(self->power);
    g_aligned_free(self->bins);
    g_free(self);
}

void welch_add(welch *self, const double *values, long count, long stride, double mean) {
    for (long first = 0; first + self->segment <= count; first += self->hop, self->segments++) {
        for (int n = 0; n < self->segment; n++)
            self->samples[n] = (values[(first + n) * stride] - mean) * self->window[n];
        fftw_execute(self->plan);
        for (int k = 0; k <= self->segment / 2; k++)
            self->power[k] +=
                self->bins[k][0] * self->bins[k][0] + self->bins[k][1] * self->bins[k][1];
    }
}

void welch_merge(welch *self, const welch *more) {
    for (int k = 0; k <= self->segment / 2; k++)
        self->power[k] += more->power[k];
    self->segments += more->segments;
}

void welch_reset(welch *self) {
    memset(self->power, 0, ((size_t)self->segment / 2 + 1) * sizeof *self->power);
    self->segments = 0;
}

long welch_segments(const welch *self) {
    return self->segments;
}

double welch_density(const welch *self, int bin) {
    const int sides = bin == 0 || 2 * bin == self->segment ? 1 : 2;
    return sides * self->power[bin] / (self->squares * (double)self->segments);
}

double welch_bandwidth(const welch *self) {
    return self->squares / (self->sum * self->sum);
}
