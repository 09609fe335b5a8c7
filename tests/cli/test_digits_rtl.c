// The LSTM's trials on the RTL. At full size, that is every test image of Fashion-MNIST, or of the
// folder that SRN_IMAGES names.
#include "cli/digits.h"

TestSuite(digits_rtl, .init = prepare_bars, .fini = remove_scratch);

static void assert_engines_agree(const char *options, int images) {
    g_autoptr(json_t) model = srn_json("digits --trials 1 %s", options);
    g_autoptr(json_t) rtl = srn_json("digits --trials 1 %s --engine rtl", options);
    cr_assert_str_eq(text_at(rtl, "digest"), text_at(model, "digest"));
    cr_assert(
        json_equal(member(rtl, "points.0.saturations"), member(model, "points.0.saturations")));
    assert_near(number_at(rtl, "rtl.steps"), images, 0);
    cr_log_info("%s: %.0f words of %d images", text_at(rtl, "data"), number_at(rtl, "rtl.compared"),
                images);
}

#define EVERY_TAP                                                                                  \
    "--set analogue.adc_bits=2 --set analogue.drive_flicker=0.02 --set digits.front=sr "           \
    "--set analogue.state_multiplicative=0.5 --noise 0.05 --set analogue.output_bandwidth=20kHz"

#ifdef FULL_SIZE
#define SET "${SRN_IMAGES:+--data \"$SRN_IMAGES\"} "

Test(digits_rtl, every_logit_of_every_test_image_agrees_with_noise_on) {
    assert_engines_agree(SET "--contrast 0.2 --level 0.1", 11000);
    assert_engines_agree(SET "--contrast 0.4 --level 0.1 --kind gaussian " EVERY_TAP, 11000);
}
#else
Test(digits_rtl, the_engines_agree_through_the_whole_circuit_and_stored_trials_replay) {
    assert_engines_agree(
        BARS " --contrast 0.3 --level 0.2 --kind gaussian --set digits.schedule=rising " EVERY_TAP,
        100);
    assert_runs("srn sweep s.ini " BARS " --set rtl.taps=open");
    g_autoptr(json_t) replayed = srn_json("replay srn-results/s.db --cell 4 --seed 2");
    cr_assert_str_eq(text_at(replayed, "cells.0.digest"),
                     text_at(replayed, "cells.0.stored_digest"));
    assert_near(number_at(replayed, "rtl.steps"), 100, 0);
}

Test(digits_rtl, a_fault_in_the_core_is_located) {
    assert_runs("cp -r '%s/rtl' mine", SOURCE_FOLDER);
    g_autofree char *path = scratch_path("mine/lstm/srn_lstm_cell.sv");
    patch_file(path, "sum_q <= product + addend_q;",
               "sum_q <= product + addend_q + BITS'(is_last_step_i);");
    g_auto(outcome) run =
        shell(1, "srn digits " BARS " --contrast 1 --level 0.1 --engine rtl --rtl mine");
    assert_contains(run.err, "mismatch on probe_cell_o");
    assert_contains(run.err, "step 0, substep 4");
}
#endif
