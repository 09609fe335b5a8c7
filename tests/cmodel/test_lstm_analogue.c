// The circuit ahead of the LSTM, against theory.
#include <glib.h>

#include "assertions.h"
#include "srn/srn.h"

enum { PIXELS = 2000 };

static srn_lstm_analogue *circuit_of(srn_lstm_analogue_settings settings) {
    srn_error error;
    settings.chip.headroom = 1.25;
    srn_lstm_analogue *circuit =
        srn_lstm_analogue_create(&settings, (srn_lstm_shape){PIXELS, 3, 1, 1}, &error);
    assert_ok(circuit);
    return circuit;
}

Test(lstm_analogue, the_adc_rounds_pixels_to_even_levels_from_black_to_white) {
    for (int bits = 1; bits <= 6; bits++) {
        srn_lstm_analogue *circuit =
            circuit_of((srn_lstm_analogue_settings){.chip.tap[SRN_TAP_OUTPUT].bits = bits});
        const double top = (1 << bits) - 1;
        double values[PIXELS];
        for (int i = 0; i < PIXELS; i++)
            values[i] = (i - 400.3) / 1201;
        srn_lstm_analogue_apply(circuit, SRN_TAP_DRIVE, 0, 0, values);
        for (int i = 0; i < PIXELS; i++)
            assert_near(values[i], CLAMP(rint((i - 400.3) / 1201 * top), 0, top) / top, 1e-12);
        cr_assert_not(srn_lstm_analogue_is_active(circuit, SRN_TAP_OUTPUT));
        srn_lstm_analogue_destroy(circuit);
    }
}

Test(lstm_analogue, dither_of_one_lsb_makes_the_adc_linear_on_average) {
    srn_lstm_analogue *circuit =
        circuit_of((srn_lstm_analogue_settings){.chip.tap[SRN_TAP_OUTPUT].bits = 2});
    for (int hundredths = 0; hundredths <= 100; hundredths += 5) {
        double values[PIXELS], sum = 0;
        int32_t noise[PIXELS];
        for (int step = 0; step < 16; step++) {
            srn_stimulus_noise(&(srn_stimulus){.noise_kind = SRN_NOISE_CENTRED},
                               (uint32_t)hundredths, step, PIXELS, noise);
            for (int i = 0; i < PIXELS; i++)
                values[i] = hundredths / 100.0 + noise[i] / 8192.0 / 3;
            srn_lstm_analogue_apply(circuit, SRN_TAP_DRIVE, 0, step, values);
            for (int i = 0; i < PIXELS; i++)
                sum += values[i];
        }
        assert_near(sum / (16 * PIXELS), hundredths / 100.0, 4 * (1 / 6.0) / sqrt(16 * PIXELS));
    }
    srn_lstm_analogue_destroy(circuit);
}

Test(lstm_analogue, a_node_switches_at_its_threshold_and_starts_each_image_low) {
    srn_lstm_analogue *circuit =
        circuit_of((srn_lstm_analogue_settings){.node_time = 10, .node_threshold = 0.2});
    double values[PIXELS];
    for (int step = 0; step < 16; step++) {
        for (int i = 0; i < PIXELS; i++)
            values[i] = step < 15 ? 0.4 * i / PIXELS : 0;
        srn_lstm_analogue_apply(circuit, SRN_TAP_DRIVE, 7, step, values);
    }
    for (int i = 0; i < PIXELS; i++)
        if (abs(i - PIXELS / 2) > PIXELS / 200)
            assert_near(values[i], i > PIXELS / 2, 1e-3);
    memset(values, 0, sizeof values);
    srn_lstm_analogue_apply(circuit, SRN_TAP_DRIVE, 8, 0, values);
    assert_near(values[PIXELS - 1], 0, 1e-12);
    srn_lstm_analogue_destroy(circuit);
}

Test(lstm_analogue, no_stage_remembers_the_image_before) {
    srn_lstm_analogue *circuit = circuit_of((srn_lstm_analogue_settings){
        .chip.tap[SRN_TAP_STATE] = {.full_scale = 1, .bandwidth = 0.01}});
    for (uint32_t image = 0; image < 3; image++) {
        for (int step = 0; step < 16; step++) {
            double values[3] = {step ? 0 : image + 1};
            srn_lstm_analogue_apply(circuit, SRN_TAP_STATE, image, step, values);
            assert_near(values[0], (image + 1) * exp(-2 * M_PI * 0.01 * step), 1e-9);
        }
    }
    srn_lstm_analogue_destroy(circuit);
}
