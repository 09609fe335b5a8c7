// The fixed and rtl engines. They share all that the host does, and differ only in who steps the
// words.
#include <glib.h>
#include <math.h>
#include <string.h>

#include "engine/engine.h"

typedef struct {
    engine base;
    srn_network network;
    srn_readout readout;
    int32_t *weight, *readout_weight;
    srn_scales scales;
    GArray *u, *teacher, *x, *y; // the words of one block

    harness_session *session; // the RTL; or, if NULL:
    srn_reservoir *reservoir;
} word_engine;

static bool encode_readout(engine *base, const double *real, const double *mean_state, void *held,
                           srn_error *error) {
    word_engine *self = (word_engine *)base;
    int32_t *words = held;
    srn_readout readout;
    if (!srn_quantise_readout(real, mean_state, &self->network, self->scales, words + 1, &readout,
                              error))
        return false;
    words[0] = readout.shift;
    return true;
}

static bool set_readout(engine *base, const void *held, srn_error *error) {
    word_engine *self = (word_engine *)base;
    memcpy(self->readout_weight, held, base->readout_bytes);
    self->readout = (srn_readout){self->readout_weight + 1, self->readout_weight[0]};
    return self->session ? harness_set_readout(self->session, &self->readout, error)
                         : srn_reservoir_set_readout(self->reservoir, &self->readout, error);
}

// In LSBs of the drive, for each LSB of the operand.
static bool share_weights(word_engine *self, srn_error *error) {
    const srn_network *network = &self->network;
    const int entries = network->topology.row_start[network->topology.neurons];
    const int lift = network->format.sample_bits - network->format.state_bits;
    g_autofree double *weight = g_new(double, entries);
    for (int e = 0; e < entries; e++)
        weight[e] =
            ldexp(network->weight[e],
                  (network->topology.column[e] >= SRN_COLUMN_STATE) * lift - network->drive_shift);
    return srn_analogue_set_weights(self->base.analogue, &network->topology, weight, error);
}

static bool set_analogue(engine *base, const srn_analogue_settings *real, srn_error *error) {
    word_engine *self = (word_engine *)base;
    const int fraction_bits = self->network.format.state_bits - 1;
    srn_analogue_settings analogue = *real;
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++) {
        const double scale = tap == SRN_TAP_DRIVE ? self->scales.drive : self->scales.state;
        analogue.tap[tap].centre = ldexp(real->tap[tap].centre / scale, fraction_bits);
        analogue.tap[tap].full_scale = ldexp(real->tap[tap].full_scale / scale, fraction_bits);
    }
    return (!srn_analogue_needs_weights(base->analogue, real) || share_weights(self, error)) &&
           srn_analogue_configure(base->analogue, &analogue, error) &&
           (!self->session || harness_set_analogue(self->session, base->analogue, error));
}

static srn_word *room_for(GArray *words, int count) {
    return (srn_word *)(void *)g_array_set_size(words, (guint)count)->data;
}

static srn_word *sample_words(const word_engine *self, GArray *words, const double *values,
                              int count) {
    if (!values)
        return NULL;
    srn_word *samples = room_for(words, count);
    srn_reals_to_words(count, values, self->network.format.sample_bits, SRN_SAMPLE_SPAN, samples);
    return samples;
}

// Each state is converted while it is still in the nearest cache.
static void step_model(word_engine *self, const harness_block *words, double *x) {
    const srn_topology *topology = &self->network.topology;
    const size_t outputs = topology->outputs;
    const srn_signals signals = srn_reservoir_signals(self->reservoir);
    for (size_t n = 0; n < (size_t)words->steps; n++) {
        srn_reservoir_step(self->reservoir, words->u ? words->u + n * topology->inputs : NULL,
                           words->teacher ? words->teacher + n * outputs : NULL,
                           self->base.analogue);
        if (x)
            srn_words_to_reals(topology->neurons, signals.x, self->network.format.state_bits,
                               self->scales.state, x + n * topology->neurons);
        memcpy(words->y + n * outputs, signals.y, outputs * sizeof(srn_word));
    }
}

static bool step_rtl(word_engine *self, harness_block *words, double *x, srn_error *error) {
    const int count = words->steps * self->network.topology.neurons;
    words->x = x ? room_for(self->x, count) : NULL;
    if (!harness_run(self->session, words, error))
        return false;
    if (x)
        srn_words_to_reals(count, words->x, self->network.format.state_bits, self->scales.state, x);
    return true;
}

static bool run(engine *base, const engine_block *block, srn_error *error) {
    word_engine *self = (word_engine *)base;
    const int outputs = block->steps * self->network.topology.outputs;
    harness_block words = {
        .steps = block->steps,
        .u = sample_words(self, self->u, block->u, block->steps * self->network.topology.inputs),
        .teacher = sample_words(self, self->teacher, block->teacher, outputs),
        .y = room_for(self->y, outputs),
    };
    if (!self->session)
        step_model(self, &words, block->x);
    else if (!step_rtl(self, &words, block->x, error))
        return false;
    srn_words_to_reals(outputs, words.y, self->network.format.sample_bits, SRN_SAMPLE_SPAN,
                       block->y);
    return true;
}

static void look(engine *base, double *s, double *xi) {
    word_engine *self = (word_engine *)base;
    const srn_signals signals = srn_reservoir_signals(self->reservoir);
    const int neurons = self->network.topology.neurons, bits = self->network.format.state_bits;
    if (s)
        srn_words_to_reals(neurons, signals.s, bits, self->scales.drive, s);
    srn_words_to_reals(neurons, signals.xi, bits, self->scales.state, xi);
}

static bool close_engine(engine *base, harness_totals *totals, srn_error *error) {
    word_engine *self = (word_engine *)base;
    *totals = (harness_totals){0};
    if (self->reservoir)
        totals->saturations = srn_reservoir_saturations(self->reservoir);
    const bool passed = !self->session || harness_finish(self->session, totals, NULL, error);
    srn_reservoir_destroy(self->reservoir);
    srn_analogue_destroy(self->base.analogue);
    GArray *arrays[] = {self->u, self->teacher, self->x, self->y};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_free(self->weight);
    g_free(self->readout_weight);
    g_free(self);
    return passed;
}

static bool load(word_engine *self, const char *harness, const harness_options *options,
                 srn_error *error) {
    if (!(self->base.analogue = srn_analogue_create(self->network.topology.neurons, error)))
        return false;
    if (harness)
        return (self->session = harness_start(harness, options, error)) &&
               harness_load(self->session, &self->network, error);
    return (self->reservoir = srn_reservoir_create(&self->network, error));
}

engine *word_engine_open(const srn_real_network *network, const srn_format *format,
                         srn_scales scales, const char *harness, const harness_options *options,
                         srn_error *error) {
    const int neurons = network->topology.neurons;
    g_autofree srn_word *initial_state = g_new(srn_word, neurons);
    word_engine *self = g_new0(word_engine, 1);
    const size_t held = (1 + (size_t)network->topology.outputs * (1 + neurons)) * sizeof(int32_t);
    self->base =
        (engine){encode_readout, set_readout, set_analogue, run, look, close_engine, NULL, held};
    self->scales = scales;
    self->weight = g_new(int32_t, network->topology.row_start[neurons]);
    self->readout_weight = g_malloc(held);
    GArray **arrays[] = {&self->u, &self->teacher, &self->x, &self->y};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        *arrays[i] = g_array_new(FALSE, FALSE, sizeof(srn_word));

    const bool loaded = srn_quantise_network(network, format, scales, self->weight, initial_state,
                                             &self->network, error) &&
                        load(self, harness, options, error);
    self->network.initial_state = NULL;
    if (loaded)
        return &self->base;
    close_engine(&self->base, &(harness_totals){0}, NULL);
    return NULL;
}

void word_engine_snapshot(engine *base, srn_network *network, srn_readout *readout) {
    word_engine *self = (word_engine *)base;
    *network = self->network;
    network->initial_state = srn_reservoir_signals(self->reservoir).xi;
    network->first_step = srn_reservoir_step_count(self->reservoir);
    *readout = self->readout;
}
