// The stages of a tap, and what each keeps. analogue.c puts them in order.
#ifndef SRN_ANALOGUE_STAGES_H
#define SRN_ANALOGUE_STAGES_H

#include "analogue/streams.h"
#include "kernel/kernels.h"

// What all the stages of one tap share.
typedef struct {
    const srn_analogue_settings *all;
    const srn_tap_settings *own;
    srn_tap tap;
    int neurons;
    const srn_kernels *kernels;
    srn_arena *arena;
    int32_t *sigma;  // scratch
    double *scratch; // with room for a neighbour at each end
} srn_stage;

// A stage's arrays are taken when it is first on.
#define KEEP(stage, array, count)                                                                  \
    ((array) = (array) ? (array) : srn_arena_take((stage)->arena, (size_t)(count), sizeof *(array)))

static inline srn_noise_address stage_address(const srn_stage *stage, noise_source source,
                                              uint32_t step) {
    return address_of(stage->all, stage->tap, source, step);
}

static inline const int32_t *stage_samples(const srn_stage *stage, noise_source source,
                                           uint32_t step) {
    stage->kernels->gauss_fill(stage_address(stage, source, step), padded(stage->neurons),
                               stage->sigma);
    return stage->sigma;
}

static inline double stage_rail(const srn_stage *stage) {
    return stage->all->headroom * stage->own->full_scale;
}

// A stage with a memory starts afresh unless it also ran at the step before.
typedef struct {
    uint32_t next_step;
    bool has_run;
} srn_continuity;

static inline bool continues(srn_continuity *self, uint32_t step) {
    const bool follows = self->has_run && self->next_step == step;
    *self = (srn_continuity){step + 1, true};
    return follows;
}

bool srn_analogue_check(const srn_analogue_settings *settings, srn_error *error);

// Each `prepare` follows a change of the settings. If it runs out of memory, the arena says so.

typedef struct {
    double *gain, *offset, *stuck; // the last is -1, 0 or 1
    double *settled, *before;
    srn_continuity settling, sampling;
    double lag;
} srn_amplifier;
void srn_amplifier_prepare(srn_amplifier *self, const srn_stage *stage);
// Mismatch, crosstalk, bandwidth, slew and jitter.
void srn_amplifier_pass(srn_amplifier *self, const srn_stage *stage, uint32_t step, double *values);
// Clipping and stuck neurons.
void srn_amplifier_limit(const srn_amplifier *self, const srn_stage *stage, double *values);

// White noise and ripple.
void srn_noise_add(const srn_stage *stage, uint32_t step, double *values);

typedef struct {
    int32_t *held, *sum;
    srn_continuity running;
} srn_flicker;
void srn_flicker_prepare(srn_flicker *self, const srn_stage *stage);
void srn_flicker_add(srn_flicker *self, const srn_stage *stage, uint32_t step, double *values);

typedef struct {
    double *predictor, *history;
    srn_continuity running;
    int known; // steps in the history
} srn_shaped;
bool srn_shaped_prepare(srn_shaped *self, const srn_stage *stage, srn_error *error);
void srn_shaped_add(srn_shaped *self, const srn_stage *stage, uint32_t step, double *values);

void srn_converter_prepare(srn_converter *self, const srn_stage *stage);

typedef struct {
    srn_slices matrix;
    int32_t *row_start;
    double *nominal;          // by entry
    double *error, *drift;    // by place in the matrix
    double *recurrent, *part; // scratch
    double operand[SRN_COLUMN_STATE], *x;
} srn_weights;
void srn_weights_set(srn_weights *self, const srn_stage *stage, const srn_topology *topology,
                     const double *weight);
void srn_weights_prepare(srn_weights *self, const srn_stage *stage);
void srn_weights_add_error(srn_weights *self, const srn_stage *stage, uint32_t step,
                           double *values);

#endif
