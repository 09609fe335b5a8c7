// One converter, which serves all the neurons of a tap in turn. A DAC's level k, or the edge below
// an ADC's code k, is out of place by bow(k) + displacement[k] LSBs. The bow is the INL: smooth,
// and 0 at both ends. The displacements are uniform in +-dnl / 2, so a step is within dnl of 1 LSB.
#ifndef SRN_ANALOGUE_CONVERSION_H
#define SRN_ANALOGUE_CONVERSION_H

#include "analogue/converter.h"
#include "fixed/convert.h"

static void through_dac(const srn_converter *converter, int count, double *restrict values) {
    const srn_converter dac = *converter;
    const double per_unit = 1 / dac.lsb, per_code = 1 / dac.half_span;
#pragma omp simd
    for (int i = 0; i < count; i++) {
        const srn_word code =
            nearest_word(within((values[i] - dac.centre) * per_unit, -dac.top, dac.top - 1));
        const double level = real_of_word(code);
        values[i] = dac.centre + dac.lsb * (level + bow_at(&dac, level * per_code) +
                                            dac.displacement[code & (CONVERTER_PATTERN - 1)]);
    }
}

static void through_adc(const srn_converter *converter, int count, double *restrict values) {
    const srn_converter adc = *converter;
    const double per_unit = 1 / adc.lsb, per_code = 1 / adc.half_span;
#pragma omp simd
    for (int i = 0; i < count; i++) {
        double level = clamped((values[i] - adc.centre) * per_unit, adc.half_span);
        level -= bow_at(&adc, level * per_code);
        // Only the edge between the two nearest codes can be on either side.
        const srn_word above = nearest_word(level + 0.5);
        const double edge =
            real_of_word(above) - 0.5 + adc.displacement[above & (CONVERTER_PATTERN - 1)];
        const double code = real_of_word(above) - (level < edge ? 1.0 : 0.0);
        values[i] = adc.centre + adc.lsb * within(code, -adc.top, adc.top - 1);
    }
}

#endif
