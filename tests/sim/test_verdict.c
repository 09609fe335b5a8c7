// Sound generators pass, and each flaw fails the test that is there for it.
#include <gsl/gsl_randist.h>
#include <gsl/gsl_rng.h>

#include "assertions.h"
#include "noise/verdict.h"

enum { NEURONS = 32, STEPS = NOISE_SEGMENT, ONE = 1 << SRN_GAUSS_FRACTION_BITS };

typedef enum {
    SOUND,
    SUM_OF_TWELVE,
    CUT_TAILS,
    BIASED,
    TOO_LOUD,
    SKEWED,
    COARSE,
    SHIFT_REGISTER,
    SHORT_PERIOD,
    HUM,
    LATE_ECHO,
    SHARED_PART,
    DELAY_LINE,
    SHARED_GAIN,
    DEAF_TO_SEED
} flaw;

typedef struct {
    gsl_rng *random;
    uint64_t shifted;
    long step;
    double block[STEPS][NEURONS];
} generator;

static double sample_of(generator *self, flaw kind, int n, int i, double shared) {
    double value = gsl_ran_gaussian_ziggurat(self->random, 1);
    switch (kind) {
    case SUM_OF_TWELVE:
        value = -6;
        for (int term = 0; term < 12; term++)
            value += gsl_rng_uniform(self->random);
        return value;
    case CUT_TAILS:
        return fmax(fmin(value, 3.999), -3.999);
    case BIASED:
        return value + 0.005;
    case TOO_LOUD:
        return value * 1.004;
    case SKEWED:
        return value + 0.002 * (value * value - 1);
    case COARSE:
        return rint(value * 16) / 16;
    case SHIFT_REGISTER: // one new bit for each sample
        self->shifted = self->shifted << 1 | (value > 0);
        return (double)srn_gauss_from_bits(self->shifted) / ONE;
    case SHORT_PERIOD:
        return (double)srn_gauss_from_bits(
                   srn_noise_bits((srn_noise_address){.step = self->step % 4095}, (uint16_t)i)) /
               ONE;
    case HUM:
        return value + 0.04 * sin(0.7 * (double)self->step + i);
    case LATE_ECHO:
        return value + (n >= 37 ? 0.02 * self->block[n - 37][i] : 0);
    case SHARED_PART:
        return value + 0.07 * shared;
    case DELAY_LINE:
        return n > 0 && i % 8 == 1 ? self->block[n - 1][i - 1] : value;
    case SHARED_GAIN:
        return value * (1 + 0.05 * shared);
    default:
        return value;
    }
}

static noise_verdict judge(flaw kind, int blocks, unsigned long seed) {
    g_autofree generator *self = g_new0(generator, 1);
    g_autoptr(noise_tally) tally = tally_create();
    static int32_t words[STEPS * NEURONS];
    self->random = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(self->random, seed);
    for (int block = 0; block < blocks; block++) {
        for (int n = 0; n < STEPS; n++, self->step++) {
            const double shared = gsl_ran_gaussian_ziggurat(self->random, 1);
            for (int i = 0; i < NEURONS; i++)
                words[n * NEURONS + i] =
                    (int32_t)lrint(ONE * (self->block[n][i] = sample_of(self, kind, n, i, shared)));
        }
        tally_add(tally, STEPS, NEURONS, words);
        if (kind == DEAF_TO_SEED)
            tally_add_pairs(tally, PAIR_SEEDS, (long)STEPS * NEURONS, words, words);
    }
    gsl_rng_free(self->random);
    return verdict_of(tally);
}

Test(verdict, each_flaw_fails_its_test) {
    static const char *const caught_by[] = {[SUM_OF_TWELVE] = "excess kurtosis",
                                            [CUT_TAILS] = "tail, 4 to 5 sigma",
                                            [BIASED] = "mean",
                                            [TOO_LOUD] = "variance",
                                            [SKEWED] = "skewness",
                                            [COARSE] = "Anderson-Darling",
                                            [SHIFT_REGISTER] = "squares, neurons 1 apart",
                                            [SHORT_PERIOD] = "chi-square",
                                            [HUM] = "highest spectral bin",
                                            [LATE_ECHO] = "spectral flatness",
                                            [SHARED_PART] = "neurons 2 apart",
                                            [DELAY_LINE] = "next neuron, next step",
                                            [SHARED_GAIN] = "squares, neurons 1 apart",
                                            [DEAF_TO_SEED] = "seeds"};
    for (flaw kind = SUM_OF_TWELVE; kind <= DEAF_TO_SEED; kind++) {
        const noise_verdict verdict = judge(kind, 96, 1);
        bool is_caught = false;
        for (int t = 0; t < verdict.count; t++)
            is_caught |= strcmp(verdict.test[t].name, caught_by[kind]) == 0 &&
                         verdict.test[t].chance < verdict.least_chance;
        cr_expect(is_caught && verdict.failed > 0, "flaw %d passes '%s'", kind, caught_by[kind]);
    }
}

// A chance must be as it says, or the limit on false alarms means nothing.
Test(verdict, a_sound_generator_passes_with_chances_that_are_uniform) {
    enum { RUNS = 40 };
    int below_a_fifth[MOST_NOISE_TESTS] = {0}, tests = 0;
    noise_verdict verdict;
    for (int run = 1; run <= RUNS; run++) {
        verdict = judge(SOUND, 2, (unsigned long)run);
        cr_assert_eq(verdict.failed, 0);
        for (tests = 0; tests < verdict.count; tests++)
            below_a_fifth[tests] += verdict.test[tests].chance < 0.2;
    }
    for (int t = 0; t < tests; t++) {
        const bool is_too_rare =
            g_str_has_prefix(verdict.test[t].name, "tail") && verdict.test[t].expected < 20;
        cr_expect(below_a_fifth[t] <= 17 && (is_too_rare || below_a_fifth[t] >= 1), "%s: %d",
                  verdict.test[t].name, below_a_fifth[t]);
    }
}

// The asymptotic points that Marsaglia and Marsaglia give, and the tail's known form.
Test(verdict, anderson_darling_has_its_published_points) {
    assert_near(anderson_darling_tail(1.9329578), 0.10, 1e-6);
    assert_near(anderson_darling_tail(2.4923672), 0.05, 1e-6);
    assert_near(anderson_darling_tail(3.8781250), 0.01, 1e-6);
    assert_near(anderson_darling_tail(20) / (sqrt(3) * erfc(sqrt(20))), 1, 0.03);
}
