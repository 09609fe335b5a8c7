#include "srn/analogue.h"

#include <math.h>

#include "check.h"
#include "kernel/kernels.h"

struct srn_analogue {
    srn_arena arena;
    const srn_kernels *kernels;
    int neurons;
    srn_analogue_settings settings;
    int32_t *sigma;
    double *values;
};

// Each source on each tap has a stream of its own, so switching one on leaves the others as they
// were.
typedef enum {
    ADDITIVE,
    ADDITIVE_CORRELATED,
    MULTIPLICATIVE,
    MULTIPLICATIVE_CORRELATED,
} noise_source;
enum { STREAMS_PER_TAP = 0x100 };

static const double SIGMA_UNIT = 1.0 / (1 << SRN_GAUSS_FRACTION_BITS);

srn_analogue *srn_analogue_create(int neurons, srn_error *error) {
    if (!srn_check_range("neurons", neurons, 1, SRN_MAX_NEURONS, error))
        return NULL;
    srn_arena arena = {0};
    srn_analogue *analogue = ARENA_NEW(&arena, srn_analogue, 1);
    int32_t *sigma = ARENA_NEW(&arena, int32_t, neurons);
    double *values = ARENA_NEW(&arena, double, neurons);
    if (!srn_arena_check(&arena, error))
        return NULL;
    *analogue = (srn_analogue){arena, srn_kernels_best(NULL), neurons, {0}, sigma, values};
    return analogue;
}

void srn_analogue_destroy(srn_analogue *analogue) {
    if (analogue)
        srn_arena_free(analogue->arena);
}

static bool check_level(const char *name, double level, srn_error *error) {
    if (isfinite(level) && level >= 0)
        return true;
    return srn_fail(error, SRN_BAD_INPUT, "%s is %g; it must be finite and at least 0", name,
                    level);
}

bool srn_analogue_configure(srn_analogue *analogue, const srn_analogue_settings *settings,
                            srn_error *error) {
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++) {
        const srn_tap_noise *noise = &settings->tap[tap];
        if (!check_level("full_scale", noise->full_scale, error) ||
            !check_level("additive", noise->additive, error) ||
            !check_level("additive_correlated", noise->additive_correlated, error) ||
            !check_level("multiplicative", noise->multiplicative, error) ||
            !check_level("multiplicative_correlated", noise->multiplicative_correlated, error))
            return false;
    }
    analogue->settings = *settings;
    return true;
}

static bool multiplies(const srn_tap_noise *noise) {
    return noise->multiplicative > 0 || noise->multiplicative_correlated > 0;
}

static bool adds(const srn_tap_noise *noise) {
    return noise->additive > 0 || noise->additive_correlated > 0;
}

bool srn_analogue_is_active(const srn_analogue *analogue, srn_tap tap) {
    return multiplies(&analogue->settings.tap[tap]) || adds(&analogue->settings.tap[tap]);
}

static srn_noise_address address_of(const srn_analogue *analogue, srn_tap tap, noise_source source,
                                    uint32_t step) {
    uint32_t stream = SRN_STREAM_ANALOGUE + STREAMS_PER_TAP * (uint32_t)tap + source;
    return (srn_noise_address){.seed = analogue->settings.seed, .stream = stream, .step = step};
}

static double shared_sample(srn_noise_address address, double level) {
    return level > 0 ? level * SIGMA_UNIT * srn_gauss_from_bits(srn_noise_bits(address, 0)) : 0;
}

// At level 0 the old samples stay, and are multiplied by it.
static const int32_t *own_samples(srn_analogue *analogue, srn_noise_address address, double level) {
    if (level > 0)
        analogue->kernels->gauss_fill(address, padded(analogue->neurons), analogue->sigma);
    return analogue->sigma;
}

void srn_analogue_apply(srn_analogue *analogue, srn_tap tap, uint32_t step, double *values) {
    const srn_tap_noise *noise = &analogue->settings.tap[tap];
    if (multiplies(noise)) {
        double level = noise->multiplicative;
        double shared = shared_sample(address_of(analogue, tap, MULTIPLICATIVE_CORRELATED, step),
                                      noise->multiplicative_correlated);
        const int32_t *sigma =
            own_samples(analogue, address_of(analogue, tap, MULTIPLICATIVE, step), level);
        analogue->kernels->scale_by_noise(analogue->neurons, 1 + shared, level * SIGMA_UNIT, sigma,
                                          values);
    }
    if (adds(noise)) {
        double level = noise->additive * noise->full_scale;
        double shared = shared_sample(address_of(analogue, tap, ADDITIVE_CORRELATED, step),
                                      noise->additive_correlated * noise->full_scale);
        const int32_t *sigma =
            own_samples(analogue, address_of(analogue, tap, ADDITIVE, step), level);
        analogue->kernels->add_noise(analogue->neurons, shared, level * SIGMA_UNIT, sigma, values);
    }
}

int srn_analogue_apply_words(srn_analogue *analogue, srn_tap tap, uint32_t step, int bits,
                             srn_word *words) {
    if (!srn_analogue_is_active(analogue, tap))
        return 0;
    analogue->kernels->words_to_reals(analogue->neurons, words, 1, analogue->values);
    srn_analogue_apply(analogue, tap, step, analogue->values);
    return analogue->kernels->reals_to_words(analogue->neurons, analogue->values, 1, bits, words);
}
