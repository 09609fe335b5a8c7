#include "srn/analogue.h"

#include <math.h>
#include <string.h>

#include "analogue/stages.h"
#include "check.h"

typedef struct {
    srn_stage stage;
    bool is_impaired;
    srn_amplifier amplifier;
    srn_flicker flicker;
    srn_shaped shaped;
    srn_converter converter;
} tap_chain;

struct srn_analogue {
    srn_arena arena;
    const srn_kernels *kernels;
    int neurons;
    srn_analogue_settings settings;
    tap_chain tap[SRN_TAP_COUNT];
    srn_weights weights;
    double *values;
    srn_probe probe;

    srn_external nodes;
    double *drive, *noisy_drive, *state; // in the nodes' units
};

srn_analogue *srn_analogue_create(int neurons, srn_error *error) {
    if (!srn_check_range("neurons", neurons, 1, SRN_MAX_NEURONS, error))
        return NULL;
    srn_arena arena = {0};
    srn_analogue *self = ARENA_NEW(&arena, srn_analogue, 1);
    int32_t *sigma = ARENA_NEW(&arena, int32_t, neurons);
    double *vector[5];
    for (size_t v = 0; v < sizeof vector / sizeof *vector; v++)
        vector[v] = ARENA_NEW(&arena, double, neurons + 2);
    if (!srn_arena_check(&arena, error))
        return NULL;
    *self = (srn_analogue){.arena = arena,
                           .kernels = srn_kernels_best(NULL),
                           .neurons = neurons,
                           .values = vector[0],
                           .drive = vector[1],
                           .noisy_drive = vector[2],
                           .state = vector[3]};
    for (srn_tap tap = 0; tap < SRN_TAP_COUNT; tap++)
        self->tap[tap].stage = (srn_stage){&self->settings,
                                           &self->settings.tap[tap],
                                           tap,
                                           neurons,
                                           self->kernels,
                                           &self->arena,
                                           sigma,
                                           vector[4]};
    return self;
}

void srn_analogue_destroy(srn_analogue *analogue) {
    if (analogue)
        srn_arena_free(analogue->arena);
}

static bool check_memory(srn_analogue *self, srn_error *error) {
    const bool exhausted = self->arena.exhausted;
    self->arena.exhausted = false;
    return !exhausted || srn_fail(error, SRN_SYSTEM_FAILED, "out of memory");
}

static bool has_wrong_weights(const srn_analogue_settings *settings) {
    return settings->weight_error > 0 || settings->weight_drift > 0;
}

static bool is_impaired(const srn_tap_settings *tap) {
    return tap->additive + tap->additive_correlated + tap->multiplicative +
               tap->multiplicative_correlated + tap->flicker + tap->shaped[0] + tap->ripple +
               tap->jitter + tap->gain + tap->offset + tap->crosstalk + tap->bandwidth + tap->slew +
               tap->clip + tap->stuck + tap->bits >
           0;
}

static bool prepare(srn_analogue *self, srn_error *error) {
    for (tap_chain *chain = self->tap; chain < self->tap + SRN_TAP_COUNT; chain++) {
        chain->is_impaired = is_impaired(chain->stage.own);
        srn_amplifier_prepare(&chain->amplifier, &chain->stage);
        srn_flicker_prepare(&chain->flicker, &chain->stage);
        srn_converter_prepare(&chain->converter, &chain->stage);
        if (!srn_shaped_prepare(&chain->shaped, &chain->stage, error))
            return false;
    }
    srn_weights_prepare(&self->weights, &self->tap[SRN_TAP_DRIVE].stage);
    self->tap[SRN_TAP_DRIVE].is_impaired |= has_wrong_weights(&self->settings);
    return check_memory(self, error);
}

bool srn_analogue_needs_weights(const srn_analogue *analogue,
                                const srn_analogue_settings *settings) {
    return has_wrong_weights(settings) && !analogue->weights.nominal;
}

bool srn_analogue_configure(srn_analogue *analogue, const srn_analogue_settings *settings,
                            srn_error *error) {
    if (!srn_analogue_check(settings, error))
        return false;
    if (srn_analogue_needs_weights(analogue, settings))
        return srn_fail(error, SRN_BAD_INPUT, "weight error and drift need the weights set first");
    const srn_analogue_settings before = analogue->settings;
    analogue->settings = *settings;
    if (prepare(analogue, error))
        return true;
    analogue->settings = before;
    prepare(analogue, NULL);
    return false;
}

bool srn_analogue_set_weights(srn_analogue *analogue, const srn_topology *topology,
                              const double *weight, srn_error *error) {
    if (analogue->weights.nominal)
        return srn_fail(error, SRN_BAD_INPUT, "the weights are set already");
    if (!srn_topology_check(topology, error) ||
        !srn_check_range("neurons", topology->neurons, analogue->neurons, analogue->neurons, error))
        return false;
    srn_weights_set(&analogue->weights, &analogue->tap[SRN_TAP_DRIVE].stage, topology, weight);
    return check_memory(analogue, error);
}

void srn_analogue_attach(srn_analogue *analogue, const srn_external *nodes) {
    analogue->nodes = *nodes;
    memset(analogue->state, 0, (size_t)analogue->neurons * sizeof(double));
}

void srn_analogue_watch(srn_analogue *analogue, const srn_probe *probe) {
    analogue->probe = *probe;
}

static bool is_watched(const srn_analogue *self, srn_tap tap) {
    return self->probe.show && self->probe.tap == tap;
}

bool srn_analogue_is_active(const srn_analogue *analogue, srn_tap tap) {
    return analogue->tap[tap].is_impaired || analogue->nodes.hold || is_watched(analogue, tap);
}

void srn_analogue_take_operands(srn_analogue *analogue, const double *operand, const double *x) {
    if (!has_wrong_weights(&analogue->settings))
        return;
    memcpy(analogue->weights.operand, operand, sizeof analogue->weights.operand);
    memcpy(analogue->weights.x, x, (size_t)analogue->neurons * sizeof *x);
}

void srn_analogue_take_operand_words(srn_analogue *analogue, const srn_word *operand,
                                     const srn_word *x) {
    if (!has_wrong_weights(&analogue->settings))
        return;
    analogue->kernels->words_to_reals(SRN_COLUMN_STATE, operand, 1, analogue->weights.operand);
    analogue->kernels->words_to_reals(analogue->neurons, x, 1, analogue->weights.x);
}

static void impair(srn_analogue *self, srn_tap tap, uint32_t step, double *values) {
    tap_chain *chain = &self->tap[tap];
    const srn_stage *stage = &chain->stage;
    if (!chain->is_impaired)
        return;
    if (tap == SRN_TAP_DRIVE && stage->own->bits > 0)
        self->kernels->through_dac(&chain->converter, self->neurons, values);
    if (tap == SRN_TAP_DRIVE)
        srn_weights_add_error(&self->weights, stage, step, values);
    srn_amplifier_pass(&chain->amplifier, stage, step, values);
    srn_noise_add(stage, step, values);
    if (stage->own->flicker > 0)
        srn_flicker_add(&chain->flicker, stage, step, values);
    if (stage->own->shaped[0] > 0)
        srn_shaped_add(&chain->shaped, stage, step, values);
    srn_amplifier_limit(&chain->amplifier, stage, values);
    if (tap != SRN_TAP_DRIVE && stage->own->bits > 0)
        self->kernels->through_adc(&chain->converter, self->neurons, values);
}

static void rescale(int count, const double *restrict from, double factor, double *restrict to) {
    for (int i = 0; i < count; i++)
        to[i] = from[i] * factor;
}

static void run_nodes(srn_analogue *self, uint32_t step) {
    const srn_external *nodes = &self->nodes;
    const double level = nodes->noise * sqrt(nodes->holds) * SIGMA_UNIT;
    int32_t *sigma = self->tap[SRN_TAP_STATE].stage.sigma;
    for (int hold = 0; hold < nodes->holds; hold++) {
        const srn_noise_address at = {self->settings.seed, SRN_STREAM_NODE, step, (uint16_t)hold};
        memcpy(self->noisy_drive, self->drive, (size_t)self->neurons * sizeof(double));
        if (level > 0) {
            self->kernels->gauss_fill(at, padded(self->neurons), sigma);
            self->kernels->add_noise(self->neurons, 0, level, sigma, self->noisy_drive);
        }
        nodes->hold(nodes->context, self->noisy_drive, self->state);
    }
}

static void work_tap(srn_analogue *self, srn_tap tap, uint32_t step, double *values) {
    if (!self->nodes.hold) {
        impair(self, tap, step, values);
        return;
    }
    const srn_tap scaled_as = tap == SRN_TAP_DRIVE ? SRN_TAP_DRIVE : SRN_TAP_STATE;
    const double per_unit = self->nodes.full_scale / self->settings.tap[scaled_as].full_scale;
    if (tap == SRN_TAP_STATE)
        run_nodes(self, step);
    if (tap != SRN_TAP_DRIVE)
        rescale(self->neurons, self->state, 1 / per_unit, values);
    impair(self, tap, step, values);
    if (tap == SRN_TAP_DRIVE)
        rescale(self->neurons, values, per_unit, self->drive);
    if (tap == SRN_TAP_STATE && self->tap[tap].is_impaired)
        rescale(self->neurons, values, per_unit, self->state);
}

static void show(const srn_analogue *self, double value) {
    const srn_tap_settings *tap = &self->settings.tap[self->probe.tap];
    self->probe.show(self->probe.context, (value - tap->centre) / tap->full_scale);
}

void srn_analogue_apply(srn_analogue *analogue, srn_tap tap, uint32_t step, double *values) {
    work_tap(analogue, tap, step, values);
    if (is_watched(analogue, tap))
        show(analogue, values[analogue->probe.neuron]);
}

int srn_analogue_apply_words(srn_analogue *analogue, srn_tap tap, uint32_t step, int bits,
                             srn_word *words) {
    if (!srn_analogue_is_active(analogue, tap))
        return 0;
    analogue->kernels->words_to_reals(analogue->neurons, words, 1, analogue->values);
    work_tap(analogue, tap, step, analogue->values);
    const int clipped =
        analogue->kernels->reals_to_words(analogue->neurons, analogue->values, 1, bits, words);
    if (is_watched(analogue, tap))
        show(analogue, (double)words[analogue->probe.neuron]);
    return clipped;
}
