// Waveforms, read back with the FST library that Verilator carries.
#include "fstapi.h"
#include "testbench/faults.h"

enum { CYCLE_NS = 10 };

TestSuite(waveform, .fini = remove_scratch);

// The first signal of that name is the top level's port.
static int64_t port_at(const char *path, const char *name, int64_t time) {
    void *reader = fstReaderOpen(path);
    cr_assert_not_null(reader, "%s is not a whole FST file", path);
    cr_assert_leq((uint64_t)time, fstReaderGetEndTime(reader));
    const struct fstHier *item;
    do
        item = fstReaderIterateHier(reader);
    while (item && !(item->htyp == FST_HT_VAR && g_str_has_prefix(item->u.var.name, name)));
    cr_assert_not_null(item, "%s lacks %s", path, name);

    char bits[65] = "";
    cr_assert(fstReaderGetValueFromHandleAtTime(reader, (uint64_t)time, item->u.var.handle, bits));
    fstReaderClose(reader);
    return g_ascii_strtoll(bits, NULL, 2);
}

static int64_t number_after(const char *report, const char *label) {
    assert_contains(report, label);
    return g_ascii_strtoll(strstr(report, label) + strlen(label), NULL, 0);
}

Test(waveform, shows_the_wrong_word_at_the_reported_cycle) {
    g_autofree char *path = scratch_path("failure.fst");
    srn_error error;
    run_with_fault("SR predictor", path, &error);
    const int64_t time = number_after(error.message, "cycle ") * CYCLE_NS;
    cr_assert_eq(port_at(path, "probe_inner_valid_o", time), 1);
    cr_assert_eq(port_at(path, "probe_inner_o", time) & 0x3ffff,
                 number_after(error.message, "RTL    "));
    cr_assert_eq(port_at(path, "clk_i", time), 0);
    cr_assert_eq(port_at(path, "clk_i", time + CYCLE_NS / 2), 1);
}

Test(waveform, reaches_a_violation_that_ends_a_step_early) {
    g_autofree char *path = scratch_path("violation.fst");
    srn_error error;
    run_with_fault("no TLAST", path, &error);
    const int64_t time = number_after(error.message, "cycle ") * CYCLE_NS;
    cr_assert_eq(port_at(path, "m_axis_tvalid", time), 1);
    cr_assert_eq(port_at(path, "m_axis_tlast", time), 0);
}

Test(waveform, covers_a_run_that_passes) {
    g_autofree char *path = scratch_path("pass.fst");
    srn_error error;
    const harness_totals totals = run_with_fault(NULL, path, &error);
    assert_ok(error.status == SRN_OK);
    cr_assert_eq(port_at(path, "rst_ni", 0), 0);
    cr_assert_eq(port_at(path, "rst_ni", (int64_t)totals.cycles * CYCLE_NS), 1);
}
