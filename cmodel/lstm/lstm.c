#include "srn/lstm.h"

#include <stdlib.h>
#include <string.h>

#include "kernel/kernels.h"
#include "srn/registers.h"

// A row of pixels is a whole number of the widest vectors of bytes.
enum { PIXEL_PADDING = 64 };

struct srn_lstm {
    srn_arena arena;
    const srn_kernels *kernels;
    srn_lstm_network network; // without its weights
    srn_layer drive, recurrent, readout;

    // Each has a row for each image of a batch, and the noise has those for each step.
    int pixel_stride, unit_stride;
    int32_t *noise;
    int16_t *x, *h;
    srn_word *drive_sums, *sums, *c;
    srn_word *z, *words; // scratch

    struct noise_block {
        uint32_t seed, first;
        int kind, count;
    } drawn;
};

// Returns the weights that follow.
static const int16_t *take_rows(srn_layer *layer, int rows, int first_column, int columns,
                                const int16_t *weight) {
    for (int row = 0; row < rows; row++)
        for (int c = 0; c < columns; c++)
            *layer_weight(layer, row, first_column + c) = *weight++;
    return weight;
}

static const int16_t *take_biases(srn_layer *layer, int bits, int first_column, int columns,
                                  const int16_t *bias) {
    for (int c = 0; c < columns; c++)
        layer->start[first_column + c] = *bias++ * ((srn_word)1 << (bits - 2));
    return bias;
}

static void take_weights(srn_lstm *self, const int16_t *next) {
    const srn_lstm_shape shape = self->network.shape;
    const int bits = self->network.bits;
    for (int first = 0; first < SRN_GATE_COUNT * shape.units; first += shape.units) {
        next = take_biases(&self->recurrent, bits, first, shape.units, next);
        next = take_rows(&self->recurrent, shape.units, first, shape.units, next);
        next = take_rows(&self->drive, shape.pixels, first, shape.units, next);
    }
    next = take_biases(&self->readout, bits, 0, shape.classes, next);
    take_rows(&self->readout, shape.units, 0, shape.classes, next);
    srn_layer_finish(&self->drive);
    srn_layer_finish(&self->recurrent);
    srn_layer_finish(&self->readout);
}

srn_lstm *srn_lstm_create_on(const srn_kernels *kernels, const srn_lstm_network *network,
                             srn_error *error) {
    const srn_lstm_shape shape = network->shape;
    srn_lstm draft = {.kernels = kernels,
                      .network = *network,
                      .pixel_stride = (shape.pixels + PIXEL_PADDING - 1) & -PIXEL_PADDING,
                      .unit_stride = padded(shape.units)};
    srn_arena *arena = &draft.arena;
    draft.network.weight = NULL;
    draft.drive = srn_layer_take(arena, shape.pixels, SRN_GATE_COUNT * shape.units);
    draft.recurrent = srn_layer_take(arena, shape.units, SRN_GATE_COUNT * shape.units);
    draft.readout = srn_layer_take(arena, shape.units, shape.classes);
    draft.noise = ARENA_NEW(arena, int32_t, shape.steps * SRN_LSTM_BATCH * draft.pixel_stride);
    draft.x = ARENA_NEW(arena, int16_t, SRN_LSTM_BATCH * draft.pixel_stride);
    draft.h = ARENA_NEW(arena, int16_t, SRN_LSTM_BATCH * draft.unit_stride);
    draft.drive_sums = ARENA_NEW(arena, srn_word, SRN_LSTM_BATCH * draft.drive.columns);
    draft.sums = ARENA_NEW(arena, srn_word, SRN_LSTM_BATCH * draft.drive.columns);
    draft.c = ARENA_NEW(arena, srn_word, SRN_LSTM_BATCH * draft.unit_stride);
    draft.z = ARENA_NEW(arena, srn_word, draft.drive.columns + ARENA_PADDING);
    draft.words = ARENA_NEW(arena, srn_word, shape.pixels + shape.units);
    srn_lstm *self = ARENA_NEW(arena, srn_lstm, 1);
    if (!srn_arena_check(arena, error))
        return NULL;
    *self = draft;
    take_weights(self, network->weight);
    return self;
}

srn_lstm *srn_lstm_create(const srn_lstm_network *network, srn_error *error) {
    return srn_lstm_network_check(network, error)
               ? srn_lstm_create_on(srn_kernels_best(NULL), network, error)
               : NULL;
}

void srn_lstm_destroy(srn_lstm *lstm) {
    if (lstm)
        srn_arena_free(lstm->arena);
}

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

// Some images of the batch whose noise is drawn, on their way through together.
typedef struct {
    srn_lstm *self;
    const srn_stimulus *stimulus;
    const srn_lstm_visitor *visitor;
    srn_images images;
    int step;
    int largest_output;
    srn_saturations *clipped;
} passage;

static int32_t *noise_of(const srn_lstm *self, uint32_t image, int step) {
    const long row = (long)step * SRN_LSTM_BATCH + (image - self->drawn.first);
    return self->noise + row * self->pixel_stride;
}

static bool is_visited(const passage *on, srn_lstm_stage stage) {
    return on->visitor && on->visitor->stages >> stage & 1;
}

// With a visitor, images go one at a time.
static void visit(const passage *on, srn_lstm_stage stage, int count, srn_word *words) {
    if (is_visited(on, stage))
        on->visitor->visit(on->visitor->context, stage, on->images.first, on->step, count, words);
}

static void visit_pixels(const passage *on, srn_lstm_stage stage, int16_t *x) {
    const int pixels = on->self->network.shape.pixels;
    srn_word *words = on->self->words;
    if (!is_visited(on, stage))
        return;
    for (int i = 0; i < pixels; i++)
        words[i] = x[i];
    visit(on, stage, pixels, words);
    for (int i = 0; stage == SRN_LSTM_SAMPLES && i < pixels; i++)
        x[i] = (int16_t)words[i];
}

// Returns the number of samples that clipped.
static int sum_pixels(const passage *on) {
    srn_lstm *self = on->self;
    const int pixels = self->network.shape.pixels;
    int largest = 0, clipped = 0;
    for (long n = 0; n < on->images.count; n++) {
        const int32_t *noise = noise_of(self, on->images.first + (uint32_t)n, on->step);
        int16_t *x = self->x + n * self->pixel_stride;
        for (int i = 0; is_visited(on, SRN_LSTM_NOISE) && i < pixels; i++)
            self->words[i] = noise[i];
        visit(on, SRN_LSTM_NOISE, pixels, self->words);
        clipped += self->kernels->lstm_samples(&self->network, on->stimulus->contrast,
                                               on->stimulus->level[on->step],
                                               on->images.pixels + n * pixels, noise, x);
        visit_pixels(on, SRN_LSTM_SAMPLES, x);
        const int own =
            self->kernels->lstm_pixels(&self->network, on->stimulus->gain, self->pixel_stride, x);
        largest = own > largest ? own : largest;
        visit_pixels(on, SRN_LSTM_PIXELS, x);
    }
    self->kernels->layer_sums(&self->drive, on->images.count, self->x, self->pixel_stride, largest,
                              self->drive_sums);
    return clipped;
}

static void sum_outputs(const passage *on, const srn_layer *layer) {
    srn_lstm *self = on->self;
    self->kernels->layer_sums(layer, on->images.count, self->h, self->unit_stride,
                              on->largest_output, self->sums);
}

static void step_units(passage *on) {
    srn_lstm *self = on->self;
    const srn_lstm_network *network = &self->network;
    const srn_kernels *kernels = self->kernels;
    const int units = network->shape.units, gates = SRN_GATE_COUNT * units;
    sum_outputs(on, &self->recurrent);
    int largest = 0, clipped = 0;
    for (long n = 0; n < on->images.count; n++) {
        const long row = n * self->drive.columns;
        srn_word *c = self->c + n * self->unit_stride, *z = self->z, *h = self->words;
        memset(z, 0, (size_t)self->drive.columns * sizeof *z);
        clipped +=
            kernels->lstm_add_sums(network, network->recurrent_shift, gates, self->sums + row, z);
        clipped +=
            kernels->lstm_add_sums(network, network->drive_shift, gates, self->drive_sums + row, z);
        visit(on, SRN_LSTM_GATES, gates, z);
        clipped += kernels->lstm_cells(network, z, c);
        visit(on, SRN_LSTM_CELLS, units, c);
        kernels->lstm_outputs(network, z, c, h);
        visit(on, SRN_LSTM_OUTPUTS, units, h);
        for (int i = 0; i < units; i++) {
            self->h[n * self->unit_stride + i] = (int16_t)h[i];
            largest = abs((int)h[i]) > largest ? abs((int)h[i]) : largest;
        }
    }
    on->largest_output = largest;
    on->clipped->node += (uint64_t)clipped;
}

// The first of the largest logits gives the class.
static void read_out(const passage *on, int16_t *results) {
    srn_lstm *self = on->self;
    const int classes = self->network.shape.classes;
    sum_outputs(on, &self->readout);
    for (long n = 0; n < on->images.count; n++, results += classes + 1) {
        memset(self->z, 0, LAYER_BAND * sizeof *self->z);
        on->clipped->readout += (uint64_t)self->kernels->lstm_add_sums(
            &self->network, self->network.readout_shift, classes,
            self->sums + n * self->readout.columns, self->z);
        int best = 0;
        for (int k = 0; k < classes; k++) {
            results[k] = (int16_t)self->z[k];
            best = self->z[k] > self->z[best] ? k : best;
        }
        results[classes] = (int16_t)best;
    }
}

static bool repeats_pixels(const passage *on) {
    const int *level = on->stimulus->level + on->step;
    return on->step > 0 && !on->visitor && level[0] == level[-1] &&
           (level[0] == 0 || on->stimulus->noise_kind == SRN_NOISE_CONSTANT);
}

static void pass_images(passage on, int16_t *results) {
    srn_lstm *self = on.self;
    const size_t count = (size_t)on.images.count * (size_t)self->unit_stride;
    memset(self->h, 0, count * sizeof *self->h);
    memset(self->c, 0, count * sizeof *self->c);
    for (int clipped = 0; on.step < self->network.shape.steps; on.step++) {
        clipped = repeats_pixels(&on) ? clipped : sum_pixels(&on);
        on.clipped->drive += (uint64_t)clipped;
        step_units(&on);
    }
    read_out(&on, results);
}

// At level 0 any old noise will do, unless it is to be shown.
static void prepare_noise(const passage *on) {
    srn_lstm *self = on->self;
    const srn_lstm_shape shape = self->network.shape;
    const struct noise_block wanted = {on->stimulus->seed, on->images.first,
                                       on->stimulus->noise_kind, on->images.count};
    bool is_needed = is_visited(on, SRN_LSTM_NOISE);
    for (int step = 0; step < shape.steps; step++)
        is_needed |= on->stimulus->level[step] > 0;
    if (memcmp(&wanted, &self->drawn, sizeof wanted) == 0 ||
        (!is_needed && wanted.first == self->drawn.first))
        return;
    self->drawn = is_needed ? wanted : (struct noise_block){.first = wanted.first};
    for (int step = 0; step < shape.steps; step++)
        for (uint32_t n = 0; n < (uint32_t)self->drawn.count; n++)
            draw_noise(self->kernels, on->stimulus, wanted.first + n, step, shape.pixels,
                       noise_of(self, wanted.first + n, step));
}

static srn_images images_from(srn_images all, int first, int most, int pixels) {
    return (srn_images){all.pixels + (long)first * pixels, all.first + (uint32_t)first,
                        all.count - first < most ? all.count - first : most};
}

srn_saturations srn_lstm_classify(srn_lstm *lstm, const srn_stimulus *stimulus, srn_images images,
                                  const srn_lstm_visitor *visitor, int16_t *results) {
    const srn_lstm_shape shape = lstm->network.shape;
    srn_saturations clipped = {0};
    passage on = {lstm, stimulus, visitor && visitor->stages ? visitor : NULL, .clipped = &clipped};
    const int together = on.visitor ? 1 : SRN_LSTM_BATCH;
    for (int first = 0; first < images.count; first += together) {
        on.images = images_from(images, first, SRN_LSTM_BATCH, shape.pixels);
        if (first % SRN_LSTM_BATCH == 0)
            prepare_noise(&on);
        on.images = images_from(images, first, together, shape.pixels);
        pass_images(on, results + (long)first * (shape.classes + 1));
    }
    return clipped;
}
