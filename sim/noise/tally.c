#include "noise/tally.h"

#include <cblas.h>

static const double UNIT = 1.0 / (1 << SRN_GAUSS_FRACTION_BITS);

noise_tally *tally_create(void) {
    noise_tally *self = g_new0(noise_tally, 1);
    self->histogram = g_new0(uint64_t, NOISE_CODES);
    self->spectrum = welch_create(NOISE_SEGMENT, WELCH_PLAIN);
    self->scratch = g_array_new(FALSE, FALSE, sizeof(double));
    return self;
}

void tally_free(noise_tally *self) {
    g_free(self->histogram);
    welch_free(self->spectrum);
    g_array_unref(self->scratch);
    g_free(self);
}

static void add_products(noise_tally *self, int pair, long count, const double *values,
                         const double *others) {
    if (count <= 0)
        return;
    self->pair[pair].sum += cblas_ddot((int)count, values, 1, others, 1);
    self->pair[pair].count += (double)count;
}

// Each neuron's steps are put side by side, and each is paired while it is in the nearest cache.
void tally_add(noise_tally *self, int steps, int neurons, const int32_t *words) {
    enum { GROUP = 16 };
    const long count = (long)steps * neurons, row = steps + 8; // rows on different cache sets
    double *values =
        (double *)(void *)g_array_set_size(self->scratch, (guint)((neurons + 2) * row))->data;
    for (long i = 0; i < count; i++)
        self->histogram[words[i] + NOISE_CODES / 2]++;
    for (int first = 0; first < neurons; first += GROUP)
        for (long step = 0; step < steps; step++)
            for (int i = first; i < MIN(first + GROUP, neurons); i++)
                values[i * row + step] = words[step * neurons + i] * UNIT;
    for (int i = 0; i < neurons; i++) {
        const double *own = values + i * row;
        double *size = values + (neurons + i % 2) * row;
        for (int step = 0; step < steps; step++)
            size[step] = (own[step] * own[step] - 1) * (G_SQRT2 / 2);
        welch_add(self->spectrum, own, steps, 1, 0);
        for (int lag = 1; lag <= NEAREST_LAGS; lag++) {
            add_products(self, PAIR_STEPS + lag - 1, steps - lag, own, own + lag);
            if (i >= lag)
                add_products(self, PAIR_NEURONS + lag - 1, steps, own, own - lag * row);
        }
        add_products(self, PAIR_STEP_SIZES, steps - 1, size, size + 1);
        if (i == 0)
            continue;
        add_products(self, PAIR_RISING, steps - 1, own + 1, own - row);
        add_products(self, PAIR_FALLING, steps - 1, own, own - row + 1);
        add_products(self, PAIR_NEURON_SIZES, steps, size, values + (neurons + 1 - i % 2) * row);
    }
    self->samples += (uint64_t)count;
}

void tally_add_pairs(noise_tally *self, noise_pair pair, long count, const int32_t *words,
                     const int32_t *others) {
    int64_t sum = 0;
    for (long i = 0; i < count; i++)
        sum += (int64_t)words[i] * others[i];
    self->pair[pair].sum += (double)sum * UNIT * UNIT;
    self->pair[pair].count += (double)count;
}

void tally_merge(noise_tally *self, const noise_tally *more) {
    self->samples += more->samples;
    for (int code = 0; code < NOISE_CODES; code++)
        self->histogram[code] += more->histogram[code];
    for (int pair = 0; pair < PAIR_COUNT; pair++) {
        self->pair[pair].sum += more->pair[pair].sum;
        self->pair[pair].count += more->pair[pair].count;
    }
    welch_merge(self->spectrum, more->spectrum);
}
