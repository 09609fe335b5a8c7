// Cores that are not the shipped one.
#include "regress/support.h"

TestSuite(cores, .fini = remove_scratch);

Test(cores, one_with_only_its_buses_is_checked_on_its_outputs) {
    assert_passes(VENDOR_CORE);
    assert_fails(VENDOR_CORE "--set ties.fault=1", "mismatch on m_axis_tdata");
    assert_usage_refused(VENDOR_CORE "--tolerance 1", "a tolerance needs the core's own states");
    assert_usage_refused(VENDOR_CORE "--own-noise", "must show on probe_noise_o");
    assert_usage_refused(VENDOR_CORE "--set ports.s_axil_=x_", "no port x_aw");
}

Test(cores, cosim_and_compare_take_its_format_from_its_registers) {
    g_autoptr(json_t) rtl = srn_json("cosim " VENDOR_CORE "--neurons 30 " SHORT);
    g_autoptr(json_t) model =
        srn_json("run --trials 1 --width 20 --set format.rounding=half-up --neurons 30 " SHORT);
    cr_assert_str_eq(text_at(rtl, "digest"), text_at(model, "digest"));
    g_auto(outcome) other = shell(2, "srn cosim " VENDOR_CORE "--width 18 --neurons 30");
    assert_contains(other.err, "the core has 20-bit states");

    g_auto(outcome) study =
        shell(0, "srn compare " VENDOR_CORE "--neurons 30 --trials 2 --noise 0,0.01 " SHORT);
    assert_contains(study.out, "RTL: PASS");
    assert_contains(study.out, "3 of the 6 cells were NOT CHECKED");
    g_auto(outcome) noisy = shell(2, "srn compare " VENDOR_CORE "--neurons 30 --noise 0.01");
    assert_contains(noisy.err, "no open taps");
}

#define EDITED "--rtl rtl --width 24 --config design.ini "
#define ALLOWANCES "--own-noise --tolerance 1 --set format.fraction_bits=21 "

// Two integer bits, another noise, and a corrector that truncates where the model rounds.
Test(cores, one_with_its_own_point_noise_and_rounding_passes_only_when_all_are_allowed) {
    g_auto(outcome) copied = shell(0, "cp -r '%s/rtl' . && rm rtl/baseline.csv", SOURCE_FOLDER);
    static const char *const edits[][3] = {
        {"primitives/srn_fraction_multiply.sv", "(BITS - 1))", "(BITS - 3))"},
        {"primitives/srn_fraction_multiply.sv", "logic signed [BITS:0] rounded",
         "logic signed [2*BITS-1:0] rounded"},
        {"primitives/srn_fraction_multiply.sv", "assign rounded = floor[BITS:0]",
         "assign rounded = floor"},
        {"primitives/srn_fraction_multiply.sv", "IN_BITS(BITS + 1)", "IN_BITS(2 * BITS)"},
        {"reservoir/srn_readout.sv", "(STATE_BITS - 1);", "(STATE_BITS - 3);"},
        {"noise/srn_noise_bits.sv", "NODE_STREAM = 0", "NODE_STREAM = 7"},
        {"node/srn_sr_node.sv", ".ROUNDING(ROUNDING)) u_corrector", ".ROUNDING(2)) u_corrector"}};
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autofree char *name = g_strconcat("rtl/", edits[i][0], NULL), *path = scratch_path(name);
        patch_file(path, edits[i][1], edits[i][2]);
    }
    g_free(
        scratch_file("design.ini", "[parameters]\nHAS_SIGMOID=0\n[regress]\ntest=*.default.*\n"));
    assert_passes(EDITED ALLOWANCES);
    assert_fails(EDITED ALLOWANCES "--set rtl.own_noise=no", "stage noise");
    assert_fails(EDITED ALLOWANCES "--tolerance 0", "stage state");
    assert_fails(EDITED ALLOWANCES "--set format.fraction_bits=22", "mismatch");

    g_autoptr(json_t) trial =
        srn_json("cosim " EDITED ALLOWANCES "--neurons 100 --noise 1e-3 --set sr.noise=1e-4");
    cr_assert_eq(number_at(trial, "rtl.widest_difference"), 1);
    cr_assert_lt(number_at(trial, "nmse.mean"), 0.1);
}
