// A chip's converter, drawn from its seed. analogue/conversion.h has the equations.
#include <math.h>

#include "analogue/stages.h"
#include "srn/elementary.h"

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
    if (own->bits == 0 || !KEEP(stage, self->displacement, CONVERTER_PATTERN))
        return;
    const double whole = floor(own->bits);
    self->half_span = ldexp(srn_exp(M_LN2 * (own->bits - whole)), (int)whole - 1);
    self->lsb = stage_rail(stage) / self->half_span;
    self->centre = own->centre;
    self->top = floor(self->half_span);
    draw_bow(self, stage);
    const srn_noise_address address = stage_address(stage, CODE_WIDTH, 0);
    for (int code = 0; code < CONVERTER_PATTERN; code++)
        self->displacement[code] = own->dnl > 0 ? own->dnl * (uniform_at(address, code) - 0.5) : 0;
}
