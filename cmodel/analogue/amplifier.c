// What an amplifier and its wiring do to a signal, apart from noise.
#include <math.h>

#include "analogue/stages.h"
#include "fixed/convert.h"
#include "srn/elementary.h"

static bool is_mismatched(const srn_tap_settings *own) {
    return own->gain > 0 || own->offset > 0;
}

static bool settles(const srn_tap_settings *own) {
    return own->bandwidth > 0 || own->slew > 0;
}

void srn_amplifier_prepare(srn_amplifier *self, const srn_stage *stage) {
    const srn_tap_settings *own = stage->own;
    const int neurons = stage->neurons;
    if (is_mismatched(own) && KEEP(stage, self->gain, neurons) &&
        KEEP(stage, self->offset, neurons)) {
        const int32_t *sigma = stage_samples(stage, GAIN, 0);
        for (int i = 0; i < neurons; i++)
            self->gain[i] = 1 + own->gain * SIGMA_UNIT * sigma[i];
        sigma = stage_samples(stage, OFFSET, 0);
        for (int i = 0; i < neurons; i++)
            self->offset[i] = own->offset * own->full_scale * SIGMA_UNIT * sigma[i];
    }
    if (own->stuck > 0 && KEEP(stage, self->stuck, neurons)) {
        for (int i = 0; i < neurons; i++) {
            const bool is_stuck = uniform_at(stage_address(stage, STUCK, 0), i) < own->stuck;
            const bool is_high = uniform_at(stage_address(stage, STUCK, 1), i) < 0.5;
            self->stuck[i] = !is_stuck ? 0 : is_high ? 1 : -1;
        }
    }
    if (settles(own))
        KEEP(stage, self->settled, neurons);
    if (own->jitter > 0)
        KEEP(stage, self->before, neurons);
    self->lag = own->bandwidth > 0 ? srn_exp(-2 * M_PI * own->bandwidth) : 0;
}

// v[i] + crosstalk (v[i - 1] + v[i + 1])
static void couple(const srn_stage *stage, double *restrict values) {
    const double share = stage->own->crosstalk;
    double *restrict row = stage->scratch;
    row[0] = row[stage->neurons + 1] = 0;
    memcpy(row + 1, values, (size_t)stage->neurons * sizeof *values);
    for (int i = 0; i < stage->neurons; i++)
        values[i] += share * (row[i] + row[i + 2]);
}

// A single pole's answer to a held input, after one step, with the change then limited.
static void settle(srn_amplifier *self, const srn_stage *stage, uint32_t step,
                   double *restrict values) {
    const srn_tap_settings *own = stage->own;
    const double reach = 1 - self->lag;
    const double most = own->slew > 0 ? own->slew * own->full_scale : INFINITY;
    double *restrict settled = self->settled;
    if (!continues(&self->settling, step))
        memcpy(settled, values, (size_t)stage->neurons * sizeof *values);
    for (int i = 0; i < stage->neurons; i++)
        values[i] = settled[i] += clamped(reach * (values[i] - settled[i]), most);
}

// v + late (v - v of the step before), where all neurons share the clock
static void sample_late(srn_amplifier *self, const srn_stage *stage, uint32_t step,
                        double *restrict values) {
    const double late = stage->own->jitter * normal_at(stage_address(stage, JITTER, step), 0);
    double *restrict before = self->before;
    if (!continues(&self->sampling, step))
        memcpy(before, values, (size_t)stage->neurons * sizeof *values);
    for (int i = 0; i < stage->neurons; i++) {
        const double slope = values[i] - before[i];
        before[i] = values[i];
        values[i] += late * slope;
    }
}

void srn_amplifier_pass(srn_amplifier *self, const srn_stage *stage, uint32_t step,
                        double *values) {
    const srn_tap_settings *own = stage->own;
    if (is_mismatched(own))
        for (int i = 0; i < stage->neurons; i++)
            values[i] = values[i] * self->gain[i] + self->offset[i];
    if (own->crosstalk > 0)
        couple(stage, values);
    if (settles(own))
        settle(self, stage, step, values);
    if (own->jitter > 0)
        sample_late(self, stage, step, values);
}

void srn_amplifier_limit(const srn_amplifier *self, const srn_stage *stage,
                         double *restrict values) {
    const srn_tap_settings *own = stage->own;
    const double centre = own->centre, rail = stage_rail(stage), *restrict stuck = self->stuck;
    const double low = centre - own->clip * own->full_scale,
                 high = centre + own->clip * own->full_scale;
    if (own->clip > 0)
        for (int i = 0; i < stage->neurons; i++)
            values[i] = within(values[i], low, high);
    if (own->stuck > 0)
        for (int i = 0; i < stage->neurons; i++)
            values[i] = stuck[i] != 0 ? centre + stuck[i] * rail : values[i];
}
