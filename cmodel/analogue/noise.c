// v (1 + multiplicative n1[i] + multiplicative_correlated n2)
//   + full_scale (additive n3[i] + additive_correlated n4 + ripple cos(2 pi f step + phase))
#include "analogue/stages.h"
#include "srn/elementary.h"

static double shared_sample(const srn_stage *stage, noise_source source, uint32_t step,
                            double level) {
    return level > 0 ? level * normal_at(stage_address(stage, source, step), 0) : 0;
}

// At level 0 the old samples stay, and are multiplied by it.
static const int32_t *own_samples(const srn_stage *stage, noise_source source, uint32_t step,
                                  double level) {
    return level > 0 ? stage_samples(stage, source, step) : stage->sigma;
}

// One supply feeds every tap, so they share the phase.
static double ripple_at(const srn_stage *stage, uint32_t step) {
    if (stage->own->ripple == 0)
        return 0;
    const double phase = uniform_at(address_of(stage->all, SRN_TAP_DRIVE, RIPPLE_PHASE, 0), 0);
    return stage->own->ripple * stage->own->full_scale *
           srn_cos_turns(stage->all->ripple_frequency * step + phase);
}

void srn_noise_add(const srn_stage *stage, uint32_t step, double *values) {
    const srn_tap_settings *own = stage->own;
    if (own->multiplicative > 0 || own->multiplicative_correlated > 0) {
        const double level = own->multiplicative;
        const double shared =
            shared_sample(stage, MULTIPLICATIVE_CORRELATED, step, own->multiplicative_correlated);
        stage->kernels->scale_by_noise(stage->neurons, 1 + shared, level * SIGMA_UNIT,
                                       own_samples(stage, MULTIPLICATIVE, step, level), values);
    }
    if (own->additive > 0 || own->additive_correlated > 0 || own->ripple > 0) {
        const double level = own->additive * own->full_scale;
        const double shared = shared_sample(stage, ADDITIVE_CORRELATED, step,
                                            own->additive_correlated * own->full_scale);
        stage->kernels->add_noise(stage->neurons, shared + ripple_at(stage, step),
                                  level * SIGMA_UNIT, own_samples(stage, ADDITIVE, step, level),
                                  values);
    }
}
