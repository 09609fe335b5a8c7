// resonance, noise and budget against theory. FULL_SIZE runs them at their defaults, on the RTL.
#include "cli/program.h"

#ifdef FULL_SIZE
#define ENGINE "--engine rtl"
#define SAMPLES "1e9"
#define BUDGET "--node sr"
#define YIELD 0.99
#else
#define ENGINE ""
#define SAMPLES "2e7"
#define BUDGET                                                                                     \
    "--node sr --neurons 50 --max-mse 0.01 --trials 12 --yield 90%% --chips 200 --impairment "     \
    "output_additive "                                                                             \
    "--impairment adc_inl --impairment output_bandwidth --set analogue.weight_error=1%%"
#define YIELD 0.9
#endif

TestSuite(bench, .fini = remove_scratch);

Test(bench, the_resonance_follows_two_state_theory) {
    g_autoptr(json_t) curve = srn_json("resonance " ENGINE);
    assert_near(number_at(curve, "peak"), 0.14, 0.06);
    for (size_t p = 2; p <= 6; p++) {
        json_t *point = json_array_get(member(curve, "points"), p);
        assert_near(number_at(point, "snr_db"), number_at(point, "theory_db"), 1);
        assert_near(number_at(point, "mean_square"), number_at(point, "exact_mean_square"), 0.005);
    }
    g_auto(outcome) plots = shell(0, "xmllint --noout --nonet srn-results/resonance.svg "
                                     "srn-results/density.svg srn-results/residence.svg");
}

Test(bench, first_passage_times_are_the_exact_ones) {
    static const double exact[] = {729.67, 66.27, 41.03, 14.28};
    g_autoptr(json_t) curve =
        srn_json("resonance --intensity 0.05,0.1,0.125,0.25 --periods 160 " ENGINE);
    for (size_t p = 0; p < G_N_ELEMENTS(exact); p++) {
        const double measured =
            number_at(json_array_get(member(curve, "points"), p), "passage_time");
        printf("first passage: %.2f, against %.2f\n", measured, exact[p]);
        // Crossings missed between samples would add 3% at the strongest noise, which has many.
        assert_near(measured / exact[p], 1, p < 3 ? 0.05 : 0.015);
    }
}

Test(bench, the_generator_passes) {
    g_autoptr(json_t) verdict = srn_json("noise --samples " SAMPLES);
    cr_assert_geq(number_at(verdict, "samples"), g_ascii_strtod(SAMPLES, NULL));
    cr_assert_eq(json_array_size(member(verdict, "tests")), 27);
}

Test(bench, a_joint_budget_holds_on_chips_that_it_never_saw) {
    g_autoptr(json_t) budget = srn_json("budget " BUDGET);
    const double target = number_at(budget, "target"),
                 chips = number_at(budget, "nodes.0.joint.chips");
    cr_assert_geq(number_at(budget, "nodes.0.joint.yield_ci.1"), YIELD);
    g_autoptr(json_t) again =
        srn_json("run --config srn-results/budget-sr.ini --seed 70000 --trials %.0f --max-mse %g",
                 chips, target);
    cr_assert_geq(number_at(again, "yield_ci.1"), YIELD);
    for (size_t e = 0; e < json_array_size(member(budget, "nodes.0.entries")); e++) {
        json_t *entry = json_array_get(member(budget, "nodes.0.entries"), e);
        if (strstr(text_at(entry, "impairment"), "nl"))
            cr_assert_gt(number_at(entry, "together"), 0.01, "%s", text_at(entry, "impairment"));
    }
    // It is a budget, and no mere list of zeros: the chips differ.
    cr_assert_gt(number_at(again, "mse.mean"), 1.001 * number_at(again, "mse.geomean"));
}

#ifndef FULL_SIZE
Test(bench, a_limit_is_where_the_error_meets_the_target) {
    const char *design = PREDICTOR " --node leaky --trials 12";
    g_autoptr(json_t) budget =
        srn_json("budget %s --max-mse 3e-4 --yield 0 --impairment drive_gain --impairment dac_bits "
                 "--impairment jitter --impairment output_additive",
                 design);
    cr_assert_str_eq(text_at(budget, "nodes.0.entries.3.impairment"), "drive_gain");
    cr_assert_str_eq(text_at(budget, "nodes.0.entries.3.limit"), "none");
    double state_error = 0;
    for (size_t e = 0; e < 3; e++) {
        json_t *entry = json_array_get(member(budget, "nodes.0.entries"), e);
        static const char *const levels[][2] = {{"level", "mse.geomean"},
                                                {"safe", "mse.geomean_ci.1"},
                                                {"doubtful", "mse.geomean_ci.0"}};
        for (size_t l = 0; l < G_N_ELEMENTS(levels); l++) {
            g_autoptr(json_t) run =
                srn_json("run %s --set analogue.%s=%.9g", design, text_at(entry, "impairment"),
                         number_at(entry, levels[l][0]));
            assert_near(number_at(run, levels[l][1]) / 3e-4, 1, 0.15);
        }
        cr_assert_gt(number_at(entry, "state_error"), state_error);
        state_error = number_at(entry, "state_error");
    }
    g_auto(outcome) hopeless = shell(1, "srn budget %s --max-mse 1e-15", design);
    assert_contains(hopeless.out, "no budget");
}

Test(bench, the_rtl_gives_the_model_s_figures) {
    static const char *const commands[][2] = {
        {"resonance --intensity 0.2 --frequency 0.05 --periods 8 --set resonance.copies=4 --noise "
         "1e-3",
         "points"},
        {"spectrum --neurons 20 --samples 1000 --tap state --neuron 3", "tone"},
        {"noise --samples 2e5", "tests.5"}};
    for (size_t c = 0; c < G_N_ELEMENTS(commands); c++) {
        g_autoptr(json_t) model = srn_json("%s", commands[c][0]),
                          rtl = srn_json("%s --engine rtl", commands[c][0]);
        cr_assert(json_equal(member(model, commands[c][1]), member(rtl, commands[c][1])), "%s",
                  commands[c][0]);
        cr_assert_gt(number_at(rtl, "rtl.compared"), 10000);
    }
}

Test(bench, a_dac_s_spectrum_has_its_bits) {
    g_autoptr(json_t) spectrum =
        srn_json("spectrum --tap drive --neurons 1 --set analogue.dac_bits=12 --set "
                 "analogue.headroom=1.001 --rails 1V");
    assert_near(number_at(spectrum, "tone.sinad_db"), 6.02 * 12 + 1.76, 0.15);
    assert_near(number_at(spectrum, "tone.amplitude"), 0.999, 1e-4);
}

Test(bench, a_file_s_name_stays_text_and_its_samples_are_judged) {
    g_auto(outcome) made = shell(0, "awk 'BEGIN { srand(1); for (n = 0; n < 50000; n++) print "
                                    "(rand() - 0.5) * sqrt(12) }' >'`touch ran`\".txt'");
    g_auto(outcome) noise = shell(1, "srn noise --data '`touch ran`\".txt' --junit noise.xml; "
                                     "status=$?; grep -q '<failure' noise.xml && exit $status");
    assert_contains(noise.out, "FAIL");
    g_auto(outcome) spectrum = shell(0, "srn spectrum --data '`touch ran`\".txt' && test ! -e ran "
                                        "&& grep -q 'touch ran' srn-results/spectrum.svg");
    assert_contains(spectrum.out, "Tone:    none");
}

// A core that ignores the top of its neuron's number gives pairs of neurons the same noise.
Test(bench, a_flawed_generator_in_the_rtl_fails) {
    g_auto(outcome) copied = shell(0, "cp -r '%s/rtl' flawed", SOURCE_FOLDER);
    g_autofree char *generator = scratch_path("flawed/noise/srn_noise_bits.sv");
    patch_file(generator, "16'(neuron)}", "16'(neuron[5:0])}");
    g_auto(outcome) ended =
        shell(1, "srn noise --engine rtl --rtl flawed --own-noise --samples 2e5");
    assert_contains(ended.err, "the samples fail");
}
#endif
