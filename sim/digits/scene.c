#include "digits/scene.h"

#include <math.h>

#include "analogue/impairments.h"
#include "experiment/experiment.h"
#include "experiment/on_rtl.h"
#include "settings/table.h"
#include "vectorised.h"

enum { PAPER_STEPS = 5 };

// A constant noise word is 1/2, and the clipped Gaussian's mean is 1 / sqrt(2 pi).
static const struct {
    int noise;
    double factor;
} KINDS[] = {[KIND_UNIFORM] = {SRN_NOISE_UNIFORM, 1},
             [KIND_GAUSSIAN] = {SRN_NOISE_CLIPPED_GAUSSIAN, 1},
             [KIND_OFFSET] = {SRN_NOISE_CONSTANT, 1},
             [KIND_GAUSSIAN_OFFSET] = {SRN_NOISE_CONSTANT, M_2_SQRTPI / M_SQRT2},
             [KIND_ZERO_MEAN] = {SRN_NOISE_CENTRED, 1},
             [KIND_GAUSSIAN_ZERO_MEAN] = {SRN_NOISE_GAUSSIAN, 1},
             [KIND_GAIN] = {SRN_NOISE_CONSTANT, 0}};

int steps_of(const settings *all, const lstm_model *model) {
    return all->lstm.steps != AUTO ? all->lstm.steps : model ? model->shape.steps : PAPER_STEPS;
}

static bool check_saved_model(const settings *all, srn_error *error) {
    const char *first = (const char *)&all->lstm.units, *end = (const char *)(&all->lstm + 1);
    for (const setting *row = SETTINGS; all->lstm.model && row < SETTINGS + SETTING_COUNT; row++) {
        const char *field = (const char *)all + row->offset;
        if (field >= first && field < end && all->given[row - SETTINGS])
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s is a setting of training, so it does not apply to a saved model",
                            row->key);
    }
    return true;
}

// A pixel's full scale is an eighth of its word's, and a state's about a third.
static bool check_levels_are_held(const settings *all, srn_error *error) {
    const int bits = all->lstm.width;
    const double level = all->digits.level * KINDS[all->digits.kind].factor;
    const bool is_gaussian =
        all->digits.kind == KIND_GAUSSIAN || all->digits.kind == KIND_GAUSSIAN_ZERO_MEAN;
    // Uniform noise reaches half of its width from its mean, and half an LSB shows nothing.
    const double least = ldexp(is_gaussian ? 0.25 : 1, SRN_SAMPLE_INTEGER_BITS - bits);
    if (level > 0 && level <= fmax(least, ldexp(0.5, -SRN_GAUSS_FRACTION_BITS)))
        return srn_fail(error, SRN_BAD_INPUT,
                        "digits.level = %g would round to nothing at a width of %d bits, where a "
                        "pixel's LSB is %g; it needs more bits, or the float engine",
                        all->digits.level, bits, ldexp(1, SRN_SAMPLE_INTEGER_BITS - bits));
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++) {
        const double own = impairment_level(all, which);
        if (own == 0 || IMPAIRMENTS[which].owner != OF_THE_RUN || which == JITTER)
            continue;
        g_autofree char *name = g_strdup_printf("analogue.%s = %g", IMPAIRMENT_NAMES[which], own);
        if (!srn_check_noise_is_held(name, own / (impairment_tap(which) == SRN_TAP_DRIVE ? 8 : 3),
                                     bits, error))
            return false;
    }
    return true;
}

bool has_circuit(const settings *all) {
    return uses_analogue_block(all) || all->digits.front == FRONT_SR;
}

bool digits_check(const settings *all, srn_error *error) {
    if (all->rtl.taps == TAPS_CLOSED && has_circuit(all))
        return srn_fail(error, SRN_BAD_INPUT,
                        "rtl.taps is closed; with an analogue circuit it must be open or auto");
    g_autoptr(lstm_model) least = model_new((srn_lstm_shape){1, 1, 1, 1}, false);
    g_auto(scene) trial = {0};
    return check_seeds(all, error) && check_saved_model(all, error) &&
           impairments_check(all, error) && on_rtl_check(all, error) &&
           on_rtl_check_engine(all, error) &&
           (all->engine == ENGINE_FLOAT || check_levels_are_held(all, error)) &&
           scene_open(&trial, all, least, 0, false, error);
}

static int word_of(double value, int fraction_bits) {
    return (int)lrint(ldexp(value, fraction_bits));
}

// Each tap's values run from 0 to their peak.
static srn_lstm_analogue_settings circuit_of(const settings *all, const lstm_model *model,
                                             uint32_t seed, bool in_training) {
    srn_lstm_analogue_settings own = {impairments_of(all),
                                      all->digits.front == FRONT_SR ? all->digits.node_time : 0,
                                      all->digits.node_threshold};
    const double peaks[] = {1, model->peak[PEAK_CELL], model->peak[PEAK_OUTPUT]};
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        own.chip.tap[tap].centre = own.chip.tap[tap].full_scale = fmax(peaks[tap] / 2, 1e-12);
    own.chip.seed = seed_or(all->analogue.run_seed, seed) | (in_training ? FIRST_TUNING_SEED : 0);
    own.chip.chip_seed = seed_or(all->analogue.chip_seed, seed);
    return own;
}

bool scene_open(scene *self, const settings *all, const lstm_model *model, uint32_t seed,
                bool in_training, srn_error *error) {
    const digits_settings *own = &all->digits;
    const srn_lstm_analogue_settings circuit = circuit_of(all, model, seed, in_training);
    const int steps = self->steps = steps_of(all, model);
    self->contrast = own->contrast;
    self->has_gain = own->kind == KIND_GAIN;
    self->noise = g_new0(int32_t, model->shape.pixels);
    self->values = g_new(double, model->shape.pixels);
    self->words = (srn_stimulus){
        .seed = circuit.chip.seed,
        .contrast = word_of(own->contrast / UINT8_MAX, SRN_LSTM_CONTRAST_FRACTION_BITS),
        .gain = word_of(self->has_gain ? 1 / own->contrast : 1, SRN_LSTM_GAIN_FRACTION_BITS),
        .noise_kind = KINDS[own->kind].noise};
    for (int step = 0; step < steps; step++) {
        const int strides[] = {steps, step + 1, steps - step};
        self->level[step] = own->level * KINDS[own->kind].factor * strides[own->schedule] / steps;
        self->words.level[step] = word_of(self->level[step], SRN_GAUSS_FRACTION_BITS);
    }
    return srn_stimulus_check(&self->words, error) &&
           (!has_circuit(all) ||
            (self->circuit = srn_lstm_analogue_create(&circuit, model->shape, error)));
}

void scene_clear(scene *self) {
    srn_lstm_analogue_destroy(self->circuit);
    g_free(self->noise);
    g_free(self->values);
}

static bool impairs_pixels(const scene *self) {
    return self->circuit && srn_lstm_analogue_is_active(self->circuit, SRN_TAP_DRIVE);
}

bool scene_is_still(const scene *self) {
    return !impairs_pixels(self) && self->level[0] == self->level[self->steps - 1] &&
           (self->level[0] == 0 || self->words.noise_kind == SRN_NOISE_CONSTANT);
}

VECTORISED static void mix(int count, double contrast, const uint8_t *restrict pixels, double level,
                           const int32_t *restrict noise, double *restrict values) {
    for (int i = 0; i < count; i++)
        values[i] = contrast * pixels[i] + level * noise[i];
}

VECTORISED static void clip(int count, float gain, const double *restrict values,
                            float *restrict x) {
    for (int i = 0; i < count; i++) {
        const float amplified = gain * (float)values[i], positive = amplified > 0 ? amplified : 0;
        x[i] = positive < 1 ? positive : 1;
    }
}

void scene_show(scene *self, const uint8_t *pixels, uint32_t number, double contrast,
                propagation *batch, int place) {
    const int count = batch->model->shape.pixels;
    for (int step = 0; step < (batch->is_still ? 1 : self->steps); step++) {
        if (self->level[step] > 0)
            srn_stimulus_noise(&self->words, number, step, count, self->noise);
        mix(count, contrast / UINT8_MAX, pixels, ldexp(self->level[step], -SRN_GAUSS_FRACTION_BITS),
            self->noise, self->values);
        if (impairs_pixels(self))
            srn_lstm_analogue_apply(self->circuit, SRN_TAP_DRIVE, number, step, self->values);
        clip(count, self->has_gain ? (float)(1 / contrast) : 1, self->values,
             batch->x + ((long)step * batch->count + place) * count);
    }
}
