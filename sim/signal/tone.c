#include "signal/tone.h"

#include <cblas.h>
#include <gsl/gsl_statistics_double.h>
#include <lapacke.h>
#include <math.h>

#include "signal/welch.h"

// A line under Hann's window covers this many bins to each side.
enum { LOBE = 2 };
// The constant, a cosine and a sine for each order, the change with frequency, and what is left.
enum { MOST_TERMS = 2 * MOST_HARMONICS + 3, BLOCK = 512, MOST_ROUNDS = 20 };

static welch *periodogram_of(const double *samples, int count) {
    welch *whole = welch_create(count, WELCH_HANN);
    welch_add(whole, samples, count, 1, gsl_stats_mean(samples, 1, (size_t)count));
    return whole;
}

static int strongest_bin(const welch *whole, int first, int last) {
    int strongest = first;
    for (int bin = first; bin <= last; bin++)
        strongest = welch_density(whole, bin) > welch_density(whole, strongest) ? bin : strongest;
    return strongest;
}

// The highest of n bins of noise is about ln(n) times their mean.
static bool stands_clear(const welch *whole, int peak, int last) {
    enum { REACH = 64 };
    double around[2 * REACH + 1];
    size_t count = 0;
    for (int bin = MAX(peak - REACH, 1); bin <= MIN(peak + REACH, last); bin++)
        around[count++] = welch_density(whole, bin);
    return welch_density(whole, peak) >
           (log(last) + 12) * gsl_stats_median(around, 1, count) / G_LN2;
}

double tone_find(const double *samples, int count, double near) {
    g_autoptr(welch) whole = periodogram_of(samples, count);
    const int top = count / 2 - 1;
    const int first = isnan(near) ? 1 : (int)fmax(1, fmin(0.98 * near * count - LOBE, top));
    const int last = isnan(near) ? top : (int)fmin(top, 1.02 * near * count + LOBE);
    const int peak = strongest_bin(whole, first, last);
    if (!stands_clear(whole, peak, top))
        return NAN;
    const double below = sqrt(welch_density(whole, peak - 1)),
                 at = sqrt(welch_density(whole, peak));
    const double above = sqrt(welch_density(whole, peak + 1));
    return (peak + 2 * (above - below) / (below + 2 * at + above)) / count;
}

typedef struct {
    const double *samples;
    int count;
    double frequency;
    int orders, order[MOST_HARMONICS];
    double weight[MOST_TERMS];
    double *left;
} model;

static void choose_orders(model *self, int harmonics) {
    const double apart = 1.0 / self->count;
    for (int order = 1; order <= harmonics && 4 * self->orders + 8 < self->count; order++) {
        const double at = folded(order * self->frequency);
        bool is_distinct = at >= apart && at <= 0.5 - apart;
        for (int k = 0; k < self->orders; k++)
            is_distinct &= fabs(at - folded(self->order[k] * self->frequency)) >= apart;
        if (is_distinct)
            self->order[self->orders++] = order;
    }
}

// Fills a sample's terms, and last what the model leaves of it. Time runs from the record's middle.
static void fill_row(model *self, int n, double *row) {
    const double time = n - (self->count - 1) / 2.0, turns = self->frequency * time;
    double sine, cosine, re = 1, im = 0, fitted = self->weight[0], change = 0;
    sincos(2 * G_PI * (turns - rint(turns)), &sine, &cosine);
    row[0] = 1;
    for (int k = 0, order = 0; k < self->orders; k++) {
        for (; order < self->order[k]; order++) {
            const double next = re * cosine - im * sine;
            im = re * sine + im * cosine;
            re = next;
        }
        const double *weight = &self->weight[2 * k + 1];
        row[2 * k + 1] = re;
        row[2 * k + 2] = im;
        fitted += weight[0] * re + weight[1] * im;
        change += order * (weight[1] * re - weight[0] * im);
    }
    row[2 * self->orders + 1] = 2 * G_PI * change * time / self->count;
    row[2 * self->orders + 2] = self->left[n] = self->samples[n] - fitted;
}

// One round of Gauss and Newton. Returns the power that was left before it.
static double improve(model *self, bool moves_frequency) {
    const int linear = 2 * self->orders + 1, width = linear + 2;
    g_autofree double *rows = g_new(double, (gsize)BLOCK *width);
    g_autofree double *gram = g_new0(double, (gsize)width *width);
    for (int first = 0; first < self->count; first += BLOCK) {
        const int length = MIN(BLOCK, self->count - first);
        for (int n = 0; n < length; n++)
            fill_row(self, first + n, rows + (long)n * width);
        cblas_dsyrk(CblasColMajor, CblasUpper, CblasNoTrans, width, length, 1, rows, width, 1, gram,
                    width);
    }
    double *step = gram + (long)(width - 1) * width;
    if (LAPACKE_dposv(LAPACK_COL_MAJOR, 'U', linear + moves_frequency, 1, gram, width, step,
                      width) == 0) {
        for (int term = 0; term < linear; term++)
            self->weight[term] += step[term];
        if (moves_frequency)
            self->frequency += fmax(fmin(step[linear], 0.25), -0.25) / self->count;
    }
    return step[width - 1] / (self->count - linear);
}

static void find_spur(const model *self, tone_fit *result) {
    g_autoptr(welch) whole = periodogram_of(self->left, self->count);
    const int top = self->count / 2, peak = strongest_bin(whole, LOBE, top);
    result->spur_frequency = (double)peak / self->count;
    for (int bin = peak - LOBE; bin <= MIN(peak + LOBE, top); bin++)
        result->spur += welch_density(whole, bin) / self->count;
}

static void sum_up(const model *self, tone_fit *result) {
    double distortion = 0;
    for (int order = 0; order <= MOST_HARMONICS; order++)
        result->amplitude[order] = NAN;
    for (int k = 0; k < self->orders; k++) {
        const double amplitude = hypot(self->weight[2 * k + 1], self->weight[2 * k + 2]);
        const double power = k > 0 ? amplitude * amplitude / 2 : 0;
        result->amplitude[self->order[k]] = amplitude;
        distortion += power;
        if (power > result->spur) {
            result->spur = power;
            result->spur_frequency = folded(self->order[k] * self->frequency);
        }
    }
    const double signal = result->amplitude[1] * result->amplitude[1] / 2;
    result->snr_db = 10 * log10(signal / result->noise);
    result->sinad_db = 10 * log10(signal / (result->noise + distortion));
    result->thd_db = 10 * log10(distortion / signal);
    result->sfdr_db = 10 * log10(signal / result->spur);
    result->enob = (result->sinad_db - 10 * log10(1.5)) / (20 * log10(2));
}

bool tone_measure(const double *samples, int count, double frequency, bool is_exact, int harmonics,
                  tone_fit *result) {
    g_autofree double *left = g_new(double, count);
    model self = {samples, count, frequency, .left = left};
    choose_orders(&self, harmonics);
    if (self.orders == 0 || self.order[0] != 1)
        return false;
    double noise = INFINITY;
    improve(&self, false);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        const double before = noise;
        noise = improve(&self, !is_exact);
        if (noise > (1 - 1e-4) * before)
            break;
    }
    *result = (tone_fit){.frequency = self.frequency,
                         .offset = self.weight[0],
                         .harmonics = harmonics,
                         .noise = noise};
    find_spur(&self, result);
    sum_up(&self, result);
    return true;
}
