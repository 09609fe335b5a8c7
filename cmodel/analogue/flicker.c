// 1/f noise, as the sum of one sample for each octave: that of octave k is held for 2^k steps. The
// sum is of whole numbers, so it is a pure function of the step. With a variance v in each octave,
// the one-sided density is v / (f ln 2).
#include <math.h>

#include "analogue/stages.h"

void srn_flicker_prepare(srn_flicker *self, const srn_stage *stage) {
    if (stage->own->flicker > 0) {
        KEEP(stage, self->held, SRN_FLICKER_OCTAVES * padded(stage->neurons));
        KEEP(stage, self->sum, stage->neurons);
    }
    self->running.has_run = false;
}

// The octaves are staggered, so that at most one changes at a step.
static void redraw(srn_flicker *self, const srn_stage *stage, int octave, uint32_t step) {
    const uint32_t count = (step + (1U << (octave - 1))) >> octave;
    const int32_t *restrict sigma = stage_samples(stage, FLICKER + octave, count);
    int32_t *restrict held = self->held + (long)(octave - 1) * padded(stage->neurons);
    int32_t *restrict sum = self->sum;
    for (int i = 0; i < stage->neurons; i++) {
        sum[i] += sigma[i] - held[i];
        held[i] = sigma[i];
    }
}

void srn_flicker_add(srn_flicker *self, const srn_stage *stage, uint32_t step, double *values) {
    if (!continues(&self->running, step))
        for (int octave = 1; octave <= SRN_FLICKER_OCTAVES; octave++)
            redraw(self, stage, octave, step);
    else if (step % (1U << SRN_FLICKER_OCTAVES) != 0)
        redraw(self, stage, 1 + __builtin_ctz(step), step);

    const double level =
        stage->own->flicker * stage->own->full_scale * sqrt(M_LN2 / M_LN10) * SIGMA_UNIT;
    stage->kernels->add_noise(stage->neurons, 0, level, self->sum, values);
    // Octave 0 is white. Held samples already fold enough power down to fill the top octave.
    stage->kernels->add_noise(stage->neurons, 0, level, stage_samples(stage, FLICKER, step),
                              values);
}
