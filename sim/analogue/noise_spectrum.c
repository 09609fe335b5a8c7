#include "analogue/noise_spectrum.h"

#include <math.h>

#include "analogue/impairments.h"
#include "data/columns.h"

enum { MOST_POINTS = 100000 };

// The integral of a straight piece of the spectrum times cos(2 pi f lag).
static void add_piece(double low, double high, double at_low, double at_high, double *correlation) {
    const double middle = (low + high) / 2, half = (high - low) / 2;
    for (int lag = 0; lag <= SRN_SHAPED_LAGS; lag++) {
        const double a = 2 * G_PI * half * lag;
        const double even =
            a < 1e-2 ? 1 - a * a / 6 * (1 - a * a / 20) : srn_sin_turns(half * lag) / a;
        const double odd =
            a < 1e-2 ? a / 3 * (1 - a * a / 10) : (even - srn_cos_turns(half * lag)) / a;
        correlation[lag] += half * ((at_high + at_low) * srn_cos_turns(middle * lag) * even -
                                    (at_high - at_low) * srn_sin_turns(middle * lag) * odd);
    }
}

static void add_span(const double *frequency, const double *power, double *correlation) {
    const bool has_logs = frequency[0] > 0 && power[0] > 0 && power[1] > 0;
    const double width = has_logs ? srn_log(frequency[1]) - srn_log(frequency[0]) : 0;
    const double rise = has_logs ? srn_log(power[1]) - srn_log(power[0]) : 0;
    const int pieces = 1 + (int)fmin(20 * fmax(width, fabs(rise)), 200);
    double low = frequency[0], at_low = power[0];
    for (int piece = 1; piece < pieces; piece++) {
        const double high = frequency[0] * srn_exp(width * piece / pieces);
        const double at_high = power[0] * srn_exp(rise * piece / pieces);
        add_piece(low, high, at_low, at_high, correlation);
        low = high;
        at_low = at_high;
    }
    add_piece(low, frequency[1], at_low, power[1], correlation);
}

void autocorrelation_of(int count, const double *frequency, const double *power,
                        double correlation[SRN_SHAPED_LAGS + 1]) {
    memset(correlation, 0, (SRN_SHAPED_LAGS + 1) * sizeof *correlation);
    add_piece(0, frequency[0], power[0], power[0], correlation);
    for (int i = 0; i + 1 < count; i++)
        add_span(frequency + i, power + i, correlation);
    if (frequency[count - 1] < 0.5)
        add_piece(frequency[count - 1], 0.5, power[count - 1], power[count - 1], correlation);
}

static bool convert(const settings *all, srn_tap tap, const table *file, series *frequency,
                    series *density, srn_error *error) {
    const int of_density = density->column - 1;
    if (column_says(file, of_density, "(?i)(?<![a-z])dB"))
        return srn_fail(error, SRN_BAD_INPUT, "%s is in dB; it must be in V/rtHz or V^2/Hz",
                        file->path);
    if (frequency->count > MOST_POINTS)
        return srn_fail(error, SRN_BAD_INPUT, "%s has %d points, over the limit of %d", file->path,
                        frequency->count, MOST_POINTS);
    const bool is_power = column_says(file, of_density, "(?i)V(\\^|\\*\\*)?2|V²|V\\xB2");
    const double per_hertz =
        column_prefix(file, frequency->column - 1, "Hz") / all->analogue.sample_rate;
    const double gain = column_prefix(file, of_density, "V") * density_factor(all, tap);
    for (int i = 0; i < frequency->count; i++) {
        double *at = &frequency->value[i], *level = &density->value[i];
        *at *= per_hertz;
        if (*at < 0 || *at > 1e12 || (i > 0 && *at <= at[-1]))
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s, line %d: the frequencies must rise, from 0 or above, and stay "
                            "below 1e12 sample rates",
                            file->path, frequency->line[i]);
        if (*level < 0)
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s, line %d: a density is negative; it must be in V/rtHz", file->path,
                            frequency->line[i]);
        *level =
            fmin(*level * (is_power ? 1 : *level), 1e200) * gain * gain * all->analogue.sample_rate;
    }
    return true;
}

static bool load(settings *all, srn_tap tap, srn_error *error) {
    const char *path = all->analogue.spectrum[tap];
    g_autoptr(table) file = table_open(path, "", all->decimal, error);
    series *columns[2] = {NULL};
    const bool read = file && columns_read(file, 2, "frequency and density", columns, error);
    const bool is_swapped = read && column_says(file, columns[1]->column - 1, "(?i)freq") &&
                            !column_says(file, columns[0]->column - 1, "(?i)freq");
    g_autoptr(series) frequency = columns[is_swapped];
    g_autoptr(series) density = columns[!is_swapped];
    if (!read || !convert(all, tap, file, frequency, density, error))
        return false;
    double *correlation = all->analogue.shaped[tap];
    autocorrelation_of(frequency->count, frequency->value, density->value, correlation);
    return correlation[0] <= 1 ||
           srn_fail(error, SRN_BAD_INPUT,
                    "%s adds up to %.3g times full scale; its densities must be in V/rtHz", path,
                    sqrt(correlation[0]));
}

bool noise_spectra_load(settings *all, srn_error *error) {
    for (srn_tap tap = 0; tap < SRN_TAP_COUNT; tap++)
        if (all->analogue.spectrum[tap] && !load(all, tap, error))
            return false;
    return true;
}
