#include "resonance/line.h"

#include <complex.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_fit.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "signal/welch.h"

enum { SEGMENT_PERIODS = 8, BINS = 5, FIRST_BIN = SEGMENT_PERIODS - BINS / 2 };

// Of one record, or summed over many.
typedef struct {
    double complex line; // half of the tone's amplitude, with its phase
    double squared_line;
    double density[BINS];
} record_sums;

static void add_sums(record_sums *sum, const record_sums *more, double sign) {
    sum->line += sign * more->line;
    sum->squared_line += sign * more->squared_line;
    for (int bin = 0; bin < BINS; bin++)
        sum->density[bin] += sign * more->density[bin];
}

// Products of two different records hold no noise power, so they give the line without bias. The
// noise is read off a straight line, on log axes, through the bins around it.
static double snr_of(const record_sums *sum, int records, double tone_bin) {
    const double line =
        2 * (pow(cabs(sum->line), 2) - sum->squared_line) / (records * (records - 1.0));
    double place[BINS], level[BINS], at_tone, slope, unused;
    for (int bin = 0; bin < BINS; bin++) {
        place[bin] = log((FIRST_BIN + bin) / tone_bin);
        level[bin] = log(sum->density[bin] / records);
    }
    gsl_fit_linear(place, 1, level, 1, BINS, &at_tone, &slope, &unused, &unused, &unused, &unused);
    return line / exp(at_tone);
}

// Takes each record's line, then leaves in it only what sets it apart from the others: its noise.
static void part_line_from_noise(double *samples, int count, int records, double cycles,
                                 record_sums *each) {
    const double regain = sqrt(records / (records - 1.0));
    const double whole_mean = gsl_stats_mean(samples, 1, (size_t)count * (size_t)records);
    for (long n = 0; n < count; n++) {
        double *row = samples + n * records;
        const double complex turn = cexp(-2 * G_PI * I * cycles * (double)n) / count;
        const double mean = gsl_stats_mean(row, 1, (size_t)records);
        for (int r = 0; r < records; r++) {
            each[r].line += (row[r] - whole_mean) * turn;
            row[r] = (row[r] - mean) * regain;
        }
    }
}

estimate line_snr_db(double *samples, int count, int records, double interval, double frequency) {
    const double cycles = frequency * interval;
    const int segment = (int)fmin(count, rint(SEGMENT_PERIODS / cycles));
    g_autofree record_sums *each = g_new0(record_sums, records);
    g_autoptr(welch) noise = welch_create(segment, WELCH_HANN);
    record_sums all = {0};
    part_line_from_noise(samples, count, records, cycles, each);
    for (int r = 0; r < records; r++) {
        welch_reset(noise);
        welch_add(noise, samples + r, count, records, 0);
        each[r].squared_line = pow(cabs(each[r].line), 2);
        for (int bin = 0; bin < BINS; bin++)
            each[r].density[bin] = welch_density(noise, FIRST_BIN + bin) * interval;
        add_sums(&all, &each[r], 1);
    }
    g_autofree double *without = g_new(double, records);
    for (int r = 0; r < records; r++) {
        record_sums rest = all;
        add_sums(&rest, &each[r], -1);
        without[r] = snr_of(&rest, records - 1, cycles * segment);
    }
    const double snr = snr_of(&all, records, cycles * segment);
    const double margin = gsl_cdf_tdist_Qinv(0.025, records - 1) * (records - 1) / sqrt(records) *
                          gsl_stats_sd(without, 1, (size_t)records);
    return (estimate){10 * log10(snr), 10 * log10(snr - margin), 10 * log10(snr + margin)};
}
