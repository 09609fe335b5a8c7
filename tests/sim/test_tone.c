#include <gsl/gsl_statistics_double.h>

#include "assertions.h"
#include "data/random.h"
#include "scratch.h"
#include "signal/recording.h"
#include "signal/tone.h"
#include "signal/welch.h"

TestSuite(tone, .fini = remove_scratch);

// A tone of 2 about 5, its second and third harmonics at -40 and -60 dB, and a line at 0.4031.
static double *signal_of(int count, double frequency, double spur, double noise) {
    random_source source = random_start(1, DRAW_SERIES);
    double *samples = g_new(double, count);
    for (int n = 0; n < count; n++) {
        const double phase = 2 * G_PI * frequency * n;
        samples[n] = 5 + 2 * sin(phase + 1) + 0.02 * cos(2 * phase) + 0.002 * sin(3 * phase) +
                     spur * sin(2 * G_PI * 0.4031 * n) + noise * random_normal(&source);
    }
    return samples;
}

static tone_fit fit_of(const double *samples, int count) {
    tone_fit tone;
    cr_assert(tone_measure(samples, count, tone_find(samples, count, NAN), false, 10, &tone));
    return tone;
}

Test(tone, the_figures_are_those_put_in_with_any_number_of_periods) {
    static const double frequencies[] = {0.000137, 0.01, 0.21, 0.3456789};
    for (size_t f = 0; f < G_N_ELEMENTS(frequencies); f++) {
        g_autofree double *samples = signal_of(20011, frequencies[f], 0, 1e-8);
        const tone_fit tone = fit_of(samples, 20011);
        assert_near(tone.frequency, frequencies[f], 1e-12);
        assert_near(tone.snr_db, 10 * log10(2 / 1e-16), 0.2);
        assert_near(tone.thd_db, 10 * log10(1e-4 + 1e-6), 1e-4);
        assert_near(tone.sinad_db, -tone.thd_db, 1e-4);
        assert_near(tone.sfdr_db, 40, 1e-4);
        assert_near(tone.spur_frequency, folded(2 * frequencies[f]), 1e-9);
    }
}

Test(tone, a_line_that_is_no_harmonic_is_noise_and_can_set_the_sfdr) {
    g_autofree double *samples = signal_of(8192, 0.0313, 0.2, 1e-3);
    const tone_fit tone = fit_of(samples, 8192);
    assert_near(tone.sfdr_db, 20, 0.02);
    assert_near(tone.snr_db, 20, 0.02);
    assert_near(tone.spur_frequency, 0.4031, 1.0 / 8192);
    assert_near(tone_find(samples, 8192, 0.4), 0.4031, 1e-5);
}

Test(tone, harmonics_that_fold_onto_others_are_left_out) {
    g_autofree double *samples = signal_of(4096, 0.125, 0, 1e-6);
    const tone_fit tone = fit_of(samples, 4096);
    assert_near(tone.amplitude[3], 0.002, 1e-6);
    cr_assert(isnan(tone.amplitude[4]) && isnan(tone.amplitude[5]) && isnan(tone.amplitude[8]));
}

Test(tone, noise_alone_has_no_tone_and_every_window_keeps_its_power) {
    enum { COUNT = 100000, SEGMENT = 1000 };
    g_autofree double *samples = signal_of(COUNT, 0, 0, 3);
    cr_assert(isnan(tone_find(samples, COUNT, NAN)));
    for (welch_window window = WELCH_PLAIN; window <= WELCH_KAISER; window++) {
        g_autoptr(welch) estimate = welch_create(SEGMENT, window);
        welch_add(estimate, samples, COUNT, 1, gsl_stats_mean(samples, 1, COUNT));
        double power = 0;
        for (int bin = 0; bin <= SEGMENT / 2; bin++)
            power += welch_density(estimate, bin) / SEGMENT;
        assert_near(power, gsl_stats_variance(samples, 1, COUNT),
                    window == WELCH_PLAIN ? 1e-3 : 0.15);
    }
}

// A 1.5 V tone at 1234.5 Hz. `format` takes the row's number, its time over `unit`, and its value
// over `unit`. Samples are a little over 10 us apart, on average.
static void check_file(const char *header, const char *format, double unit, double unevenness,
                       int missing, double least_snr) {
    enum { ROWS = 4000 };
    g_autoptr(GString) text = g_string_new(header);
    for (int n = 0; n < ROWS; n++) {
        const double time = (n + unevenness * sin(n)) / 97e3 - 0.01;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
        if (n != missing)
            g_string_append_printf(text, format, n, time / unit,
                                   1.5 * sin(2 * G_PI * 1234.5 * time) / unit);
#pragma GCC diagnostic pop
    }
    g_autofree char *path = scratch_file("scope.csv", text->str);
    settings all = settings_default();
    all.data = path;
    all.column = "3";
    g_auto(recording) signal = {0};
    srn_error error;
    assert_ok(recording_read(&all, &signal, &error));
    const tone_fit tone = fit_of(signal.sample, signal.count);
    assert_near(tone.frequency * signal.rate, 1234.5, 0.5);
    assert_near(tone.amplitude[1], 1.5, 1e-4);
    cr_assert_gt(tone.snr_db, least_snr, "%s: %g dB", header, tone.snr_db);
}

Test(tone, a_file_gives_its_own_rate_however_its_times_are_kept) {
    check_file("Index time v(out)\n", "%d %.9e %.9e\n", 1, 0, -1, 150);
    check_file("n,Time,Channel A\n,(ms),(mV)\n", "%d,%.3f,%.6f\n", 1e-3, 0, -1,
               150);                                        // rounded times
    check_file("n,t,v\n", "%d,%.5f,%.9f\n", 1, 0, -1, 150); // about as coarse as the steps
    check_file("n,t,v\n", "%d,%.4f,%.9f\n", 1, 0, -1, 150); // and coarser
    check_file("Index time v(out)\n", "%d %.9e %.9e\n", 1, 0.3, -1, 90);
    check_file("n,t,v\n", "%d,%.9e,%.9e\n", 1, 0, 2000, 90);
    check_file("N,TIME (MS),A (MV)\n", "%d,%.9e,%.9e\n", 1e-3, 0, -1, 150);
}
