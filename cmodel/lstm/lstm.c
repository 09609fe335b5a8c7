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
    self->black_sums = ARENA_NEW(arena, srn_word, shape.steps * self->drive.columns);
    self->drive_sums = ARENA_NEW(arena, srn_word, shape.steps * self->drive.columns);
    self->h = ARENA_NEW(arena, int16_t, shape.units);
    self->sums = ARENA_NEW(arena, srn_word, self->drive.columns);
    self->z = ARENA_NEW(arena, srn_word, self->drive.columns + ARENA_PADDING);
    self->c = ARENA_NEW(arena, srn_word, shape.units);
    self->outputs = ARENA_NEW(arena, srn_word, shape.units);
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

// The sums over the outputs, which are all 0 before the first step, rescaled into z.
static int sum_outputs(srn_lstm *self, const srn_layer *layer, int shift, int count,
                       bool is_first) {
    if (!is_first) {
        const int largest =
            self->kernels->lstm_narrow(padded(self->network.shape.units), self->outputs, self->h);
        const srn_operands given = {layer->pairs, self->whole.pair, 1, 0, self->h, largest};
        self->kernels->layer_sums(layer, &given, layer->bias, 0, self->sums);
    }
    return self->kernels->lstm_add_sums(&self->network, shift, count, false,
                                        is_first ? layer->bias : self->sums, self->z);
}

static void step_units(srn_lstm *self, srn_lstm_test *test, int step, const srn_word *drive_sums) {
    const srn_lstm_network *network = &self->network;
    const srn_kernels *kernels = self->kernels;
    const int units = network->shape.units, gates = SRN_GATE_COUNT * units;
    int clipped = sum_outputs(self, &self->recurrent, network->recurrent_shift, gates, step == 0);
    clipped +=
        kernels->lstm_add_sums(network, network->drive_shift, gates, true, drive_sums, self->z);
    visit(self, test, SRN_LSTM_GATES, step, gates, self->z);
    test->clipped.node += (uint64_t)kernels->lstm_cells(network, self->z, self->c);
    visit(self, test, SRN_LSTM_CELLS, step, units, self->c);
    kernels->lstm_outputs(network, self->z, self->c, self->outputs);
    visit(self, test, SRN_LSTM_OUTPUTS, step, units, self->outputs);
    test->clipped.drive += (uint64_t)clipped;
}

// The first of the largest logits gives the class.
static void read_out(srn_lstm *self, srn_lstm_test *test, int16_t *results) {
    const int classes = self->network.shape.classes;
    test->clipped.readout +=
        (uint64_t)sum_outputs(self, &self->readout, self->network.readout_shift, classes, false);
    int best = 0;
    for (int k = 0; k < classes; k++) {
        results[k] = (int16_t)self->z[k];
        best = results[k] > results[best] ? k : best;
    }
    results[classes] = (int16_t)best;
}

static void run_test(srn_lstm *self, srn_lstm_test *test, bool is_alone, int16_t *results) {
    const bool shows_pixels = test->visitor.stages & ((1U << SRN_LSTM_GATES) - 1);
    const long apart = shows_pixels ? 0 : srn_lstm_sum_steps(self, test, is_alone);
    memset(self->c, 0, (size_t)padded(self->network.shape.units) * sizeof *self->c);
    for (int step = 0; step < self->network.shape.steps; step++) {
        if (shows_pixels)
            srn_lstm_sum_step(self, test, step);
        step_units(self, test, step, self->drive_sums + step * apart);
    }
    read_out(self, test, results);
}

void srn_lstm_classify(srn_lstm *lstm, srn_images images, srn_lstm_test *tests, int count) {
    const srn_lstm_shape shape = lstm->network.shape;
    for (long n = 0; n < images.count; n++) {
        srn_lstm_take_image(lstm, images.pixels + n * shape.pixels, images.first + (uint32_t)n);
        for (srn_lstm_test *test = tests; test < tests + count; test++)
            run_test(lstm, test, count == 1, test->results + n * (shape.classes + 1));
    }
}
