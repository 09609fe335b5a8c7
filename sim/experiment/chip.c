#include "experiment/chip.h"

#include "experiment/on_rtl.h"

static bool is_external(const settings *all) {
    return external_kind(&all->external) != EXTERNAL_NONE;
}

// The core cannot skip its own nodes, so they are told to leave the state alone.
static srn_real_node idle_node(srn_node_kind kind, srn_scales scales) {
    return (srn_real_node){.kind = kind,
                           .method = SRN_EULER,
                           .substeps = 1,
                           .period = 0x1p-40 * scales.state / scales.drive};
}

bool chip_open(chip *self, const experiment *setup, const srn_real_network *network,
               srn_scales scales, srn_error *error) {
    const settings *all = &setup->settings;
    const harness_options options = on_rtl_options(all, network->seed);
    srn_real_network loaded = *network;
    if (is_external(all))
        loaded.node = idle_node(network->node.kind, scales);
    *self = (chip){.setup = setup, .network = network};
    if (all->engine == ENGINE_FLOAT)
        self->core = float_engine_open(&loaded, error);
    else
        self->core =
            word_engine_open(&loaded, &all->format, scales,
                             all->engine == ENGINE_RTL ? setup->harness : NULL, &options, error);
    return self->core != NULL;
}

bool chip_impair(chip *self, const srn_analogue_settings *analogue, srn_error *error) {
    const settings *all = &self->setup->settings;
    if (is_external(all) && (!self->nodes || self->spread != analogue->spread)) {
        g_clear_pointer(&self->nodes, external_free);
        self->nodes = external_open(all, &self->setup->nodes, self->network, analogue, error);
        if (!self->nodes)
            return false;
        self->spread = analogue->spread;
        srn_analogue_attach(self->core->analogue, &self->nodes->interface);
    }
    return self->core->set_analogue(self->core, analogue, error);
}

bool chip_run(chip *self, const engine_block *block, srn_error *error) {
    if (!self->core->run(self->core, block, error))
        return false;
    const srn_error *failure = self->nodes ? &self->nodes->failure : NULL;
    return !failure || failure->status == SRN_OK ||
           srn_fail(error, failure->status, "%s", failure->message);
}

bool chip_close(chip *self, bool ran, harness_totals *totals, srn_error *error) {
    *totals = (harness_totals){0};
    const bool closed = self->core && self->core->close(self->core, totals, ran ? error : NULL);
    g_clear_pointer(&self->nodes, external_free);
    self->core = NULL;
    return ran && closed;
}
