#include "cli/program.h"

TestSuite(usage, .fini = remove_scratch);

Test(usage, bad_input_exits_2_names_the_cause_and_writes_nothing) {
    static const char *const cases[][2] = {
        {"compar", "the nearest is compare"},
        {"run --nuerons 5", "the nearest is --neurons"},
        {"run --neurons 0", "--neurons is '0'; it must be a whole number from 1 to 8192"},
        {"run --width 49", "from 12 to 48"},
        {"run --node relu", "one of sr, sigmoid, leaky"},
        {"run --set sr.substeps=17", "sr.substeps is '17'"},
        {"run --set compare.replays=1", "does not apply"},
        {"run stray", "'stray' belongs to no option"},
        {"run --data ''", "--data is empty"},
        {"run --data absent.csv", "cannot read absent.csv"},
        {"run --config absent.ini", "cannot read absent.ini"},
        {"run --column 2", "--column needs --data"},
        {"run --seed 2147483647", "kept for tuning"},
        {"run --width 12 --noise 1e-6", "bits"},
        {"run --set sr.noise=1e-10", "bits"},
        {"run --rtl .", "--engine rtl"},
        {"run --out /dev/null/results", "no folder"},
        {"cosim --noise 0.01 --set rtl.taps=closed", "rtl.taps"},
        {"compare --noise 0,0", "different numbers"},
        {"run --set analogue.spread=1%", "needs --external"},
        {"run --external table", "--node-table"},
        {"run --external spice --set analogue.state_additive=1e-3", "state inside a subcircuit"},
        {"run --external spice --set circuit.gwb=1meg", "no parameter 'gwb'"},
        {"run --external spice --set 'circuit.gbw=1 x=2'", "must be a number"},
        {"run --set circuit.gbw=1meg", "need --external spice"},
        {"compare --set compare.source=adc_bits", "give the levels"},
        {"tune --external spice", "srn characterise"},
        {"budget --impairment adc_bit", "the nearest is adc_bits"},
        {"budget --impairment jitter --set analogue.jitter=1ns", "is given"},
        {"spectrum --neuron 200", "from 0 to 199"},
        {"spectrum --frequency 60kHz", "below half the sample rate"},
        {"resonance --intensity 30", "unstable"},
        {"resonance --frequency 2", "at least 16"},
        {"noise --engine rtl --width 12", "cannot show a sample"},
        {"tune --table --width 12", "format.width does not apply"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(outcome) ended = shell(2, "srn %s || { status=$?; ls; exit $status; }", cases[i][0]);
        assert_contains(ended.err, cases[i][1]);
        cr_assert_str_empty(ended.out, "%s", cases[i][0]);
    }
}

Test(usage, help_lists_a_commands_own_options) {
    g_auto(outcome) cosim = shell(0, "srn cosim --help"), run = shell(0, "srn run -h");
    assert_contains(cosim.out, "--wave");
    cr_assert_null(strstr(run.out, "--wave"));
    g_auto(outcome) bare = shell(2, "srn");
    assert_contains(bare.err, "compare");
}

Test(usage, a_result_that_cannot_be_written_exits_3) {
    g_auto(outcome) ended = shell(3, "srn run --trials 1 " SHORT " >/dev/full");
    assert_contains(ended.err, "cannot write");
}

Test(usage, the_manual_has_the_current_test_plan) {
    g_auto(outcome) plan = shell(0, "srn regress --list");
    g_auto(outcome) page = shell(0, "cat '%s/docs/regression.md'", SOURCE_FOLDER);
    assert_contains(plan.out, "`far-tails`");
    assert_contains(page.out, plan.out);
    g_auto(outcome) of_lstm = shell(0, "srn regress --list --block lstm");
    g_auto(outcome) lstm_page = shell(0, "cat '%s/docs/lstm-core.md'", SOURCE_FOLDER);
    assert_contains(lstm_page.out, of_lstm.out);
}

Test(usage, the_settings_page_is_current) {
    g_auto(outcome) ended =
        shell(0, "srn settings | diff - '%s/docs/settings.md' >&2", SOURCE_FOLDER);
}
