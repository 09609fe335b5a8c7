#include "cli/program.h"

TestSuite(examples, .fini = remove_scratch);

#define EXPORT "srn export --out . --neurons 24 " SHORT " "
#define ICARUS                                                                                     \
    "(cd '" SOURCE_FOLDER                                                                          \
    "/rtl' && iverilog -g2012 -s srn_tb -o \"$OLDPWD/tb\" -c srn.f \"$OLDPWD/srn_tb.sv\")"

// Flips one bit of the word on that line, whose first is a comment.
static void flip_bit(const char *name, int line, int bit) {
    g_autofree char *text = scratch_text(name);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    char *word = lines[line - 1];
    g_snprintf(word, strlen(word) + 1, "%0*llx", (int)strlen(word),
               g_ascii_strtoull(word, NULL, 16) ^ 1ULL << bit);
    g_autofree char *flipped = g_strjoinv("\n", lines);
    g_free(scratch_file(name, flipped));
}

Test(examples, exported_vectors_pass_in_icarus_and_fail_with_one_bit_flipped) {
    static const char *const networks[] = {"--node leaky --width 12 --mode predict",
                                           "--width 48 --set sr.substeps=2", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(networks); i++) {
        g_auto(outcome) passed = shell(0, EXPORT "%s && " ICARUS " && vvp -n tb", networks[i]);
        assert_contains(passed.out, "PASS: 12 outputs");
    }
    static const struct {
        const char *name;
        int line, bit;
    } flips[] = {{"expected.mem", 13, 0}, {"stimulus.mem", 2, 8}, {"matrix.mem", 3, 0},
                 {"state.mem", 9, 8},     {"readout.mem", 2, 8},  {"settings.mem", 5, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(flips); i++) {
        flip_bit(flips[i].name, flips[i].line, flips[i].bit);
        g_auto(outcome) failed = shell(1, "vvp -n tb");
        assert_contains(failed.out, "FAIL: step");
        flip_bit(flips[i].name, flips[i].line, flips[i].bit);
    }
}

// The digest is the SHA-256 of each trial's SHA-256 of its outputs, as doubles.
Test(examples, a_program_written_from_the_specification_gives_the_exported_vectors) {
    static const char *const networks[] = {
        "--set sr.noise=0.05 --set sr.substeps=3 --width 48",
        "--set sr.method=euler --width 12 --set format.state_scale=0.5",
        "--task lorenz --width 18 --set format.fraction_bits=12 --set format.rounding=half-up",
        "--node leaky --mode predict --set sigmoid.curve=logistic",
        "--node sigmoid --width 24 --set format.rounding=truncate"};
    const char *check = "python3 '" SOURCE_FOLDER "/tests/examples/from_specification.py' .";
    for (size_t i = 0; i < G_N_ELEMENTS(networks); i++) {
        g_auto(outcome) passed = shell(0, EXPORT "%s && %s", networks[i], check);
        assert_contains(passed.out, "PASS: ");
    }
    flip_bit("expected.mem", 13, 0);
    g_auto(outcome) failed = shell(1, "%s", check);
    assert_contains(failed.out, "FAIL: step 11");
}

Test(examples, the_exported_outputs_are_those_of_the_trial) {
    g_autoptr(json_t) trial = srn_json("run --trials 1 --seed 5 --neurons 24 " SHORT);
    g_auto(outcome) exported = shell(0, EXPORT "--seed 5");
    g_autofree char *text = scratch_text("expected.mem");
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (char *line = strchr(text, '\n'); line[1];) {
        const double y = ldexp((int32_t)g_ascii_strtoull(line, &line, 16), -29);
        g_checksum_update(hash, (const guchar *)&y, sizeof y);
    }
    guint8 digest[32];
    g_checksum_get_digest(hash, digest, &(gsize){sizeof digest});
    g_autofree char *outer = g_compute_checksum_for_data(G_CHECKSUM_SHA256, digest, sizeof digest);
    cr_assert(g_str_has_prefix(outer, text_at(trial, "digest")));
}

// dpi_checks.sv calls the package's other functions.
Test(examples, the_dpi_scoreboard_checks_the_core) {
    g_auto(outcome) passed = shell(
        0, EXPORT "&& '%s/testbench/examples/dpi/run.sh' '%s' . '%s/tests/examples/dpi_checks.sv'",
        SOURCE_FOLDER, BUILD_FOLDER, SOURCE_FOLDER);
    assert_contains(passed.out, "scoreboard: PASS, 12 outputs");
    assert_contains(passed.out, "nodes checked: 288");

    // A weight is lost inside the core, and only the scoreboard checks the outputs.
    g_free(scratch_file("fault.sv", "module fault;\n"
                                    "  always @(posedge srn_tb.clk) "
                                    "srn_tb.u_core.u_readout.g_output[0].u_weights.words[3] <= 0;\n"
                                    "endmodule\nbind srn_tb fault u_fault ();\n"));
    g_auto(outcome) failed =
        shell(0,
              "ulimit -c 0; sed -i '/FAIL: step %%0d, output/ s/\\$fatal(1,/$display(/' srn_tb.sv; "
              "! '%s/testbench/examples/dpi/run.sh' '%s' . fault.sv",
              SOURCE_FOLDER, BUILD_FOLDER);
    assert_contains(failed.out, "scoreboard: output 0 is");
}

Test(examples, a_systemc_platform_runs_the_core_through_the_exported_driver) {
    g_auto(outcome) built =
        shell(0,
              EXPORT "&& cc -std=c99 -pedantic -Wall -Werror -Wno-unused -fsyntax-only -x c "
                     "srn_network.h && work=$(mktemp -d) && "
                     "cmake -S '%s/testbench/examples/systemc' -B $work -G Ninja "
                     "-DEXPORTED=\"$PWD\" && ninja -C $work && cp $work/platform right && "
                     "sed -i '/^static const int64_t srn_expected/ {n; n; s/,/ ^ 1,/}' "
                     "srn_network.h && ninja -C $work && cp $work/platform wrong; rm -r $work",
              SOURCE_FOLDER);
    g_auto(outcome) right = shell(0, "./right"), wrong = shell(1, "./wrong");
    assert_contains(right.out, "PASS: 12 outputs");
    assert_contains(wrong.out, "FAIL after 1 outputs");
}

Test(examples, an_outside_bus_master_loads_and_runs_the_core) {
    g_auto(outcome) passed = shell(
        0, EXPORT "--mode predict && python3 '%s/tests/examples/cocotb_host.py'", SOURCE_FOLDER);
    assert_contains(passed.out, "PASS=1 FAIL=0");
    flip_bit("expected.mem", 13, 0);
    g_auto(outcome) failed = shell(1, "python3 '%s/tests/examples/cocotb_host.py'", SOURCE_FOLDER);
    assert_contains(failed.out, "PASS=0 FAIL=1");
}

Test(examples, fusesoc_finds_the_core_and_passes_its_parameters) {
    const char *lint = "work=$(mktemp -d); cd $work; fusesoc --cores-root '" SOURCE_FOLDER
                       "/rtl' run --target lint srn:srn:core";
    g_auto(outcome) passed =
        shell(0, "%s --LANES 4 2>&1; status=$?; rm -r $work; exit $status", lint);
    g_auto(outcome) failed =
        shell(1, "%s --LANES 3 2>&1; status=$?; rm -r $work; exit $status", lint);
    assert_contains(failed.out, "LANES_must_be_1_2_or_4");
}
