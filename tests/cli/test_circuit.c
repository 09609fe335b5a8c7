// SPICE nodes, and their tables.
#include "cli/program.h"

#ifdef FULL_SIZE
#define NODES "sr", "sigmoid", "leaky"
#else
#define NODES "sr"
#endif

TestSuite(circuit, .fini = remove_scratch);

Test(circuit, thirty_two_nodes_learn_with_the_rtl_in_the_loop_and_repeat) {
    const char *options =
        "--external spice --neurons 32 --mode predict --set sr.noise=1e-4 --set analogue.spread=1% "
        "--set analogue.dac_bits=14 --set analogue.adc_bits=14 --set data.washout=200 --set "
        "data.train=500";
    g_autoptr(json_t) rtl = srn_json("cosim %s", options), model = srn_json("run %s", options);
    cr_assert_str_eq(text_at(rtl, "digest"), text_at(model, "digest"));
    cr_assert_gt(number_at(rtl, "rtl.compared"), 800 * 32 * 3);
    // Repeating the last sample would give 0.02.
    cr_assert_lt(number_at(rtl, "nmse.geomean"), 0.013);
}

// The circuit starts at its lift and the model at 0, which a slow network takes long to forget.
Test(circuit, an_ideal_differential_pair_is_the_leaky_node) {
    const char *options = "spectrum --node leaky --set analogue.spread=5% --neurons 4 --samples "
                          "300 --set data.washout=2000 "
                          "--set sigmoid.curve=logistic";
    g_autoptr(json_t) model = srn_json("%s --external model", options);
    g_autoptr(json_t) pair = srn_json("%s --external spice --set circuit.ideal=1", options);
    assert_near(number_at(pair, "mean"), number_at(model, "mean"), 1e-4);
    assert_near(number_at(pair, "tone.amplitude"), number_at(model, "tone.amplitude"), 1e-4);
    assert_near(number_at(pair, "tone.thd_db"), number_at(model, "tone.thd_db"), 0.2);
}

Test(circuit, ideal_parts_follow_the_c_node_and_a_table_follows_real_ones) {
    static const char *const nodes[] = {NODES};
    for (size_t n = 0; n < G_N_ELEMENTS(nodes); n++) {
        g_autoptr(json_t) ideal =
            srn_json("characterise --neurons 32 --node %s --set circuit.ideal=1", nodes[n]);
        cr_assert_lt(number_at(ideal, "model.most"), 0.001);
        g_autoptr(json_t) real = srn_json("characterise --neurons 32 --node %s", nodes[n]);
        cr_assert_lt(number_at(real, "table.most"), 0.01);
        cr_assert_gt(number_at(real, "model.most"), 3 * number_at(real, "table.most"));
        g_autoptr(json_t) run = srn_json(
            "run --config srn-results/node.ini --mode predict --trials 3 --set readout.ridge=1e-4");
        assert_runs("grep '^network\\|^sr\\|^leaky\\|^readout' srn-results/node.ini >design.ini");
        g_autoptr(json_t) digital =
            srn_json("run --config design.ini --mode predict --trials 3 --set readout.ridge=1e-4");
        assert_near(number_at(run, "nmse.geomean") / number_at(digital, "nmse.geomean"), 1, 0.1);
    }
}

// RC = 30 us behind an inverting gain of 0.8, so its slope and its noise are known.
#define LAG                                                                                        \
    "A lag\n.subckt lag in out r=10k\ne1 mid 0 in 0 -0.8\nr1 mid out {r}\nc1 out 0 3n\n.ends\n"

Test(circuit, a_user_s_lag_has_its_slope_its_noise_and_its_gain) {
    g_free(scratch_file("my lag.cir", LAG));
    g_autoptr(json_t) found =
        srn_json("characterise --netlist 'my lag.cir' --node leaky --neurons 4 --out 'my out'");
    assert_near(number_at(found, "noise_rms"), sqrt(4 * 1.380649e-23 * 300.15 * 1e4 * 5e4) / 0.8,
                1e-8);
    cr_assert_lt(number_at(found, "table.most"), 0.001);
    g_auto(outcome) worst = shell(0, "awk -F, 'NR > 1 { e = ($3 * 30e-6 + 0.8 * $2 + $1) ^ 2; if "
                                     "(e > w) w = e } END { print sqrt(w) }' 'my out/node.csv'");
    cr_assert_lt(g_ascii_strtod(worst.out, NULL), 0.003);

    const double kept = exp(-1 / 3.0),
                 gain = 0.8 * (1 - kept) / sqrt(1 - 2 * kept * cos(2 * G_PI * 0.05) + kept * kept);
    static const char *const forms[] = {"--netlist 'my lag.cir'", "--config 'my out/node.ini'"};
    for (size_t f = 0; f < G_N_ELEMENTS(forms); f++) {
        g_autofree char *options = g_strconcat("spectrum --node leaky --neurons 1 --frequency 5kHz "
                                               "--samples 400 --set data.washout=100 ",
                                               forms[f], NULL);
        g_autoptr(json_t) in = srn_json("%s --tap drive", options),
                          out = srn_json("%s --tap output", options);
        assert_near(number_at(out, "tone.amplitude") / number_at(in, "tone.amplitude"), gain, 1e-3);
    }
    g_autoptr(json_t) run =
        srn_json("run --config 'my out/node.ini' --trials 1 --set tune.generations=1 " SHORT);
    assert_contains(text_at(run, "tuning.source"), "searched");
}

Test(circuit, no_control_block_or_start_up_file_is_run) {
    g_auto(outcome) ended =
        shell(0, "echo \"shell touch $PWD/ran\" | tee .spiceinit spice.rc >touch.txt; "
                 "printf 't\\n.control\\n%%s\\n.endc\\n*#%%s\\n' \"$(cat touch.txt)\" \"$(cat "
                 "touch.txt)\" >inner.inc; "
                 "(cat inner.inc; printf '" LAG
                 "' | tail -n +2; tail -n +2 inner.inc >more.inc; echo .inc more.inc) >node.cir; "
                 "srn run --netlist node.cir --neurons 2 " SHORT " && test ! -e ran");
}

Test(circuit, a_netlist_that_fails_gives_ngspice_s_reason_and_no_result) {
    static const struct {
        const char *body, *reason;
        int status;
    } cases[] = {
        {"q1 in out 0 absent", "could not find a valid modelname", 2},
        {"x1 in out absent", "unknown subckt", 2},
        {"r1 in out {absent}", "Undefined parameter [absent]", 2},
        {"r1 in 0 1k", "nothing is connected to the output", 2},
        {"v1 in 0 1\nr1 in out 1k", "singular matrix", 3},
        {"r1 in out 1k\nc1 out 0 1n\nb1 0 out i=exp(10*v(out))*(time>20u)",
         "Timestep too small; time = 2", 3},
    };
    static const char *const commands[] = {"run " SHORT, "cosim " SHORT, "spectrum",
                                           "characterise"};
    for (size_t c = 0; c < G_N_ELEMENTS(cases); c++) {
        g_autofree char *text = g_strdup_printf("t\n.subckt n in out\n%s\n.ends\n", cases[c].body);
        g_free(scratch_file("bad.cir", text));
        for (size_t k = 0; k < G_N_ELEMENTS(commands); k++) {
            g_auto(outcome) ended =
                shell(cases[c].status,
                      "srn %s --netlist bad.cir --neurons 2 --json --out results || "
                      "{ status=$?; test ! -e results && exit $status; }",
                      commands[k]);
            assert_contains(ended.err, cases[c].reason);
            cr_assert_str_empty(ended.out);
        }
    }
}

#ifdef FULL_SIZE
Test(circuit, the_shipped_circuit_hops_as_theory_says) {
    g_autoptr(json_t) direct = srn_json("resonance --external spice --intensity 0.25 --frequency "
                                        "0.02 --periods 16 --set resonance.copies=3");
    assert_near(number_at(direct, "points.0.passage_time") / 14.28, 1, 0.25);
}
#endif

Test(circuit, the_shipped_circuit_resonates_as_a_table) {
    g_autoptr(json_t) table =
        srn_json("resonance --external table --intensity 0.04,0.125,0.5 --set resonance.copies=32");
    cr_assert_eq(number_at(table, "peak"), 0.125);
    assert_near(number_at(table, "points.1.passage_time") / 41.03, 1, 0.1);
}
