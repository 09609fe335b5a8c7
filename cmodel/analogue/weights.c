// What wrong weights add to the drive: the drive's own sum, over the errors of its weights.
#include <string.h>

#include "analogue/stages.h"

void srn_weights_set(srn_weights *self, const srn_stage *stage, const srn_topology *topology,
                     const double *weight) {
    const size_t rows = (size_t)stage->neurons + 1, entries = (size_t)topology->row_start[rows - 1];
    *self = (srn_weights){.matrix = srn_slices_arrange(topology, stage->arena)};
    KEEP(stage, self->row_start, rows);
    KEEP(stage, self->nominal, entries);
    KEEP(stage, self->error, self->matrix.weight_count);
    KEEP(stage, self->drift, self->matrix.weight_count);
    KEEP(stage, self->recurrent, rows);
    KEEP(stage, self->part, rows);
    KEEP(stage, self->x, rows);
    if (stage->arena->exhausted) {
        self->nominal = NULL;
        return;
    }
    memcpy(self->row_start, topology->row_start, rows * sizeof *self->row_start);
    memcpy(self->nominal, weight, entries * sizeof *weight);
}

static void draw(const srn_weights *self, const srn_stage *stage, noise_source source, double level,
                 double *errors) {
    if (level == 0)
        return;
    memset(errors, 0, (size_t)self->matrix.weight_count * sizeof *errors);
    for (int row = 0; row < stage->neurons; row++) {
        const srn_noise_address address = stage_address(stage, source, (uint32_t)row);
        for (int e = self->row_start[row]; e < self->row_start[row + 1]; e++)
            errors[self->matrix.slot[e]] +=
                self->nominal[e] * level * normal_at(address, e - self->row_start[row]);
    }
}

void srn_weights_prepare(srn_weights *self, const srn_stage *stage) {
    draw(self, stage, WEIGHT_ERROR, stage->all->weight_error, self->error);
    draw(self, stage, WEIGHT_DRIFT, stage->all->weight_drift, self->drift);
}

static void add_sum(srn_weights *self, const srn_stage *stage, const double *errors, double factor,
                    double *values) {
    stage->kernels->real_drive(&self->matrix, errors, self->operand, self->x, self->recurrent,
                               self->part);
    stage->kernels->add_scaled(stage->neurons, factor, self->part, values);
}

void srn_weights_add_error(srn_weights *self, const srn_stage *stage, uint32_t step,
                           double *values) {
    if (stage->all->weight_error > 0)
        add_sum(self, stage, self->error, 1, values);
    if (stage->all->weight_drift > 0)
        add_sum(self, stage, self->drift, step + stage->all->age, values);
}
