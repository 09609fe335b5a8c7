#include <glib.h>
#include <string.h>

#include "engine/engine.h"

typedef struct {
    engine base;
    srn_topology topology;
    srn_twin *twin;
    const double *weight;
} float_engine;

static bool encode_readout(engine *base, const double *weight,
                           G_GNUC_UNUSED const double *mean_state, void *held,
                           G_GNUC_UNUSED srn_error *error) {
    memcpy(held, weight, base->readout_bytes);
    return true;
}

static bool set_readout(engine *base, const void *held, G_GNUC_UNUSED srn_error *error) {
    srn_twin_set_readout(((float_engine *)base)->twin, held);
    return true;
}

static bool set_analogue(engine *base, const srn_analogue_settings *analogue, srn_error *error) {
    float_engine *self = (float_engine *)base;
    if (srn_analogue_needs_weights(base->analogue, analogue) &&
        !srn_analogue_set_weights(base->analogue, &self->topology, self->weight, error))
        return false;
    return srn_analogue_configure(base->analogue, analogue, error);
}

static bool run(engine *base, const engine_block *block, G_GNUC_UNUSED srn_error *error) {
    float_engine *self = (float_engine *)base;
    const size_t neurons = self->topology.neurons, outputs = self->topology.outputs;
    const srn_real_signals signals = srn_twin_signals(self->twin);
    for (size_t n = 0; n < (size_t)block->steps; n++) {
        srn_twin_step(self->twin, block->u ? block->u + n * self->topology.inputs : NULL,
                      block->teacher ? block->teacher + n * outputs : NULL, base->analogue);
        if (block->x)
            memcpy(block->x + n * neurons, signals.x, neurons * sizeof(double));
        memcpy(block->y + n * outputs, signals.y, outputs * sizeof(double));
    }
    return true;
}

static void look(engine *base, double *s, double *xi) {
    float_engine *self = (float_engine *)base;
    const size_t bytes = (size_t)self->topology.neurons * sizeof(double);
    if (s)
        memcpy(s, srn_twin_signals(self->twin).s, bytes);
    memcpy(xi, srn_twin_signals(self->twin).xi, bytes);
}

static bool close_engine(engine *base, harness_totals *totals, G_GNUC_UNUSED srn_error *error) {
    float_engine *self = (float_engine *)base;
    *totals = (harness_totals){.saturations.readout = srn_twin_output_saturations(self->twin)};
    srn_twin_destroy(self->twin);
    srn_analogue_destroy(base->analogue);
    g_free(self);
    return true;
}

engine *float_engine_open(const srn_real_network *network, srn_error *error) {
    srn_twin *twin = srn_twin_create(network, SRN_TWIN_WIDEST_RAIL, error);
    srn_analogue *analogue = twin ? srn_analogue_create(network->topology.neurons, error) : NULL;
    if (!analogue) {
        srn_twin_destroy(twin);
        return NULL;
    }
    float_engine *self = g_new(float_engine, 1);
    const size_t weights = (size_t)network->topology.outputs * (1 + network->topology.neurons);
    *self = (float_engine){{encode_readout, set_readout, set_analogue, run, look, close_engine,
                            analogue, weights * sizeof(double)},
                           network->topology,
                           twin,
                           network->weight};
    return &self->base;
}
