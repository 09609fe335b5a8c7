#include <string.h>

#include "lstm/state.h"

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
        layer->bias[first_column + c] = *bias++ * ((srn_word)1 << (bits - 2));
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

static void take_arrays(srn_lstm *self) {
    const srn_lstm_shape shape = self->network.shape;
    srn_arena *arena = &self->arena;
    self->drive = srn_layer_take(arena, shape.pixels, SRN_GATE_COUNT * shape.units);
    self->recurrent = srn_layer_take(arena, shape.units, SRN_GATE_COUNT * shape.units);
    self->readout = srn_layer_take(arena, shape.units, shape.classes);
    pixel_group *groups[] = {&self->whole, &self->lit, &self->black};
    for (size_t g = 0; g < sizeof groups / sizeof(pixel_group *); g++)
        *groups[g] =
            (pixel_group){self->drive.pairs,
                          ARENA_NEW(arena, uint16_t, self->drive.pairs + self->recurrent.pairs),
                          ARENA_NEW(arena, int32_t, self->stride),
                          ARENA_NEW(arena, int32_t, shape.steps * self->stride)};
    self->x = ARENA_NEW(arena, int16_t, shape.steps * self->stride);
    group_sums *of_steps[] = {&self->of_black, &self->of_noise, &self->of_test};
    for (size_t g = 0; g < sizeof of_steps / sizeof(group_sums *); g++)
        of_steps[g]->sums = ARENA_NEW(arena, srn_word, shape.steps * self->drive.columns);
    for (int place = 0; place < KEPT_CONTRASTS; place++)
        self->of_contrast[place].sums = ARENA_NEW(arena, srn_word, self->drive.columns);
    const int gates = SIDE_BY_SIDE * self->drive.columns,
              units = SIDE_BY_SIDE * padded(shape.units);
    self->of_pixels = ARENA_NEW(arena, srn_word, shape.steps * gates);
    self->of_outputs = ARENA_NEW(arena, srn_word, gates);
    self->z = ARENA_NEW(arena, srn_word, gates + ARENA_PADDING);
    self->c = ARENA_NEW(arena, srn_word, units);
    self->outputs = ARENA_NEW(arena, srn_word, units);
    self->h = ARENA_NEW(arena, int16_t, units);
    self->words = ARENA_NEW(arena, srn_word, shape.pixels);
}

srn_lstm *srn_lstm_create_on(const srn_kernels *kernels, const srn_lstm_network *network,
                             srn_error *error) {
    srn_lstm draft = {
        .kernels = kernels, .network = *network, .stride = padded_pixels(network->shape.pixels)};
    draft.network.weight = NULL;
    take_arrays(&draft);
    srn_lstm *self = ARENA_NEW(&draft.arena, srn_lstm, 1);
    if (!srn_arena_check(&draft.arena, error))
        return NULL;
    *self = draft;
    take_weights(self, network->weight);
    // This list of all pairs serves the outputs too.
    for (int pair = 0; pair < self->drive.pairs + self->recurrent.pairs; pair++)
        self->whole.pair[pair] = (uint16_t)pair;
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

static void sum_outputs(srn_lstm *self, const srn_layer *layer, int count) {
    const int stride = padded(self->network.shape.units);
    const int largest = self->kernels->lstm_narrow(count * stride, self->outputs, self->h);
    const srn_operands given = {layer->pairs, self->whole.pair, count, stride, self->h, largest};
    self->kernels->layer_sums(layer, &given, layer->bias, 0, self->of_outputs);
}

static srn_word *pixel_sums_of(const srn_lstm *self, long test, int step) {
    return self->of_pixels + (test * self->network.shape.steps + step) * self->drive.columns;
}

static void step_units(srn_lstm *self, srn_lstm_test *tests, int count, int step) {
    const srn_lstm_network *network = &self->network;
    const srn_kernels *kernels = self->kernels;
    const int units = network->shape.units, gates = SRN_GATE_COUNT * units;
    const long width = self->drive.columns, stride = padded(units);
    // Before the first step, the outputs are all 0.
    if (step > 0)
        sum_outputs(self, &self->recurrent, count);
    for (long t = 0; t < count; t++) {
        tests[t].clipped.drive += (uint64_t)kernels->lstm_sums_to_words(
            network, network->recurrent_shift, gates,
            step > 0 ? self->of_outputs + t * width : self->recurrent.bias,
            pixel_sums_of(self, t, step), self->z + t * width);
        visit(self, tests + t, SRN_LSTM_GATES, step, gates, self->z + t * width);
    }
    for (long t = 0; t < count; t++) {
        tests[t].clipped.node +=
            (uint64_t)kernels->lstm_cells(network, self->z + t * width, self->c + t * stride);
        visit(self, tests + t, SRN_LSTM_CELLS, step, units, self->c + t * stride);
    }
    for (long t = 0; t < count; t++) {
        kernels->lstm_outputs(network, self->z + t * width, self->c + t * stride,
                              self->outputs + t * stride);
        visit(self, tests + t, SRN_LSTM_OUTPUTS, step, units, self->outputs + t * stride);
    }
}

// The first of the largest logits gives the class.
static void read_out(srn_lstm *self, srn_lstm_test *tests, int count, long image) {
    const int classes = self->network.shape.classes;
    sum_outputs(self, &self->readout, count);
    for (long t = 0; t < count; t++) {
        int16_t *results = tests[t].results + image * (classes + 1);
        tests[t].clipped.readout += (uint64_t)self->kernels->lstm_sums_to_words(
            &self->network, self->network.readout_shift, classes,
            self->of_outputs + t * self->readout.columns, self->drive.bias, self->z);
        // Above its index, inverted, a logit sorts as the class is chosen.
        int32_t best = INT32_MIN;
        for (int k = 0; k < classes; k++) {
            const int32_t rank =
                (int32_t)self->z[k] * SRN_LSTM_MAX_CLASSES + SRN_LSTM_MAX_CLASSES - 1 - k;
            results[k] = (int16_t)self->z[k];
            best = rank > best ? rank : best;
        }
        results[classes] = (int16_t)(~best & (SRN_LSTM_MAX_CLASSES - 1));
    }
}

static bool shows_pixels(const srn_lstm_test *test) {
    return test->visitor.stages & ((1U << SRN_LSTM_GATES) - 1);
}

static void run_side_by_side(srn_lstm *self, srn_lstm_test *tests, int count, bool is_alone) {
    for (int t = 0; t < count; t++)
        if (!shows_pixels(tests + t))
            srn_lstm_sum_steps(self, tests + t, is_alone, pixel_sums_of(self, t, 0));
    memset(self->c, 0, (size_t)count * (size_t)padded(self->network.shape.units) * sizeof *self->c);
    for (int step = 0; step < self->network.shape.steps; step++) {
        for (int t = 0; t < count; t++)
            if (shows_pixels(tests + t))
                srn_lstm_sum_step(self, tests + t, step, pixel_sums_of(self, t, step));
        step_units(self, tests, count, step);
    }
}

void srn_lstm_classify(srn_lstm *lstm, srn_images images, srn_lstm_test *tests, int count) {
    for (long n = 0; n < images.count; n++) {
        srn_lstm_take_image(lstm, images.pixels + n * lstm->network.shape.pixels,
                            images.first + (uint32_t)n);
        for (int first = 0; first < count; first += SIDE_BY_SIDE) {
            const int together = count - first < SIDE_BY_SIDE ? count - first : SIDE_BY_SIDE;
            run_side_by_side(lstm, tests + first, together, count == 1);
            read_out(lstm, tests + first, together, n);
        }
    }
}
