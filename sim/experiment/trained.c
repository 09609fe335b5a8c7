#include "experiment/trained.h"

#include "analogue/impairments.h"
#include "experiment/draw.h"
#include "experiment/score.h"

void trained_clear(trained_network *self) {
    g_clear_pointer(&self->network, network_free);
    g_clear_pointer(&self->readout, g_byte_array_unref);
    g_clear_pointer(&self->u, g_free);
}

bool trained_open(const trained_network *self, chip *device, srn_error *error) {
    const srn_analogue_settings analogue =
        impairments_in_phase(&self->setup.settings, &self->found.analogue, false);
    return chip_open(device, &self->setup, self->network, self->found.scales, error) &&
           chip_impair(device, &analogue, error) &&
           device->core->set_readout(device->core, self->readout->data, error);
}

bool trained_run_test(const trained_network *self, uint8_t *digest, harness_totals *totals,
                      srn_error *error) {
    const task_shape shape = shape_of(&self->setup.settings);
    const long count = (long)self->steps * shape.outputs;
    g_autofree double *y = g_new0(double, count);
    const engine_block first = {1, self->u, shape.fed_back ? self->teacher : NULL, NULL, y};
    const engine_block rest = {self->steps - 1, self->u ? self->u + shape.inputs : NULL, NULL, NULL,
                               y + shape.outputs};
    chip device;
    const bool ran = trained_open(self, &device, error) && chip_run(&device, &first, error) &&
                     (rest.steps == 0 || chip_run(&device, &rest, error));
    digest_outputs(y, count, digest);
    return chip_close(&device, ran, totals, error);
}
