#include "sim/bench.h"

#include "analogue/impairments.h"
#include "analogue/noise_spectrum.h"
#include "settings/arguments.h"

bool bench_parse(const char *assignments, settings *all, srn_error *error) {
    g_autoptr(GRegex) key = g_regex_new("(^| )([a-z_]+=)", 0, 0, NULL);
    g_autofree char *options =
        g_regex_replace(key, assignments, -1, 0, "\\n--set=analogue.\\2", 0, NULL);
    g_autofree char *line = g_strconcat("run", options, NULL);
    g_auto(GStrv) arguments = g_strsplit(line, "\n", -1);
    bool wants_help;
    return arguments_parse(FOR_RUN, (int)g_strv_length(arguments), (const char **)arguments, all,
                           NULL, &wants_help, error) &&
           impairments_check(all, error) && noise_spectra_load(all, error);
}

srn_analogue_settings bench_settings(const char *assignments, uint32_t run, uint32_t chip) {
    settings all;
    srn_error error;
    assert_ok(bench_parse(assignments, &all, &error));
    srn_analogue_settings model = impairments_of(&all);
    model.seed = run;
    model.chip_seed = chip;
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        model.tap[tap].full_scale = 2;
    return model;
}

srn_analogue *bench_open(const char *assignments, int neurons, uint32_t run, uint32_t chip) {
    const srn_analogue_settings model = bench_settings(assignments, run, chip);
    srn_error error;
    srn_analogue *analogue = srn_analogue_create(neurons, &error);
    assert_ok(analogue && srn_analogue_configure(analogue, &model, &error));
    return analogue;
}

double *bench_response(const char *assignments, srn_tap tap, double volts, double hertz,
                       int steps) {
    g_autoptr(srn_analogue) analogue = bench_open(assignments, 1, 1, 1);
    double *values = g_new(double, steps);
    for (int n = 0; n < steps; n++) {
        values[n] = volts * sin(2 * G_PI * hertz / RATE * n);
        srn_analogue_apply(analogue, tap, (uint32_t)n, &values[n]);
    }
    return values;
}

tone_fit bench_tone(const char *assignments, srn_tap tap, double volts, double hertz) {
    enum { SETTLING = 500, STEPS = 40000 };
    g_autofree double *values = bench_response(assignments, tap, volts, hertz, SETTLING + STEPS);
    tone_fit tone;
    cr_assert(tone_measure(values + SETTLING, STEPS, hertz / RATE, true, 10, &tone));
    return tone;
}
