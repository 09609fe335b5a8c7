// Gaussian noise with a given autocorrelation: each sample is the best prediction from those before
// it, plus a new sample of the size of that prediction's error. While the history is short, a
// shorter predictor serves, so the noise is stationary from its first step.
#include <math.h>

#include "analogue/stages.h"

// Row m has the error's deviation, then the weights of the m samples before.
enum { ROW = SRN_SHAPED_LAGS + 1 };

// By Levinson's recursion.
bool srn_shaped_prepare(srn_shaped *self, const srn_stage *stage, srn_error *error) {
    const double *correlation = stage->own->shaped;
    if (correlation[0] == 0 || !KEEP(stage, self->predictor, ROW * ROW) ||
        !KEEP(stage, self->history, ROW * padded(stage->neurons)))
        return true;
    // A trace of white noise keeps a spectrum with empty bands from being predicted exactly.
    double variance = correlation[0] * (1 + 1e-9);
    self->predictor[0] = sqrt(variance);
    for (long m = 1; m < ROW; m++) {
        double *row = self->predictor + m * ROW, reflection = correlation[m];
        const double *shorter = row - ROW;
        for (int lag = 1; lag < m; lag++)
            reflection -= shorter[lag] * correlation[m - lag];
        reflection /= variance;
        if (!(fabs(reflection) < 1))
            return srn_fail(error, SRN_BAD_INPUT, "`shaped` is no autocorrelation from lag %ld", m);
        for (int lag = 1; lag < m; lag++)
            row[lag] = shorter[lag] - reflection * shorter[m - lag];
        row[m] = reflection;
        variance *= 1 - reflection * reflection;
        row[0] = sqrt(variance);
    }
    return true;
}

void srn_shaped_add(srn_shaped *self, const srn_stage *stage, uint32_t step, double *values) {
    const int width = padded(stage->neurons);
    if (!continues(&self->running, step) || step == 0)
        self->known = 0;
    const double *row = self->predictor + (long)self->known * ROW;
    const int32_t *sigma = stage_samples(stage, SHAPED, step);
    double *next = self->history + (long)(step % ROW) * width;
    for (int i = 0; i < width; i++)
        next[i] = row[0] * SIGMA_UNIT * sigma[i];
    for (int lag = 1; lag <= self->known; lag++)
        stage->kernels->add_scaled(width, row[lag],
                                   self->history + (long)((step - lag) % ROW) * width, next);
    self->known += self->known < SRN_SHAPED_LAGS;
    stage->kernels->add_scaled(stage->neurons, stage->own->full_scale, next, values);
}
