#include "digits/training.h"

#include <math.h>

#include "analogue/impairments.h"
#include "data/random.h"
#include "settings/arguments.h"
#include "vectorised.h"

enum { SURVEYED_IMAGES = 4096 };

// Keras's constants.
static const double MEAN_DECAY = 0.9, SQUARE_DECAY = 0.999;
static const float EPSILON = 1e-7F;

// A pixel that is seldom lit would let its averages decay into slow denormal numbers.
static inline float flushed(float value) {
    return fabsf(value) > 1e-30F ? value : 0;
}

VECTORISED static void move_weights(const adam *self, float rate, const float *restrict gradient,
                                    float *restrict weight) {
    const float clip = (float)self->clip;
    float *restrict mean = self->mean, *restrict square = self->square;
#pragma omp simd
    for (long w = 0; w < self->count; w++) {
        const float above = gradient[w] < -clip ? -clip : gradient[w];
        const float slope = above > clip ? clip : above;
        mean[w] = flushed(mean[w] + (float)(1 - MEAN_DECAY) * (slope - mean[w]));
        square[w] = flushed(square[w] + (float)(1 - SQUARE_DECAY) * (slope * slope - square[w]));
        weight[w] -= rate * mean[w] / (sqrtf(square[w]) + EPSILON);
    }
}

void adam_step(adam *self, const float *gradient, float *weight) {
    self->steps++;
    const double unbiased =
        sqrt(1 - pow(SQUARE_DECAY, self->steps)) / (1 - pow(MEAN_DECAY, self->steps));
    move_weights(self, (float)(self->rate * unbiased), gradient, weight);
}

// The settings with all that training does not see at its default.
static settings as_in_training(const settings *all) {
    settings own = settings_default();
    own.data = all->data;
    own.lstm = all->lstm;
    own.lstm.width = settings_initial()->lstm.width;
    if (all->lstm.training == TRAINING_CLEAN) {
        own.lstm.least_contrast = settings_initial()->lstm.least_contrast;
        return own;
    }
    own.digits = all->digits;
    settings_forget(&own, &own.digits.contrast);
    settings_forget(&own, &own.digits.images);
    if (own.digits.level == 0)
        settings_forget(&own, &own.digits.schedule);
    own.analogue = all->analogue;
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++)
        if (impairment_tap(which) != SRN_TAP_DRIVE && converter_of(which) != ADC_BITS &&
            which != SPREAD)
            settings_forget(&own, &own.analogue.level[which]);
    return own;
}

char *training_text(const settings *all) {
    const settings own = as_in_training(all);
    return g_strchug(arguments_text(FOR_DIGITS, &own));
}

typedef struct {
    const lstm_settings *asked;
    image_list images;
    scene view;
    propagation batch;
    int *order;
    uint8_t *labels;
    random_source shuffling, contrasts;
    uint32_t shown;
} lesson;

static void lesson_clear(lesson *self) {
    scene_clear(&self->view);
    propagation_clear(&self->batch);
    g_free(self->order);
    g_free(self->labels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(lesson, lesson_clear)

static void shuffle(lesson *self) {
    for (int i = 0; i < self->images.count; i++) {
        const int other = (int)random_below(&self->shuffling, (uint64_t)i + 1);
        self->order[i] = self->order[other];
        self->order[other] = i;
    }
}

VECTORISED static void show_clean(int count, const uint8_t *restrict pixels, float *restrict x) {
#pragma omp simd
    for (int i = 0; i < count; i++)
        x[i] = (float)pixels[i] * (1.0F / UINT8_MAX);
}

static void fetch_ahead(const lesson *self, int place) {
    enum { CACHE_LINE = 64 };
    const uint8_t *pixels =
        images_at(&self->images, self->order[place % self->images.count]).pixels;
    for (int i = 0; i < self->images.pixels_each; i += CACHE_LINE)
        __builtin_prefetch(pixels + i);
}

static void propagate_batch(lesson *self, int first) {
    enum { AHEAD = 4 };
    propagation *batch = &self->batch;
    const int pixels = self->images.pixels_each;
    batch->count = MIN(self->asked->batch, self->images.count - first);
    for (int n = 0; n < batch->count; n++) {
        const int image = self->order[first + n];
        const uint8_t *own = images_at(&self->images, image).pixels;
        fetch_ahead(self, first + n + AHEAD);
        self->labels[n] = (uint8_t)image_label(&self->images, image);
        if (self->asked->training == TRAINING_CLEAN) {
            show_clean(pixels, own, batch->x + (long)n * pixels);
            continue;
        }
        const double faintness = (random_uniform(&self->contrasts) + 1) / 2;
        scene_show(&self->view, own, self->shown++,
                   srn_exp(faintness * srn_log(self->asked->least_contrast)), batch, n);
    }
    propagate_forwards(batch);
}

static void descend(lesson *self, lstm_model *model) {
    const long count = tensor_start(model->shape, TENSOR_COUNT);
    g_autofree float *gradient = g_new(float, count), *mean = g_new0(float, count);
    g_autofree float *square = g_new0(float, count);
    adam optimiser = {count, mean, square, self->asked->rate, self->asked->clip, 0};
    for (int epoch = 0; epoch < self->asked->epochs; epoch++) {
        shuffle(self);
        for (int first = 0; first < self->images.count; first += self->asked->batch) {
            propagate_batch(self, first);
            propagate_backwards(&self->batch, self->labels, gradient);
            adam_step(&optimiser, gradient, model->weight);
        }
    }
}

static bool survey(lesson *self, lstm_model *model, srn_error *error) {
    for (int first = 0; first < MIN(self->images.count, SURVEYED_IMAGES);
         first += self->asked->batch) {
        propagate_batch(self, first);
        propagation_raise_peaks(&self->batch, model->peak);
    }
    for (int kind = 0; kind < PEAK_COUNT; kind++)
        if (!(model->peak[kind] < 1e12F))
            return srn_fail(error, SRN_BAD_INPUT, "training diverged; lstm.rate, %g, is too high",
                            self->asked->rate);
    return true;
}

lstm_model *model_train(const settings *all, uint32_t seed, srn_error *error) {
    settings own = as_in_training(all);
    const lstm_settings *asked = &own.lstm;
    const image_set *set = image_set_of(&own, error);
    if (!set)
        return NULL;
    const srn_lstm_shape shape = {set->rows * set->columns, asked->units,
                                  set->labels + asked->has_empty_class, steps_of(&own, NULL)};
    g_autoptr(lstm_model) model = model_new(shape, asked->has_empty_class);
    g_auto(lesson) self = {
        asked,
        image_list_of(set, PART_TRAINING, set->labels, asked->has_empty_class, asked->images),
        .batch = propagation_start(model, shape.steps, asked->batch),
        .labels = g_new(uint8_t, asked->batch),
        .shuffling = random_start(seed, DRAW_ORDER),
        .contrasts = random_start(seed, DRAW_CONTRAST)};
    self.order = g_new0(int, self.images.count);
    if (!scene_open(&self.view, &own, model, seed, true, error))
        return NULL;
    self.batch.is_still = scene_is_still(&self.view);
    model_draw(model, seed);
    descend(&self, model);

    own.data = NULL;
    g_autofree char *options = training_text(&own);
    model->training = g_strdup_printf("--seed %u%s%s", seed, *options ? " " : "", options);
    model->data = g_strdup(set->name);
    return survey(&self, model, error) ? g_steal_pointer(&model) : NULL;
}
