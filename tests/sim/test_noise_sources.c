// Each kind of analogue noise, from a data sheet's units to its closed form.
#include <gsl/gsl_fit.h>
#include <gsl/gsl_statistics_double.h>
#include <stdio.h>

#include "signal/welch.h"
#include "sim/bench.h"

TestSuite(noise_sources, .fini = remove_scratch);

Test(noise_sources, a_readout_gains_the_variance_of_each_white_kind) {
    enum { NEURONS = 4, STEPS = 40000 };
    static const double w[NEURONS] = {2, -1, 0.5, 3}, x[NEURONS] = {1, 0.5, -2, 0.25};
    const double n = 0.01, sum_w = 4.5, sum_w2 = 14.25, sum_wx = 1.25, sum_w2x2 = 5.8125;
    const struct {
        const char *setting;
        double variance;
    } kinds[] = {{"output_additive=10mV", n * n * sum_w2},
                 {"output_additive_correlated=0.5%", n * n * sum_w * sum_w},
                 {"output_multiplicative=1%", n * n * sum_w2x2},
                 {"output_multiplicative_correlated=-40dB", n * n * sum_wx * sum_wx}};
    static double y[STEPS];
    for (size_t k = 0; k < G_N_ELEMENTS(kinds); k++) {
        g_autoptr(srn_analogue) analogue = bench_open(kinds[k].setting, NEURONS, 1, 1);
        for (uint32_t step = 0; step < STEPS; step++) {
            double noisy[NEURONS];
            srn_analogue_apply(analogue, SRN_TAP_OUTPUT, step, memcpy(noisy, x, sizeof x));
            y[step] = w[0] * noisy[0] + w[1] * noisy[1] + w[2] * noisy[2] + w[3] * noisy[3];
        }
        assert_near(gsl_stats_variance(y, 1, STEPS) / kinds[k].variance, 1, 5 * sqrt(2.0 / STEPS));
    }
}

enum { SEGMENT = 16384, NEURONS = 32, STEPS = 4 * SEGMENT };

static welch *spectrum_of(const char *assignments, srn_tap tap) {
    g_autoptr(srn_analogue) analogue = bench_open(assignments, NEURONS, 1, 1);
    g_autofree double *values = g_new0(double, (gsize)STEPS *NEURONS);
    for (long step = 0; step < STEPS; step++)
        srn_analogue_apply(analogue, tap, (uint32_t)step, values + step * NEURONS);
    welch *estimate = welch_create(SEGMENT, WELCH_HANN);
    for (int i = 0; i < NEURONS; i++)
        welch_add(estimate, values + i, STEPS, NEURONS, 0);
    return estimate;
}

// The mean over a band of the density over what `wanted` gives, in V^2/Hz, as decibels.
static double excess_db(const welch *estimate, double low, double high,
                        double (*wanted)(double hertz)) {
    double sum = 0;
    const int first = (int)(low / RATE * SEGMENT), end = (int)(high / RATE * SEGMENT);
    for (int bin = first; bin < end; bin++)
        sum += welch_density(estimate, bin) / RATE / wanted(bin * RATE / SEGMENT);
    return 10 * log10(sum / (end - first));
}

static double microvolt(G_GNUC_UNUSED double hertz) {
    return 1e-12;
}

Test(noise_sources, a_density_is_that_density) {
    g_autoptr(welch) output = spectrum_of("output_additive=1uV/rtHz", SRN_TAP_OUTPUT);
    assert_near(excess_db(output, 100, 5e4, microvolt), 0, 0.05);
    // Behind an integrator of five samples, a step gathers a fifth.
    g_autoptr(welch) state =
        spectrum_of("time_constant=50us state_additive=5uV/sqrt(Hz)", SRN_TAP_STATE);
    assert_near(excess_db(state, 100, 5e4, microvolt), 0, 0.05);
}

static double millivolt_a_decade(double hertz) {
    return 1e-6 / (G_LN10 * hertz);
}

Test(noise_sources, flicker_falls_as_one_over_f) {
    g_autoptr(welch) estimate = spectrum_of("output_flicker=1mV", SRN_TAP_OUTPUT);
    enum { OCTAVES = 10 };
    double place[OCTAVES], level[OCTAVES], slope, unused;
    for (int k = 0; k < OCTAVES; k++) {
        const double low = ldexp(RATE / 4, -k);
        place[k] = 10 * log10(low);
        level[k] = excess_db(estimate, low, 2 * low, millivolt_a_decade);
        assert_near(level[k], 0, 1);
        level[k] -= place[k];
    }
    gsl_fit_linear(place, 1, level, 1, OCTAVES, &unused, &slope, &unused, &unused, &unused,
                   &unused);
    printf("1/f slope over %d octaves: %.3f\n", OCTAVES, slope);
    assert_near(slope, -1, 0.1);
}

static double with_corner(double hertz) {
    return 1e-12 * (1 + 1000 / hertz);
}

Test(noise_sources, flicker_meets_the_white_noise_at_its_corner) {
    g_autoptr(welch) estimate =
        spectrum_of("drive_additive=1uV/rtHz drive_flicker=1kHz", SRN_TAP_DRIVE);
    for (int octave = 0; octave < 9; octave++)
        assert_near(excess_db(estimate, 50 << octave, 100 << octave, with_corner), 0, 0.5);
}

Test(noise_sources, flicker_is_a_function_of_the_step_alone) {
    g_autofree double *from_the_start =
        bench_response("output_flicker=1%", SRN_TAP_OUTPUT, 0, 0, 140000);
    g_autoptr(srn_analogue) analogue = bench_open("output_flicker=1%", 1, 1, 1);
    static const uint32_t steps[] = {139999, 7, 65536, 4096, 131072, 32768, 98305};
    for (size_t s = 0; s < G_N_ELEMENTS(steps); s++) {
        double value = 0;
        srn_analogue_apply(analogue, SRN_TAP_OUTPUT, steps[s], &value);
        cr_assert_eq(value, from_the_start[steps[s]]);
    }
}

static double with_peak(double hertz) {
    return with_corner(hertz) + 2e-11 / (1 + pow((hertz - 2e4) / 2e3, 2));
}

Test(noise_sources, an_imported_spectrum_comes_back) {
    g_autoptr(GString) text = g_string_new("Frequency (kHz);Noise (nV/sqrt(Hz))\r\n");
    for (int point = 0; point <= 400; point++) {
        const double hertz = 5 * pow(1e4, point / 400.0);
        g_string_append_printf(text, "%.6f;%.2f\r\n", hertz / 1e3, 1e9 * sqrt(with_peak(hertz)));
    }
    g_autofree char *path = scratch_file("noise.csv", g_strdelimit(text->str, ".", ','));
    g_autofree char *setting = g_strconcat("output_spectrum=", path, NULL);
    g_autoptr(welch) estimate = spectrum_of(setting, SRN_TAP_OUTPUT);
    for (int band = 1; band < 50; band++)
        assert_near(excess_db(estimate, 1000 * band, 1000 * (band + 1), with_peak), 0, 0.3);
}

Test(noise_sources, an_imported_spectrum_folds_and_is_stationary_from_the_start) {
    enum { MANY = 8000 };
    // A single pole at 10 kHz: its autocorrelation is (pi / 2) fc S exp(-2 pi fc t).
    g_autoptr(GString) text = g_string_new("frequency V^2/Hz\n");
    for (int point = 0; point <= 300; point++)
        g_string_append_printf(text, "%g %g\n", pow(10, 2 + point / 50.0),
                               1e-12 / (1 + pow(10, point / 25.0 - 4)));
    g_autofree char *path = scratch_file("pole.txt", text->str);
    g_autofree char *setting = g_strconcat("output_spectrum=", path, NULL);
    const double variance = G_PI / 2 * 1e4 * 1e-12, kept = exp(-2 * G_PI * 0.1);
    const srn_analogue_settings model = bench_settings(setting, 1, 1);
    for (int lag = 0; lag < 8; lag++)
        assert_near(4 * model.tap[SRN_TAP_OUTPUT].shaped[lag] / variance, pow(kept, lag), 1e-3);
    g_autoptr(srn_analogue) analogue = bench_open(setting, MANY, 1, 1);
    static double values[2][MANY];
    for (uint32_t step = 0; step < 2; step++) {
        srn_analogue_apply(analogue, SRN_TAP_OUTPUT, 77 + step, values[step]);
        assert_near(gsl_stats_variance(values[step], 1, MANY) / variance, 1, 0.07);
    }
    assert_near(gsl_stats_correlation(values[0], 1, values[1], 1, MANY), kept, 0.04);
}

Test(noise_sources, ripple_is_a_pure_tone) {
    const tone_fit tone =
        bench_tone("state_ripple=3mV ripple_frequency=1.2kHz", SRN_TAP_STATE, 0, 1200);
    assert_near(tone.amplitude[1], 0.003, 1e-12);
    cr_assert_gt(tone.sinad_db, 200);
}

Test(noise_sources, jitter_limits_the_snr_by_the_tone_s_slope) {
    for (int hertz = 513; hertz < 3000; hertz *= 2)
        assert_near(bench_tone("jitter=10ns", SRN_TAP_OUTPUT, 1, hertz).snr_db,
                    -20 * log10(2 * G_PI * hertz * 1e-8), 0.15);
}
