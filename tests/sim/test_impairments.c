// Each impairment that is built into a chip, from a data sheet's units to its closed form.
#include <gsl/gsl_statistics_double.h>

#include "analogue/impairments.h"
#include "sim/bench.h"

enum { MANY = 8000 };

static double *outputs_for(const char *assignments, double input, uint32_t run, uint32_t chip) {
    g_autoptr(srn_analogue) analogue = bench_open(assignments, MANY, run, chip);
    double *values = g_new(double, MANY);
    for (int i = 0; i < MANY; i++)
        values[i] = input;
    srn_analogue_apply(analogue, SRN_TAP_OUTPUT, run, values);
    return values;
}

Test(impairments, mismatch_has_its_spread) {
    const char *setting = "output_gain=2% output_offset=5mV";
    g_autofree double *at_zero = outputs_for(setting, 0, 1, 1),
                      *at_one = outputs_for(setting, 1, 1, 1);
    assert_near(gsl_stats_sd(at_zero, 1, MANY), 0.005, 0.005 * 4 / sqrt(2 * MANY));
    for (int i = 0; i < MANY; i++)
        at_one[i] -= at_zero[i];
    assert_near(gsl_stats_mean(at_one, 1, MANY), 1, 0.02 * 4 / sqrt(MANY));
    assert_near(gsl_stats_sd(at_one, 1, MANY), 0.02, 0.02 * 4 / sqrt(2 * MANY));
    assert_near(gsl_stats_correlation(at_zero, 1, at_one, 1, MANY), 0, 4 / sqrt(MANY));
}

Test(impairments, the_chip_s_seed_draws_the_chip_and_the_run_s_the_noise) {
    static const char *const of_the_chip[] = {"output_gain=1%", "output_offset=1mV", "stuck=5%",
                                              "adc_bits=12 adc_inl=9"};
    static const char *const of_the_run[] = {"output_additive=1mV", "output_flicker=1mV",
                                             "output_ripple=1mV"};
    for (size_t s = 0; s < G_N_ELEMENTS(of_the_chip) + G_N_ELEMENTS(of_the_run); s++) {
        const bool is_chip = s < G_N_ELEMENTS(of_the_chip);
        const char *setting = is_chip ? of_the_chip[s] : of_the_run[s - G_N_ELEMENTS(of_the_chip)];
        g_autofree double *first = outputs_for(setting, 1, 1, 1),
                          *next_run = outputs_for(setting, 1, 2, 1);
        g_autofree double *next_chip = outputs_for(setting, 1, 1, 2);
        cr_assert_eq(gsl_stats_mean(first, 1, MANY) == gsl_stats_mean(next_run, 1, MANY), is_chip,
                     "%s", setting);
        cr_assert_eq(gsl_stats_mean(first, 1, MANY) == gsl_stats_mean(next_chip, 1, MANY), !is_chip,
                     "%s", setting);
    }
}

Test(impairments, stuck_neurons_are_binomial_and_at_the_rails) {
    g_autofree double *values = outputs_for("stuck=10%", 0.3, 1, 1);
    int high = 0, low = 0, free = 0;
    for (int i = 0; i < MANY; i++) {
        high += values[i] == RAILS;
        low += values[i] == -RAILS;
        free += values[i] == 0.3;
    }
    cr_assert_eq(high + low + free, MANY);
    assert_near(high, 0.05 * MANY, 4 * sqrt(MANY * 0.05 * 0.95));
    assert_near(low, 0.05 * MANY, 4 * sqrt(MANY * 0.05 * 0.95));
}

Test(impairments, crosstalk_reaches_each_neighbour_and_no_farther) {
    g_autoptr(srn_analogue) analogue = bench_open("drive_crosstalk=-60dB", 6, 1, 1);
    double values[] = {2, 0, 0, 0, 1, 0};
    const double wanted[] = {2, 0.002, 0, 0.001, 1, 0.001};
    srn_analogue_apply(analogue, SRN_TAP_DRIVE, 0, values);
    for (int i = 0; i < 6; i++)
        assert_near(values[i], wanted[i], 1e-15);
}

// Of an RC stage that is fed held samples. Far below the sample rate it is 1 / sqrt(1 + (f /
// fc)^2).
Test(impairments, bandwidth_is_a_single_pole) {
    const double kept = exp(-2 * G_PI * 1000 / RATE);
    for (int hertz = 250; hertz <= 16000; hertz *= 4) {
        const double gain =
            bench_tone("output_bandwidth=1kHz", SRN_TAP_OUTPUT, 1, hertz).amplitude[1];
        assert_near(gain,
                    (1 - kept) / sqrt(1 - 2 * kept * cos(2 * G_PI * hertz / RATE) + kept * kept),
                    1e-9);
        assert_near(20 * log10(gain), -10 * log10(1 + pow(hertz / 1000.0, 2)),
                    hertz < 5000 ? 0.03 : 0.4);
    }
}

// A sine passes up to slew / (2 pi A). Far above that it becomes a triangle of amplitude slew / 4
// f, whose fundamental is 8 / pi^2 of it.
Test(impairments, slew_has_its_full_power_bandwidth) {
    const double slew = 2000, full_power = slew / (2 * G_PI * 2);
    cr_assert_gt(bench_tone("output_slew=2mV/us", SRN_TAP_OUTPUT, 2, 0.99 * full_power).sinad_db,
                 200);
    cr_assert_lt(bench_tone("output_slew=2mV/us", SRN_TAP_OUTPUT, 2, 1.05 * full_power).sinad_db,
                 60);
    assert_near(bench_tone("output_slew=2V/ms", SRN_TAP_OUTPUT, 2, 707).amplitude[1],
                8 / (G_PI * G_PI) * slew / (4 * 707), 0.005);
}

Test(impairments, clipping_has_the_describing_function_of_a_limiter) {
    const double ratio = 1.2 / 2;
    const tone_fit tone = bench_tone("state_clip=1.2V", SRN_TAP_STATE, 2, 313);
    assert_near(tone.amplitude[1], 2 * 2 / G_PI * (asin(ratio) + ratio * sqrt(1 - ratio * ratio)),
                1e-4);
    assert_near(tone.amplitude[3], 2 * 4 / (3 * G_PI) * ratio * pow(1 - ratio * ratio, 1.5), 1e-4);
    assert_near(tone.amplitude[2], 0, 1e-4);
}

Test(impairments, a_converter_gives_six_decibels_a_bit) {
    static const double widths[] = {8, 10.5, 12, 16, 24};
    for (size_t b = 0; b < G_N_ELEMENTS(widths); b++) {
        const double bits = widths[b], fill = 1 - exp2(1 - bits); // the top code is an LSB short
        g_autofree char *setting = g_strdup_printf("dac_bits=%g adc_bits=%gbits", bits, bits);
        for (srn_tap tap = SRN_TAP_DRIVE; tap <= SRN_TAP_OUTPUT; tap += 2)
            assert_near(bench_tone(setting, tap, RAILS * fill, 1234.567).sinad_db -
                            20 * log10(fill),
                        6.02 * bits + 1.76, 0.25);
    }
}

enum { BITS = 10, CODES = 1 << BITS };

// In LSBs: how far each of a DAC's levels is from its place, or the edge below each of an ADC's
// codes.
static void measure_errors(const char *setting, srn_tap tap, uint32_t chip, double *errors) {
    const double lsb = 2 * RAILS / CODES;
    g_autoptr(srn_analogue) analogue = bench_open(setting, 1, 1, chip);
    for (int code = 1; code < CODES; code++) {
        double value = code * lsb - RAILS, low = -RAILS, high = RAILS;
        srn_analogue_apply(analogue, tap, 0, &value);
        errors[code] = (value + RAILS) / lsb - code;
        for (int halving = 0; tap == SRN_TAP_OUTPUT && halving < 30; halving++) {
            double seen = (low + high) / 2;
            srn_analogue_apply(analogue, tap, 0, &seen);
            *((seen + RAILS) / lsb > code - 0.5 ? &high : &low) = (low + high) / 2;
            errors[code] = (low + RAILS) / lsb - (code - 0.5);
        }
    }
}

static double peak_of(const double *values, size_t count) {
    return fmax(gsl_stats_max(values, 1, count), -gsl_stats_min(values, 1, count));
}

Test(impairments, inl_and_dnl_have_their_peaks) {
    double errors[CODES];
    for (uint32_t chip = 0; chip < 6; chip++) {
        const srn_tap tap = chip % 2 ? SRN_TAP_DRIVE : SRN_TAP_OUTPUT;
        measure_errors("dac_bits=10 adc_bits=10 dac_inl=2.5LSB adc_inl=2.5", tap, chip, errors);
        assert_near(peak_of(errors + 1, CODES - 1), 2.5, 1e-3);
        assert_near(fabs(errors[1]) + fabs(errors[CODES - 1]), 0, 0.1);
        measure_errors("dac_bits=10 adc_bits=10 dac_dnl=0.6LSB adc_dnl=0.6", tap, chip, errors);
        for (int code = 1; code + 1 < CODES; code++)
            errors[code] = errors[code + 1] - errors[code];
        // The difference of two uniform numbers.
        assert_near(peak_of(errors + 1, CODES - 2), 0.57, 0.03);
        assert_near(gsl_stats_sd(errors + 1, 1, CODES - 2), 0.6 / sqrt(6), 0.02);
    }
}

// Every row is 3 + 0.5 u - 2 x[next].
static double deviation_of_drive(const char *setting, uint32_t step) {
    static int32_t row_start[MANY + 1], column[3 * MANY];
    static double weight[3 * MANY], x[MANY], drive[MANY];
    for (long i = 0; i < MANY; i++) {
        row_start[i + 1] = 3 * (int32_t)(i + 1);
        memcpy(column + 3 * i,
               (int32_t[]){SRN_COLUMN_ONE, SRN_COLUMN_INPUT,
                           SRN_COLUMN_STATE + (int32_t)(i + 1) % MANY},
               3 * sizeof *column);
        memcpy(weight + 3 * i, (double[]){3, 0.5, -2}, 3 * sizeof *weight);
        x[i] = i % 2 ? 6 : -6;
        drive[i] = 0;
    }
    srn_error error;
    const srn_analogue_settings model = bench_settings(setting, 1, 1);
    g_autoptr(srn_analogue) analogue = srn_analogue_create(MANY, &error);
    assert_refused(srn_analogue_configure(analogue, &model, &error), "weights");
    assert_ok(srn_analogue_set_weights(analogue, &(srn_topology){MANY, 1, 1, row_start, column},
                                       weight, &error) &&
              srn_analogue_configure(analogue, &model, &error));
    srn_analogue_take_operands(analogue, (double[SRN_COLUMN_STATE]){1, 8}, x);
    srn_analogue_apply(analogue, SRN_TAP_DRIVE, step, drive);
    return gsl_stats_sd_with_fixed_mean(drive, 1, MANY, 0);
}

Test(impairments, wrong_weights_add_the_root_sum_of_squares_of_the_terms) {
    const double terms = sqrt(3 * 3 + 4 * 4 + 12 * 12), within = 4 / sqrt(2 * MANY);
    assert_near(deviation_of_drive("weight_error=1%", 5) / (0.01 * terms), 1, within);
    assert_near(deviation_of_drive("weight_drift=2%/h age=1.5h", 0) / (0.03 * terms), 1, within);
    assert_near(deviation_of_drive("weight_drift=2%/s age=0", 200000) / (0.04 * terms), 1, within);
    assert_near(deviation_of_drive("weight_error=3% weight_drift=4%/h", 0) / (0.05 * terms), 1,
                within);
}

Test(impairments, a_data_sheet_s_text_reads_back_to_three_digits) {
    settings all = settings_default();
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++) {
        const double levels[] = {IMPAIRMENTS[which].budget.mild,
                                 IMPAIRMENTS[which].budget.harsh * 0.9996};
        for (size_t l = 0; l < G_N_ELEMENTS(levels); l++) {
            g_autofree char *text = impairment_sheet_text(&all, which, levels[l]);
            cr_assert(
                quantity_parse(text, IMPAIRMENTS[which].dimension, &all.analogue.level[which]),
                "%s", text);
            assert_near(impairment_level(&all, which) / levels[l], 1, 0.005);
        }
    }
}

Test(impairments, wrong_units_and_missing_partners_are_refused) {
    static const char *const cases[][2] = {
        {"output_gain=3mV", "in %, ppm or dB"},
        {"output_offset=1nV/rtHz", "dB or V"},
        {"output_bandwidth=10k", "Hz"},
        {"jitter=1mhz", " s"},
        {"output_additive=5m%", "V/rtHz"},
        {"output_additive=-1mV", "from 0 to 1"},
        {"output_additive=3V", "1.5 of full"},
        {"output_additive=20dB", "from 0 to 1"},
        {"adc_inl=1", "needs analogue.adc_bits"},
        {"dac_bits=0.5", "the least is 1"},
        {"dac_bits=8 dac_dnl=2", "from 0 to 1"},
        {"output_flicker=1kHz", "needs analogue.output_additive"},
    };
    for (size_t c = 0; c < G_N_ELEMENTS(cases); c++) {
        settings all;
        srn_error error;
        assert_refused(bench_parse(cases[c][0], &all, &error), cases[c][1]);
    }
}
