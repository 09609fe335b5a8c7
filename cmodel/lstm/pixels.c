// From an image to the sums over its pixels.
#include <string.h>

#include "lstm/state.h"
#include "srn/registers.h"

static void draw_noise(const srn_kernels *kernels, const srn_stimulus *stimulus, uint32_t image,
                       int step, int pixels, int32_t *noise) {
    enum { HALF = 1 << (SRN_GAUSS_FRACTION_BITS - 1) };
    const srn_noise_address address = {stimulus->seed, SRN_STREAM_NODE, image, (uint16_t)step};
    const unsigned kind = (unsigned)stimulus->noise_kind;
    if (kind != SRN_NOISE_CONSTANT)
        (kind <= SRN_NOISE_CENTRED ? kernels->uniform_fill : kernels->gauss_fill)(address, pixels,
                                                                                  noise);
    for (int i = 0; kind == SRN_NOISE_CENTRED && i < pixels; i++)
        noise[i] -= HALF;
    for (int i = 0; kind == SRN_NOISE_CLIPPED_GAUSSIAN && i < pixels; i++)
        noise[i] &= ~(noise[i] >> 31);
    for (int i = 0; kind == SRN_NOISE_CONSTANT && i < pixels; i++)
        noise[i] = HALF;
}

void srn_stimulus_noise(const srn_stimulus *stimulus, uint32_t image, int step, int pixels,
                        int32_t *noise) {
    draw_noise(srn_kernels_best(NULL), stimulus, image, step, pixels, noise);
}

void srn_lstm_take_image(srn_lstm *self, const uint8_t *pixels, uint32_t image) {
    int32_t *restrict own = self->whole.pixel;
    for (int i = 0, count = self->network.shape.pixels; i < count; i++)
        own[i] = pixels[i];
    self->image = image;
    self->is_split = false;
    self->contrasts = 0;
    self->drawn_for = self->split_for = self->summed_for = NULL;
}

static bool has_same_noise(const srn_stimulus *stimulus, const srn_stimulus *other) {
    return other && stimulus->seed == other->seed && stimulus->noise_kind == other->noise_kind;
}

static void draw_all_noise(srn_lstm *self, const srn_stimulus *stimulus) {
    if (has_same_noise(stimulus, self->drawn_for))
        return;
    for (long step = 0; step < self->network.shape.steps; step++)
        draw_noise(self->kernels, stimulus, self->image, (int)step, self->network.shape.pixels,
                   self->whole.noise + step * self->stride);
    self->drawn_for = stimulus;
}

// Takes the group's pairs from a row of the whole image, and pads them with zeros.
static void gather(const pixel_group *group, const int32_t *whole, int32_t *own) {
    const long pairs = group->pairs;
    const uint16_t *pair = group->pair;
    for (long k = 0; k < pairs; k++)
        memcpy(own + 2 * k, whole + 2L * pair[k], 2 * sizeof *own);
    memset(own + 2 * pairs, 0, (size_t)(padded_pixels(2 * group->pairs) - 2 * pairs) * sizeof *own);
}

static void split_pixels(srn_lstm *self) {
    const int32_t *pixel = self->whole.pixel;
    int lit = 0, black = 0;
    for (long pair = 0; pair < self->whole.pairs; pair++) {
        const bool is_lit = (pixel[2 * pair] | pixel[2 * pair + 1]) != 0;
        self->lit.pair[lit] = self->black.pair[black] = (uint16_t)pair;
        lit += is_lit;
        black += !is_lit;
    }
    self->lit.pairs = lit;
    self->black.pairs = black;
    gather(&self->lit, pixel, self->lit.pixel);
    self->is_split = true;
}

static void split_noise(srn_lstm *self, const srn_stimulus *stimulus) {
    if (has_same_noise(stimulus, self->split_for))
        return;
    for (long row = 0; row < (long)self->network.shape.steps * self->stride; row += self->stride) {
        gather(&self->lit, self->whole.noise + row, self->lit.noise + row);
        gather(&self->black, self->whole.noise + row, self->black.noise + row);
    }
    self->split_for = stimulus;
}

// Returns the number that clipped.
static int make_samples(srn_lstm *self, const srn_stimulus *stimulus, const pixel_group *group,
                        int step, int16_t *x) {
    return self->kernels->lstm_samples(
        &self->network, group == &self->black ? 0 : stimulus->contrast, stimulus->level[step],
        padded_pixels(2 * group->pairs), group->pixel, group->noise + (long)step * self->stride, x);
}

static int clip_samples(srn_lstm *self, const srn_stimulus *stimulus, const pixel_group *group,
                        int16_t *x) {
    return self->kernels->lstm_pixels(&self->network, stimulus->gain,
                                      padded_pixels(2 * group->pairs), x);
}

// `start` is NULL for zeros.
static void sum_group(srn_lstm *self, const srn_stimulus *stimulus, const pixel_group *group,
                      int steps, const group_sums *start, group_sums *result) {
    srn_operands given = {group->pairs, group->pair, steps, self->stride, self->x, 0};
    result->clipped = start ? start->clipped : 0;
    for (int step = 0; step < steps; step++) {
        int16_t *x = self->x + (long)step * self->stride;
        result->clipped += make_samples(self, stimulus, group, step, x);
        const int largest = clip_samples(self, stimulus, group, x);
        given.largest = largest > given.largest ? largest : given.largest;
    }
    result->largest = given.largest;
    self->kernels->layer_sums(&self->drive, &given, start ? start->sums : self->drive.bias,
                              start ? self->drive.columns : 0, result->sums);
}

enum { UNITY = 1 << SRN_LSTM_GAIN_FRACTION_BITS };

static const group_sums *sums_of_contrast(srn_lstm *self, int contrast) {
    int place = 0;
    while (place < self->contrasts && self->contrast[place] != contrast)
        place++;
    if (place == self->contrasts) {
        self->contrasts += place < KEPT_CONTRASTS;
        self->contrast[place = self->contrasts - 1] = contrast;
        sum_group(self, &(srn_stimulus){.contrast = contrast, .gain = UNITY}, &self->lit, 1, NULL,
                  &self->of_contrast[place]);
    }
    return &self->of_contrast[place];
}

static bool has_same_black(const srn_stimulus *stimulus, const srn_stimulus *other) {
    return has_same_noise(stimulus, other) && stimulus->gain == other->gain &&
           memcmp(stimulus->level, other->level, sizeof other->level) == 0;
}

// The sums that do not vary with the step, if the test's can be had as two parts; else NULL.
static const group_sums *sum_apart(srn_lstm *self, const srn_stimulus *stimulus, int rows) {
    const int white = 1 << (self->network.bits - SRN_SAMPLE_INTEGER_BITS);
    if (stimulus->gain != UNITY || stimulus->noise_kind == SRN_NOISE_CENTRED ||
        stimulus->noise_kind == SRN_NOISE_GAUSSIAN)
        return NULL;
    const group_sums *of_pixels = sums_of_contrast(self, stimulus->contrast);
    if (!self->has_noise_sums) {
        srn_stimulus noise_alone = *stimulus;
        noise_alone.contrast = 0;
        sum_group(self, &noise_alone, &self->lit, rows, &self->of_black, &self->of_noise);
        self->has_noise_sums = true;
    }
    return of_pixels->largest + self->of_noise.largest < white ? of_pixels : NULL;
}

static const group_sums *sum_shared(srn_lstm *self, const srn_stimulus *stimulus, int rows,
                                    const srn_word **steady) {
    split_noise(self, stimulus);
    if (!has_same_black(stimulus, self->summed_for)) {
        sum_group(self, stimulus, &self->black, rows, NULL, &self->of_black);
        self->summed_for = stimulus;
        self->has_noise_sums = false;
    }
    const group_sums *of_pixels = sum_apart(self, stimulus, rows);
    if (of_pixels)
        *steady = of_pixels->sums;
    else
        sum_group(self, stimulus, &self->lit, rows, &self->of_black, &self->of_test);
    return of_pixels ? &self->of_noise : &self->of_test;
}

void srn_lstm_sum_steps(srn_lstm *self, srn_lstm_test *test, bool is_alone, srn_word *sums) {
    const srn_stimulus *stimulus = test->stimulus;
    const int steps = self->network.shape.steps;
    bool has_noise = false, is_still = true;
    for (int step = 0; step < steps; step++) {
        has_noise |= stimulus->level[step] > 0;
        is_still &= stimulus->level[step] == stimulus->level[0];
    }
    is_still &= !has_noise || stimulus->noise_kind == SRN_NOISE_CONSTANT;
    const int rows = is_still ? 1 : steps;
    if (has_noise)
        draw_all_noise(self, stimulus);
    if (!self->is_split && !(is_alone && has_noise))
        split_pixels(self);
    const srn_word *steady = self->drive.bias;
    const group_sums *varying = &self->of_test;
    if (has_noise && !is_alone)
        varying = sum_shared(self, stimulus, rows, &steady);
    else
        sum_group(self, stimulus, has_noise ? &self->whole : &self->lit, rows, NULL,
                  &self->of_test);
    test->clipped.drive += (uint64_t)varying->clipped; // a still image is below 3, and cannot clip
    self->kernels->lstm_add_rows(steps, self->drive.columns, varying->sums,
                                 is_still ? 0 : self->drive.columns, steady, sums);
}

static void visit_pixels(srn_lstm *self, const srn_lstm_test *test, srn_lstm_stage stage,
                         int step) {
    const int pixels = self->network.shape.pixels;
    srn_word *restrict words = self->words;
    const int16_t *restrict x = self->x;
    if (!visits(test, stage))
        return;
    for (int i = 0; i < pixels; i++)
        words[i] = x[i];
    visit(self, test, stage, step, pixels, self->words);
}

void srn_lstm_sum_step(srn_lstm *self, srn_lstm_test *test, int step, srn_word *sums) {
    const int pixels = self->network.shape.pixels;
    const pixel_group *whole = &self->whole;
    if (test->stimulus->level[step] > 0 || visits(test, SRN_LSTM_NOISE))
        draw_all_noise(self, test->stimulus);
    for (int i = 0; visits(test, SRN_LSTM_NOISE) && i < pixels; i++)
        self->words[i] = whole->noise[step * self->stride + i];
    visit(self, test, SRN_LSTM_NOISE, step, pixels, self->words);

    test->clipped.drive += (uint64_t)make_samples(self, test->stimulus, whole, step, self->x);
    visit_pixels(self, test, SRN_LSTM_SAMPLES, step);
    if (visits(test, SRN_LSTM_SAMPLES))
        self->kernels->lstm_narrow(pixels, self->words, self->x);
    const srn_operands given = {whole->pairs,
                                whole->pair,
                                1,
                                0,
                                self->x,
                                clip_samples(self, test->stimulus, whole, self->x)};
    visit_pixels(self, test, SRN_LSTM_PIXELS, step);
    self->kernels->layer_sums(&self->drive, &given, self->drive.bias, 0, sums);
}
