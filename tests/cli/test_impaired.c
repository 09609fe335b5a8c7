// Whole trials on impaired chips.
#include "cli/program.h"

#define EVERY "--config '" SOURCE_FOLDER "/tests/cli/every-impairment.ini'"
#define SMALL                                                                                      \
    "run --neurons 40 --trials 1 --set data.washout=200 --set data.train=400 --set data.test=20 "

#define IDEAL "--readout ideal --set readout.ridge=1"

TestSuite(impaired, .fini = remove_scratch);

static void check_one_digest(const char *options) {
    g_autoptr(json_t) model = srn_json(SMALL "%s", options),
                      rtl = srn_json(SMALL "%s --engine rtl", options);
    cr_assert_str_eq(text_at(model, "digest"), text_at(rtl, "digest"), "%s", options);
    cr_assert(json_equal(member(model, "saturations"), member(rtl, "saturations")), "%s", options);
    cr_assert_eq(number_at(rtl, "diverged"), 0, "%s", options);
}

Test(impaired, with_everything_on_the_model_and_the_rtl_give_one_digest) {
    g_free(scratch_file("n.csv", "Hz,V/rtHz\n10,1e-6\n1000,1e-7\n"));
    static const char *const variants[] = {
        "--node sr", ("--node sigmoid --set network.input=1 " IDEAL),
        "--node leaky --width 24 --set analogue.when=test",
        "--external model --set analogue.spread=2% --set sr.substeps=2 --set sr.noise=1e-3",
        ("--external model --node leaky --set analogue.spread=0.1% " IDEAL)};
    for (size_t v = 0; v < G_N_ELEMENTS(variants); v++) {
        g_autofree char *options = g_strconcat(
            EVERY " --set analogue.drive_spectrum=n.csv --set analogue.state_spectrum=n.csv "
                  "--set analogue.output_spectrum=n.csv ",
            variants[v], NULL);
        check_one_digest(options);
    }
}

// Or the digests above would agree on less than they claim.
Test(impaired, each_line_of_that_file_changes_the_result) {
    g_autoptr(json_t) whole = srn_json(SMALL EVERY);
    g_auto(outcome) keys =
        shell(0, "srn settings | sed -n '/^## .analogue/,/^## .external/p' | "
                 "awk -F'|' '$4 == \" 0 \" && $2 !~ /spread/ { print $2 }' | tr -d ' `'");
    g_auto(GStrv) names = g_strsplit(g_strchomp(keys.out), "\n", -1);
    cr_assert_geq(g_strv_length(names), 46);
    for (char **name = names; *name; name++) {
        const bool is_needed =
            g_str_has_suffix(*name, "_bits") || g_str_has_suffix(*name, "additive");
        g_autoptr(json_t) without = srn_json(SMALL EVERY " --set analogue.%s=%s", *name,
                                             !is_needed              ? "0"
                                             : strstr(*name, "bits") ? "20"
                                                                     : "1e-6");
        cr_expect_str_neq(text_at(whole, "digest"), text_at(without, "digest"), "%s", *name);
    }
}

static double mse_of(const char *options) {
    g_autoptr(json_t) run =
        srn_json("run --node leaky " PREDICTOR " --trials 6 --noise 1e-3 %s", options);
    return number_at(run, "mse.geomean");
}

Test(impaired, the_words_suffer_what_the_float_engine_does) {
    static const char *const options[] = {"--width 32", "--width 16"};
    const double wanted = mse_of(
        "--engine float --readout ideal --set analogue.weight_error=3% --set analogue.adc_bits=7");
    for (size_t o = 0; o < G_N_ELEMENTS(options); o++) {
        g_autofree char *own = g_strconcat(
            options[o], " --readout ideal --set analogue.weight_error=3% --set analogue.adc_bits=7",
            NULL);
        assert_near(mse_of(own) / wanted, 1, 0.05);
    }
}

Test(impaired, calibration_undoes_mismatch_but_not_later_drift) {
    const double clean = mse_of("");
    cr_assert_lt(mse_of("--set analogue.output_offset=3%"), 2 * clean);
    cr_assert_gt(mse_of("--set analogue.output_offset=3% --readout ideal"), 20 * clean);
    cr_assert_lt(mse_of("--set analogue.weight_drift=10%/h --set analogue.age=0"), 1.01 * clean);
    cr_assert_gt(mse_of("--set analogue.weight_drift=10%/h"), 20 * clean);
    cr_assert_lt(mse_of("--external model --set analogue.spread=10%"), 2 * clean);
    cr_assert_gt(mse_of("--external model --set analogue.spread=10% --readout ideal"), 20 * clean);
    // A slow node would hide an offset from the first steps of the test, but for the second
    // washout.
#define SLOW "--set leaky.leak=0.02 --readout ideal --set data.test=1 "
    cr_assert_gt(mse_of(SLOW "--set analogue.drive_offset=1%"), 20 * mse_of(SLOW));
    // That leaves no trace of its own.
    assert_near(mse_of("--set analogue.output_offset=1e-7 --readout ideal") / clean, 1, 0.05);
}

Test(impaired, the_network_the_chip_and_the_run_each_have_a_seed) {
    static const char *const fixed[] = {"network.seed", "analogue.chip_seed", "analogue.run_seed"};
    for (int left_free = 0; left_free <= 3; left_free++) {
        g_autoptr(GString) options = g_string_new(NULL);
        for (int s = 0; s < 3; s++)
            if (s != left_free)
                g_string_append_printf(options, " --set %s=9", fixed[s]);
        g_autoptr(json_t) first = srn_json(SMALL EVERY "%s --seed 9", options->str);
        g_autoptr(json_t) second = srn_json(SMALL EVERY "%s --seed 10", options->str);
        cr_assert_eq(json_equal(member(first, "digest"), member(second, "digest")), left_free == 3);
    }
}

Test(impaired, an_external_model_is_the_limit_of_the_core_s_node) {
    static const char *const nodes[] = {
        "sr --set sr.alpha=-0.05 --set sr.substeps=16 --set sr.noise=0.01", "leaky", "sigmoid",
        "leaky --set sigmoid.curve=logistic"};
    for (size_t n = 0; n < G_N_ELEMENTS(nodes); n++) {
        g_autofree char *options =
            g_strconcat("run --neurons 40 --trials 3 --mode predict --set network.radius=0.03 "
                        "--set network.input=1 "
                        "--set network.bias=0.2 --set readout.ridge=1e-4 --node ",
                        nodes[n], NULL);
        g_autoptr(json_t) inside = srn_json("%s", options);
        g_autoptr(json_t) outside = srn_json("%s --external model", options);
        assert_near(number_at(outside, "mse.geomean") / number_at(inside, "mse.geomean"), 1, 0.01);
    }
}

Test(impaired, compare_takes_any_impairment) {
    g_autoptr(json_t) study = srn_json("compare " PREDICTOR " --trials 4 --set "
                                       "compare.source=adc_bits --noise 2,16");
    cr_assert_gt(number_at(study, "cells.2.mse.geomean"),
                 10 * number_at(study, "cells.5.mse.geomean"));
    cr_assert_eq(number_at(study, "rtl.mismatches"), 0);
}
