#include "noise/verdict.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

enum { ONE = 1 << SRN_GAUSS_FRACTION_BITS, ZERO = NOISE_CODES / 2 };

static void add_test(noise_verdict *self, const char *name, double measured, double expected,
                     double chance) {
    noise_test *test = &self->test[self->count++];
    *test = (noise_test){.measured = measured, .expected = expected, .chance = chance};
    g_strlcpy(test->name, name, sizeof test->name);
}

static void add_normal_test(noise_verdict *self, const char *name, double measured, double expected,
                            double deviation) {
    add_test(self, name, measured, expected,
             erfc(fabs(measured - expected) / (G_SQRT2 * deviation)));
}

// Wilson and Hilferty's cube root is ample where the chance could decide anything, and unlike a
// series it cannot fail on a wild statistic.
static double gamma_tail(double value, double shape) {
    const double variance = 1 / (9 * shape);
    if (shape < 1000 && value < 10 * shape + 1000)
        return gsl_cdf_gamma_Q(value, shape, 1);
    return gsl_cdf_ugaussian_Q((cbrt(value / shape) - 1 + variance) / sqrt(variance));
}

static double both_tails(double below, double above) {
    return fmin(1, 2 * fmin(below, above));
}

// The mean of the Hermite polynomial of degree k has the variance k! / n, and they are independent.
static void test_moments(noise_verdict *self, const noise_tally *tally) {
    const double n = (double)tally->samples;
    double moment[5] = {0};
    for (int code = 0; code < NOISE_CODES; code++) {
        const double value = (double)(code - ZERO) / ONE;
        double term = (double)tally->histogram[code] / n;
        self->farthest = term > 0 ? fmax(self->farthest, fabs(value)) : self->farthest;
        for (int k = 1; k <= 4; k++)
            moment[k] += term *= value;
    }
    add_normal_test(self, "mean", moment[1], 0, sqrt(1 / n));
    add_normal_test(self, "variance", moment[2], 1, sqrt(2 / n));
    add_normal_test(self, "skewness", moment[3] - 3 * moment[1], 0, sqrt(6 / n));
    add_normal_test(self, "excess kurtosis", moment[4] - 6 * moment[2] + 3, 0, sqrt(24 / n));
}

// Of a sample whose word is this one or above.
static double chance_from(int code) {
    return gsl_cdf_ugaussian_Q((code - ZERO - 0.5) / ONE);
}

static double count_between(const noise_tally *tally, int first, int end) {
    uint64_t count = 0;
    for (int code = first; code < end; code++)
        count += tally->histogram[code];
    return (double)count;
}

// Bins are an eighth of a deviation wide. The outermost two take the tails.
static void test_bins(noise_verdict *self, const noise_tally *tally) {
    enum { WIDTH = ONE / 8, LEAST_EXPECTED = 20 };
    const double n = (double)tally->samples;
    int reach = WIDTH, bins = 0;
    while (n * (chance_from(ZERO + reach) - chance_from(ZERO + reach + WIDTH)) >= LEAST_EXPECTED)
        reach += WIDTH;
    double statistic = 0;
    for (int first = 0, end = ZERO - reach; first < NOISE_CODES; bins++) {
        const double expected = n * (chance_from(first) - chance_from(end));
        statistic += pow(count_between(tally, first, end) - expected, 2) / expected;
        first = end;
        end = end < ZERO + reach ? end + WIDTH : NOISE_CODES;
    }
    const double above = gamma_tail(statistic / 2, (bins - 1) / 2.0);
    add_test(self, "chi-square", statistic, bins - 1, both_tails(1 - above, above));
}

// The statistic is the sum of independent chi-squares over j (j + 1). Smirnov's formula gives its
// tail as an alternating sum of integrals between pairs of those j (j + 1), where the product of
// all 1 - u / (j (j + 1)) is -cos(pi sqrt(1/4 + u)) / (pi u).
double anderson_darling_tail(double statistic) {
    enum { NODES = 256, TERMS = 24 };
    double sum = 0;
    for (int k = 1; k <= TERMS; k++) {
        const double low = (2.0 * k - 1) * 2 * k, high = 2.0 * k * (2 * k + 1);
        for (int node = 0; node < NODES; node++) {
            const double angle = G_PI * (node + 0.5) / NODES;
            const double u = (high + low) / 2 - (high - low) / 2 * cos(angle);
            const double product = cos(G_PI * sqrt(0.25 + u)) / (G_PI * u);
            sum += (k % 2 ? 1 : -1) * exp(-u * statistic / 2) / (u * sqrt(product)) * (high - low) /
                   2 * sin(angle) / NODES;
        }
    }
    return statistic < 0.02 ? 1 : fmin(sum, 1);
}

// n times the integral of (seen - F)^2 / (F (1 - F)) over F, with F taken between the words. Each
// half is summed from its own tail, where its chances are exact.
static void test_anderson_darling(noise_verdict *self, const noise_tally *tally) {
    const double n = (double)tally->samples;
    double statistic = 0;
    for (int side = -1; side <= 1; side += 2) {
        double beyond = 0;
        for (int size = ZERO - 1; size > 0; size--) {
            beyond += (double)tally->histogram[ZERO + side * size];
            const double chance = chance_from(ZERO + size);
            const double width = (chance_from(ZERO + size - 1) - chance_from(ZERO + size + 1)) / 2;
            statistic += n * pow(beyond / n - chance, 2) * width / (chance * (1 - chance));
        }
    }
    add_test(self, "Anderson-Darling", statistic, 1, anderson_darling_tail(statistic));
}

// Each count is Poisson's.
static void test_tails(noise_verdict *self, const noise_tally *tally) {
    for (int region = 3; region <= 6; region++) {
        const int first = region * ONE, end = region < 6 ? first + ONE : ZERO;
        const double expected =
            2 * (double)tally->samples * (chance_from(ZERO + first) - chance_from(ZERO + end));
        const double seen = count_between(tally, ZERO + first, ZERO + end) +
                            count_between(tally, region < 6 ? ZERO - end + 1 : 0, ZERO - first + 1);
        g_autofree char *name = region < 6
                                    ? g_strdup_printf("tail, %d to %d sigma", region, region + 1)
                                    : g_strdup("tail, past 6 sigma");
        const double at_least = seen < 1                      ? 1
                                : seen < 1000 && expected < 1 ? gsl_cdf_gamma_P(expected, seen, 1)
                                                              : 1 - gamma_tail(expected, seen);
        add_test(self, name, seen, expected, both_tails(gamma_tail(expected, seen + 1), at_least));
    }
}

// Flatness is the geometric over the plain mean of the bins. Its log is Bartlett's statistic for
// equal variances. A narrow line hides from that, so the highest bin is tested too.
static void test_spectrum(noise_verdict *self, const noise_tally *tally) {
    const int bins = NOISE_SEGMENT / 2 - 1;
    const double segments = (double)welch_segments(tally->spectrum);
    if (segments < 2)
        return;
    double mean = 0, mean_log = 0, highest = 0;
    for (int bin = 1; bin <= bins; bin++) {
        const double density = welch_density(tally->spectrum, bin) + 1e-100;
        mean += density / bins;
        mean_log += log(density) / bins;
        highest = fmax(highest, density);
    }
    const double per_log = segments * bins / (1 + (bins + 1) / (6 * segments * bins));
    const double unevenness = fmax(log(mean) - mean_log, 0), shape = (bins - 1) / 2.0;
    add_test(self, "spectral flatness", exp(-unevenness), exp(-shape / per_log),
             gamma_tail(unevenness * per_log, shape));
    add_test(self, "highest spectral bin", highest / mean, 1 + 3 / sqrt(segments),
             fmin(1, bins * gamma_tail(segments * highest / mean, segments)));
}

static void test_pairs(noise_verdict *self, const noise_tally *tally) {
    static const char *const names[PAIR_COUNT] = {[PAIR_RISING] = "next neuron, next step",
                                                  [PAIR_FALLING] = "previous neuron, next step",
                                                  [PAIR_STEP_SIZES] = "squares, steps 1 apart",
                                                  [PAIR_NEURON_SIZES] = "squares, neurons 1 apart",
                                                  [PAIR_STREAMS] = "streams",
                                                  [PAIR_SEEDS] = "seeds",
                                                  [PAIR_SUBSTEPS] = "substeps"};
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        const double count = tally->pair[pair].count;
        g_autofree char *lag = g_strdup_printf(
            "%s %d apart", pair < PAIR_NEURONS ? "steps" : "neurons", pair % NEAREST_LAGS + 1);
        if (count > 0)
            add_normal_test(self, names[pair] ? names[pair] : lag, tally->pair[pair].sum / count, 0,
                            1 / sqrt(count));
    }
}

noise_verdict verdict_of(const noise_tally *tally) {
    noise_verdict self = {.samples = tally->samples};
    test_moments(&self, tally);
    test_bins(&self, tally);
    test_anderson_darling(&self, tally);
    test_tails(&self, tally);
    test_spectrum(&self, tally);
    test_pairs(&self, tally);
    self.least_chance = FALSE_ALARMS / self.count;
    for (int t = 0; t < self.count; t++)
        self.failed += !(self.test[t].chance >= self.least_chance);
    return self;
}
