// Lone blocks, through port maps.
#include "regress/support.h"

TestSuite(blocks, .fini = remove_scratch);

#define CELL "--config '" EXAMPLES "/neuron/cell.ini' "
#define NEURON CELL "--rtl '" EXAMPLES "/neuron' "

Test(blocks, each_of_the_cores_passes_alone_and_not_under_a_wrong_map) {
    static const char *const blocks[][2] = {
        {"generator", "ports.seed=first_step_i --set ports.first_step=seed_i"},
        {"gauss", "ports.result=sigma_o@10"},
        {"sr", "format.rounding=half-up"},
        {"sigmoid", "format.rounding=half-up"},
        {"drive", "format.rounding=half-up"},
        {"readout", "format.rounding=half-up"}};
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++) {
        g_autofree char *right =
            g_strdup_printf("--config '%s/blocks/%s.ini'", EXAMPLES, blocks[i][0]);
        g_autofree char *wrong = g_strdup_printf("%s --set %s", right, blocks[i][1]);
        assert_passes(right);
        assert_fails(wrong, "mismatch");
    }
}

Test(blocks, the_example_neuron_passes_with_its_own_format_latency_and_noise) {
    assert_passes(NEURON);
    assert_fails(NEURON "--set format.fraction_bits=13", "mismatch on v_next");
    assert_fails(NEURON "--set format.rounding=even", "mismatch on v_next");
    assert_fails(NEURON "--set block.latency=3", "mismatch on v_next");
    assert_fails(NEURON "--set ports.own_sigma=dither@1", "mismatch on v_next");
}

// Of the tests that each turn on one term, only the one that holds the bug may fail.
Test(blocks, five_bugs_in_the_example_neuron_are_each_located) {
    static const struct {
        const char *right, *wrong, *first_test;
    } bugs[] = {
        {"k_lin * v +", "k_lin * v1 +", "linear"},
        {"(square1 * v1) >>> POINT", "(square1 * v1) >>> (POINT + 1)", "cubic"},
        {"k_in * i_syn", "k_in * $signed({1'b0, i_syn})", "forcing"},
        {"$signed({1'b0, k_dither})", "$signed(k_dither)", "kick"},
        {"x < BOTTOM ? BOTTOM[W-1:0] : ", "", "extremes"},
    };
    static const char *const terms[] = {"hold", "linear", "cubic", "forcing", "kick"};
    for (size_t i = 0; i < G_N_ELEMENTS(bugs); i++) {
        g_auto(outcome) copied = shell(0, "rm -rf cell; cp -r '%s/neuron' cell", EXAMPLES);
        g_autofree char *path = scratch_path("cell/bistable_cell.v");
        patch_file(path, bugs[i].right, bugs[i].wrong);
        g_autoptr(json_t) result = regress(1, CELL NO_SHRINKING "--rtl cell");
        cr_assert_eq(json_array_size(member(result, "failures")), 1);
        cr_assert(g_str_has_prefix(text_at(result, "failures.0.cases.0"), bugs[i].first_test), "%s",
                  text_at(result, "failures.0.cases.0"));
        g_autofree char *cases = json_dumps(member(result, "failures.0.cases"), 0);
        for (size_t term = 0; term < G_N_ELEMENTS(terms); term++)
            cr_assert_eq(strstr(cases, terms[term]) != NULL,
                         strcmp(terms[term], bugs[i].first_test) == 0, "%s", cases);
        const char *report = text_at(result, "failures.0.report");
        cr_assert(g_regex_match_simple("mismatch on v_next\n.*cycle \\d+, result \\d+.*\n  model "
                                       ".*\n  RTL .*\n  from   s -?\\d+, xi",
                                       report, 0, 0),
                  "%s", report);
    }
}

#define OTHER(top, kind)                                                                           \
    "--rtl '" DESIGNS "/blocks.f' --top " top " --block " kind " --config map.ini "

static void write_map(const char *text) {
    g_free(scratch_file("map.ini", text));
}

Test(blocks, a_tolerance_checks_each_step_from_the_blocks_own_state) {
    write_map("[format]\nfraction_bits=16\nrounding=truncate\n[block]\nneurons=3\n"
              "[ports]\nclock=clk\nreset_n=rst_n\nin_valid=go\nin_ready=free\ns=current\nout_valid="
              "done\nout_ready=take\nresult=level\n"
              "[constants]\nlinear=300\ncubic=500\ngain=90\nshift=12\n");
    // Three truncations in place of one differ from it by less than 2.
    g_autoptr(json_t) result = regress(0, OTHER("slow_neuron", "sr") "--tolerance 1");
    cr_assert_eq(number_at(result, "rtl.widest_difference"), 1);
    assert_fails(OTHER("slow_neuron", "sr"), "mismatch on level");
    assert_fails(OTHER("slow_neuron", "sr") "--tolerance 1 --set constants.gain=91",
                 "mismatch on level");
    assert_fails(OTHER("slow_neuron", "sr") "--tolerance 1 --set block.neurons=2",
                 "mismatch on level");
}

Test(blocks, a_plain_tanh_needs_no_constants) {
    write_map("[format]\nfraction_bits=12\n[block]\nlatency=0\n[ports]\ns=a\nresult=b\n");
    assert_passes(OTHER("true_tanh", "sigmoid") "--tolerance 1");
    assert_fails(OTHER("true_tanh", "sigmoid") "--tolerance 1 --set constants.logistic=1",
                 "mismatch on b");
}

Test(blocks, a_streamed_sum_serves_as_drive_and_as_readout) {
    write_map("[format]\nrounding=half-up\n[block]\nlatency=1\n"
              "[ports]\nclock=clk\nreset=rst\nin_valid=put\nlast=ends\nweight=w\noperand=x\nshift="
              "down\nresult=total\n");
    assert_passes(OTHER("mac", "drive") "--set ties.offset=0");
    assert_passes(OTHER("mac", "readout") "--set ports.bias=offset");
    assert_fails(OTHER("mac", "drive") "--set ties.offset=-1", "mismatch on total");
    assert_fails(OTHER("mac", "readout") "--set ports.bias=offset --set format.fraction_bits=14",
                 "mismatch on total");
}

Test(blocks, a_generator_may_take_an_address_at_a_time) {
    write_map("[block]\nlatency=37\n[ports]\nclock=clk\nseed=key\nstep=count\nsubstep=pass\nneuron="
              "index\nresult=sample\n");
    assert_passes(OTHER("addressed_noise", "generator"));
    assert_fails(OTHER("addressed_noise", "generator") "--set block.latency=36",
                 "mismatch on sample");
}

Test(blocks, a_wrong_map_is_refused_with_its_cause) {
    assert_usage_refused(NEURON "--set ports.liner=k_lin", "no ports.liner; the nearest is linear");
    assert_usage_refused(NEURON "--set ports.s=i_sin",
                         "no such port of at most 64 bits; the nearest is i_syn");
    assert_usage_refused(NEURON "--set ports.s=dither", "ports.s must be an input");
    assert_usage_refused(NEURON "--set ports.s=v", "the input i_syn has no role");
    assert_usage_refused(NEURON "--set constants.shift=1..3",
                         "is a range, which needs ports.shift");
    assert_usage_refused(NEURON "--set constants.noise=0..256", "from -128 to 255");
    assert_usage_refused(NEURON "--set block.latency=none",
                         "needs ports.out_valid or block.latency");
    assert_usage_refused(NEURON "--set format.fraction_bits=16", "must be below the width, 16");
    assert_usage_refused(NEURON "--set ties.nothing=0", "no such input");
    assert_usage_refused(NEURON "--set ties.ck=2", "does not fit its 1 bits");
}

Test(blocks, coverage_is_of_their_source_and_its_limits_and_waivers_hold) {
    g_autoptr(json_t) whole =
        regress(0, NEURON "--set coverage.functional=100 --set coverage.line=100");
    cr_assert_gt(number_at(whole, "coverage.toggle.points"), 300);

    // With the cubic constant at 0, its port never toggles.
    g_auto(outcome) low =
        shell(1, "srn regress " NEURON
                 "--set constants.cubic=0 --set coverage.toggle=99.9 --junit j.xml");
    assert_contains(low.err, "toggle coverage is");
    g_autofree char *failure = xpath("j.xml", "string(//testcase[failure]/@name)");
    cr_assert_str_eq(failure, "toggle");
    g_autofree char *holes = scratch_text("srn-results/coverage.txt"),
                    *lines = scratch_text("srn-results/coverage.info");
    assert_contains(holes, "toggle | bistable_cell.v | k_cub[15] |\n");
    assert_contains(lines, "SF:bistable_cell.v\nDA:");

    g_free(scratch_file("waivers", "# all of them\ntoggle | *.v | * | held | at 0\n"));
    g_autoptr(json_t) waived =
        regress(0, NEURON "--set constants.cubic=0 --set coverage.toggle=100 --waivers waivers");
    cr_assert_geq(number_at(waived, "coverage.toggle.waived"), 16);
    g_auto(outcome) many =
        shell(1, "srn regress " NEURON
                 "--set constants.cubic=0 --set coverage.waived=2 --waivers waivers");
    assert_contains(many.err, "are waived, more than 2%");
    g_free(scratch_file("waivers", "toggle | *.v | * |\n"));
    assert_usage_refused(NEURON "--coverage --waivers waivers", "waivers, line 1: a waiver is");
}
