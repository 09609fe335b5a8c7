#include "srn/lstm_analogue.h"

#include <math.h>

#include "check.h"
#include "kernel/kernels.h"

struct srn_lstm_analogue {
    srn_arena arena;
    const srn_kernels *kernels;
    srn_analogue *of_pixels, *of_units; // the first has the ADC at its output tap
    srn_continuous *nodes;
    int pixels;
    double node_gain, *node_state;

    // For words.
    int bits;
    double state_scale, *values;
    uint64_t *clipped;
};

// Code -2^(bits - 1) is black, and the last is white.
static srn_tap_settings unipolar_adc(const srn_analogue_settings *chip) {
    const srn_tap_settings *given = &chip->tap[SRN_TAP_OUTPUT];
    const double half_span = ldexp(0.5, (int)given->bits), centre = half_span / (2 * half_span - 1);
    if (given->bits == 0)
        return (srn_tap_settings){.inl = given->inl, .dnl = given->dnl};
    return (srn_tap_settings){.centre = centre,
                              .full_scale = centre / chip->headroom,
                              .bits = given->bits,
                              .inl = given->inl,
                              .dnl = given->dnl};
}

static bool check_settings(const srn_lstm_analogue_settings *settings, srn_error *error) {
    const srn_analogue_settings *chip = &settings->chip;
    const double bits = chip->tap[SRN_TAP_OUTPUT].bits;
    if (chip->tap[SRN_TAP_DRIVE].bits != 0 || chip->weight_error != 0 || chip->weight_drift != 0)
        return srn_fail(error, SRN_BAD_INPUT, "the LSTM has no DAC, weight error or weight drift");
    if (!(bits == floor(bits) && bits >= 0 && bits <= SRN_MAX_STATE_BITS))
        return srn_fail(error, SRN_BAD_INPUT, "the LSTM's ADC has %g bits; they must be whole",
                        bits);
    if (chip->spread > 0 && settings->node_time == 0)
        return srn_fail(error, SRN_BAD_INPUT, "a spread needs the bank of SR nodes");
    return srn_check_real("node_time", settings->node_time, 0, 100, error) &&
           (settings->node_time == 0 ||
            srn_check_real("node_threshold", settings->node_threshold, 1e-3, 10, error));
}

static bool make_parts(srn_lstm_analogue *self, const srn_lstm_analogue_settings *settings,
                       srn_lstm_shape shape, srn_error *error) {
    srn_analogue_settings of_pixels = settings->chip, of_units = settings->chip;
    of_pixels.tap[SRN_TAP_STATE] = of_units.tap[SRN_TAP_DRIVE] = (srn_tap_settings){0};
    of_pixels.tap[SRN_TAP_OUTPUT] = unipolar_adc(&settings->chip);
    srn_tap_settings *output = &of_units.tap[SRN_TAP_OUTPUT];
    output->bits = output->inl = output->dnl = 0;
    if (!(self->of_pixels = srn_analogue_create(shape.pixels, error)) ||
        !(self->of_units = srn_analogue_create(shape.units, error)) ||
        !srn_analogue_configure(self->of_pixels, &of_pixels, error) ||
        !srn_analogue_configure(self->of_units, &of_units, error))
        return false;
    if (settings->node_time == 0)
        return true;
    const srn_continuous_node well = {.kind = SRN_CONTINUOUS_SR, .tau = 1, .alpha = 1, .beta = 1};
    self->node_gain = 2 / sqrt(27) / settings->node_threshold;
    return (self->nodes = srn_continuous_create(&well, &settings->chip, shape.pixels,
                                                settings->node_time, 1, error));
}

srn_lstm_analogue *srn_lstm_analogue_create(const srn_lstm_analogue_settings *settings,
                                            srn_lstm_shape shape, srn_error *error) {
    if (!srn_lstm_shape_check(shape, error) || !check_settings(settings, error))
        return NULL;
    srn_lstm_analogue draft = {.kernels = srn_kernels_best(NULL), .pixels = shape.pixels};
    draft.node_state = ARENA_NEW(&draft.arena, double, shape.pixels);
    draft.values = ARENA_NEW(&draft.arena, double, shape.pixels + shape.units);
    srn_lstm_analogue *self = ARENA_NEW(&draft.arena, srn_lstm_analogue, 1);
    if (!srn_arena_check(&draft.arena, error))
        return NULL;
    *self = draft;
    if (make_parts(self, settings, shape, error))
        return self;
    srn_lstm_analogue_destroy(self);
    return NULL;
}

void srn_lstm_analogue_destroy(srn_lstm_analogue *analogue) {
    if (!analogue)
        return;
    srn_analogue_destroy(analogue->of_pixels);
    srn_analogue_destroy(analogue->of_units);
    srn_continuous_destroy(analogue->nodes);
    srn_arena_free(analogue->arena);
}

bool srn_lstm_analogue_is_active(const srn_lstm_analogue *analogue, srn_tap tap) {
    if (tap != SRN_TAP_DRIVE)
        return srn_analogue_is_active(analogue->of_units, tap);
    return analogue->nodes || srn_analogue_is_active(analogue->of_pixels, SRN_TAP_DRIVE) ||
           srn_analogue_is_active(analogue->of_pixels, SRN_TAP_OUTPUT);
}

static void pass_nodes(srn_lstm_analogue *self, int step, double *restrict values) {
    double *restrict state = self->node_state;
    const double gain = self->node_gain;
    for (int i = 0; i < self->pixels; i++) {
        state[i] = step == 0 ? -1 : state[i];
        values[i] *= gain;
    }
    srn_continuous_hold(self->nodes, values, self->node_state);
    for (int i = 0; i < self->pixels; i++)
        values[i] = (state[i] + 1) / 2;
}

void srn_lstm_analogue_apply(srn_lstm_analogue *analogue, srn_tap tap, uint32_t image, int step,
                             double *values) {
    // The gap between images ends every stage's memory.
    const uint32_t time = image * (SRN_LSTM_MAX_STEPS + 1) + (uint32_t)step;
    if (tap != SRN_TAP_DRIVE) {
        srn_analogue_apply(analogue->of_units, tap, time, values);
        return;
    }
    srn_analogue_apply(analogue->of_pixels, SRN_TAP_DRIVE, time, values);
    if (analogue->nodes)
        pass_nodes(analogue, step, values);
    srn_analogue_apply(analogue->of_pixels, SRN_TAP_OUTPUT, time, values);
}

static void visit_words(void *context, srn_lstm_stage stage, uint32_t image, int step, int count,
                        srn_word *words) {
    srn_lstm_analogue *self = context;
    const srn_tap tap = srn_lstm_tap_at(stage);
    const double unit =
        ldexp(tap == SRN_TAP_DRIVE ? SRN_SAMPLE_SPAN : self->state_scale, 1 - self->bits);
    self->kernels->words_to_reals(count, words, unit, self->values);
    srn_lstm_analogue_apply(self, tap, image, step, self->values);
    *self->clipped +=
        (uint64_t)self->kernels->reals_to_words(count, self->values, 1 / unit, self->bits, words);
}

srn_lstm_visitor srn_lstm_analogue_visitor(srn_lstm_analogue *analogue, int bits,
                                           double state_scale, uint64_t *clipped) {
    analogue->bits = bits;
    analogue->state_scale = state_scale;
    analogue->clipped = clipped;
    srn_lstm_visitor visitor = {visit_words, analogue, 0};
    for (srn_tap tap = 0; tap < SRN_TAP_COUNT; tap++)
        visitor.stages |= (unsigned)srn_lstm_analogue_is_active(analogue, tap)
                          << srn_lstm_stage_at(tap);
    return visitor;
}
