// One converter, which serves all the neurons of a tap in turn. A DAC's level k, or the edge below
// an ADC's code k, is out of place by bow(k) + displacement[k] LSBs. The bow is the INL: smooth,
// and 0 at both ends. The displacements are uniform in +-dnl / 2, so a step is within dnl of 1 LSB.
#include <math.h>

#include "analogue/stages.h"
#include "fixed/convert.h"
#include "srn/elementary.h"

// The displacements repeat after this many codes, as in a segmented converter.
enum { PATTERN = 4096 };

// `place` runs from -1 to 1.
static inline double bow_at(const srn_converter *self, double place) {
    return (1 - place * place) * (self->even_bow + self->odd_bow * place);
}

static void draw_bow(srn_converter *self, const srn_stage *stage) {
    const double turn = uniform_at(stage_address(stage, BOW, 0), 0);
    const double even = self->even_bow = srn_cos_turns(turn);
    const double odd = self->odd_bow = 1.5 * sqrt(3) * srn_sin_turns(turn);
    // The root of the slope at which the bow is farthest from 0.
    const double place = odd / (even + copysign(sqrt(even * even + 3 * odd * odd), even));
    const double gain = stage->own->inl / fabs(bow_at(self, place));
    self->even_bow *= gain;
    self->odd_bow *= gain;
}

void srn_converter_prepare(srn_converter *self, const srn_stage *stage) {
    const srn_tap_settings *own = stage->own;
    if (own->bits == 0 || !KEEP(stage, self->displacement, PATTERN))
        return;
    const double whole = floor(own->bits);
    self->half_span = ldexp(srn_exp(M_LN2 * (own->bits - whole)), (int)whole - 1);
    self->lsb = stage_rail(stage) / self->half_span;
    draw_bow(self, stage);
    const srn_noise_address address = stage_address(stage, CODE_WIDTH, 0);
    for (int code = 0; code < PATTERN; code++)
        self->displacement[code] = own->dnl > 0 ? own->dnl * (uniform_at(address, code) - 0.5) : 0;
}

static inline double displacement_of(const srn_converter *self, srn_word code) {
    return self->displacement[code & (PATTERN - 1)];
}

void srn_converter_dac(const srn_converter *self, const srn_stage *stage, double *values) {
    const srn_converter dac = *self;
    const double centre = stage->own->centre, top = floor(dac.half_span);
    const double per_unit = 1 / dac.lsb, per_code = 1 / dac.half_span;
    for (int i = 0; i < stage->neurons; i++) {
        const srn_word code = nearest_word(within((values[i] - centre) * per_unit, -top, top - 1));
        const double level = real_of_word(code);
        values[i] = centre + dac.lsb * (level + bow_at(&dac, level * per_code) +
                                        displacement_of(&dac, code));
    }
}

void srn_converter_adc(const srn_converter *self, const srn_stage *stage, double *values) {
    const srn_converter adc = *self;
    const double centre = stage->own->centre, top = floor(adc.half_span);
    const double per_unit = 1 / adc.lsb, per_code = 1 / adc.half_span;
    for (int i = 0; i < stage->neurons; i++) {
        double level = clamped((values[i] - centre) * per_unit, adc.half_span);
        level -= bow_at(&adc, level * per_code);
        // Only the edge between the two nearest codes can be on either side.
        const srn_word above = nearest_word(level + 0.5);
        const double edge = real_of_word(above) - 0.5 + displacement_of(&adc, above);
        values[i] = centre + adc.lsb * within(real_of_word(above - (level < edge)), -top, top - 1);
    }
}
