#include <gsl/gsl_statistics_double.h>

#include "assertions.h"
#include "srn/srn.h"

enum { NEURONS = 5, STEPS = 20000 };
static const double LEVEL = 0.01, FULL_SCALE = 3, SIGNAL[NEURONS] = {1, -2, 0, 0.5, 7};

// What the tap adds to SIGNAL, for each step and neuron.
typedef struct {
    double at[STEPS][NEURONS];
} errors;

static srn_analogue *circuit_with(srn_tap tap, srn_tap_settings noise, uint32_t seed) {
    srn_error error;
    srn_analogue_settings settings = {.seed = seed};
    settings.tap[tap] = noise;
    srn_analogue *analogue = srn_analogue_create(NEURONS, &error);
    assert_ok(analogue && srn_analogue_configure(analogue, &settings, &error));
    return analogue;
}

static void measure(srn_tap tap, srn_tap_settings noise, uint32_t seed, errors *seen) {
    noise.full_scale = FULL_SCALE;
    srn_analogue *analogue = circuit_with(tap, noise, seed);
    for (uint32_t step = 0; step < STEPS; step++) {
        memcpy(seen->at[step], SIGNAL, sizeof SIGNAL);
        srn_analogue_apply(analogue, tap, step, seen->at[step]);
        for (int i = 0; i < NEURONS; i++)
            seen->at[step][i] -= SIGNAL[i];
    }
    srn_analogue_destroy(analogue);
}

static double covariance(const errors *a, int i, const errors *b, int j) {
    return gsl_stats_covariance(&a->at[0][i], NEURONS, &b->at[0][j], NEURONS, STEPS);
}

static double predicted_covariance(srn_tap_settings noise, int i, int j) {
    const double additive = pow(noise.additive_correlated, 2) + (i == j) * pow(noise.additive, 2);
    const double gain =
        pow(noise.multiplicative_correlated, 2) + (i == j) * pow(noise.multiplicative, 2);
    return FULL_SCALE * FULL_SCALE * additive + SIGNAL[i] * SIGNAL[j] * gain;
}

// A sample covariance of normal values has a variance of at most 2 var(a) var(b) / n.
static double five_sigma(srn_tap_settings noise, int i, int j) {
    return 5 *
           sqrt(2 * predicted_covariance(noise, i, i) * predicted_covariance(noise, j, j) / STEPS);
}

Test(analogue, each_source_has_the_covariance_of_its_equation) {
    const srn_tap_settings sources[] = {
        {.additive = LEVEL},
        {.additive_correlated = LEVEL},
        {.multiplicative = LEVEL},
        {.multiplicative_correlated = LEVEL},
        {.additive = LEVEL,
         .additive_correlated = 2 * LEVEL,
         .multiplicative = 3 * LEVEL,
         .multiplicative_correlated = LEVEL / 2},
    };
    static errors seen;
    for (srn_tap tap = 0; tap < SRN_TAP_COUNT; tap++) {
        for (size_t s = 0; s < sizeof sources / sizeof *sources; s++) {
            measure(tap, sources[s], 1, &seen);
            for (int i = 0; i < NEURONS; i++) {
                assert_near(gsl_stats_mean(&seen.at[0][i], NEURONS, STEPS), 0,
                            5 * sqrt(predicted_covariance(sources[s], i, i) / STEPS));
                for (int j = 0; j <= i; j++)
                    assert_near(covariance(&seen, i, &seen, j),
                                predicted_covariance(sources[s], i, j),
                                five_sigma(sources[s], i, j));
            }
        }
    }
}

Test(analogue, steps_taps_and_seeds_are_independent) {
    const srn_tap_settings noise = {.additive = LEVEL, .additive_correlated = LEVEL};
    static errors first, other;
    measure(SRN_TAP_STATE, noise, 1, &first);
    assert_near(gsl_stats_lag1_autocorrelation(first.at[0], NEURONS, STEPS), 0, 5 / sqrt(STEPS));
    measure(SRN_TAP_OUTPUT, noise, 1, &other);
    assert_near(covariance(&first, 0, &other, 0), 0, five_sigma(noise, 0, 0));
    measure(SRN_TAP_STATE, noise, 2, &other);
    assert_near(covariance(&first, 0, &other, 0), 0, five_sigma(noise, 0, 0));
}

Test(analogue, a_second_source_leaves_the_samples_of_the_first) {
    static errors additive, gain, both;
    measure(SRN_TAP_DRIVE, (srn_tap_settings){.additive = LEVEL}, 1, &additive);
    measure(SRN_TAP_DRIVE, (srn_tap_settings){.multiplicative = LEVEL}, 1, &gain);
    measure(SRN_TAP_DRIVE, (srn_tap_settings){.additive = LEVEL, .multiplicative = LEVEL}, 1,
            &both);
    for (int step = 0; step < 100; step++)
        assert_near(both.at[step][1], additive.at[step][1] + gain.at[step][1], 1e-14);
}

Test(analogue, words_are_the_real_result_rounded_and_clipped) {
    enum { BITS = 12, TOP = (1 << (BITS - 1)) - 1 };
    srn_analogue *analogue =
        circuit_with(SRN_TAP_OUTPUT, (srn_tap_settings){.full_scale = TOP, .additive = LEVEL}, 3);
    int clipped = 0, outside = 0;
    for (uint32_t step = 0; step < 200; step++) {
        srn_word words[NEURONS] = {TOP, -TOP - 1, 0, 100, -7};
        double values[NEURONS] = {TOP, -TOP - 1, 0, 100, -7};
        clipped += srn_analogue_apply_words(analogue, SRN_TAP_OUTPUT, step, BITS, words);
        srn_analogue_apply(analogue, SRN_TAP_OUTPUT, step, values);
        for (int i = 0; i < NEURONS; i++) {
            const double held = fmin(fmax(rint(values[i]), -TOP - 1), TOP);
            cr_assert_eq(words[i], (srn_word)held);
            outside += held != rint(values[i]);
        }
    }
    cr_assert_gt(outside, 100);
    cr_assert_eq(clipped, outside);

    srn_word idle[NEURONS] = {1, 2, 3, 4, 5};
    srn_analogue_apply_words(analogue, SRN_TAP_STATE, 0, BITS, idle);
    cr_assert_eq(idle[4], 5, "a tap without noise changed a word");
    srn_analogue_destroy(analogue);
}

Test(analogue, a_level_that_is_negative_or_no_number_is_refused) {
    srn_error error;
    srn_analogue *analogue = srn_analogue_create(1, &error);
    srn_analogue_settings settings = {.tap[SRN_TAP_STATE].multiplicative = -1};
    assert_refused(srn_analogue_configure(analogue, &settings, &error), "multiplicative is -1");
    settings = (srn_analogue_settings){.tap[SRN_TAP_DRIVE].full_scale = NAN};
    assert_refused(srn_analogue_configure(analogue, &settings, &error), "full_scale");
    srn_analogue_destroy(analogue);
}
