// A pass means something only if a wrong core fails, and a report only if it points at the fault.
#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <sys/resource.h>

#include "testbench/faults.h"

TestSuite(faults, .fini = remove_scratch);

Test(faults, the_core_passes_while_none_is_armed) {
    srn_error error;
    const harness_totals totals = run_with_fault(NULL, NULL, &error);
    assert_ok(error.status == SRN_OK);
    cr_assert_eq(totals.steps, 5);
}

Test(faults, each_is_caught_and_located) {
    g_autoptr(GRegex) cycle = g_regex_new("cycle [0-9]+", 0, 0, NULL);
    for (const planted_fault *fault = planted_faults; fault->name; fault++) {
        if (!fault->heading)
            continue;
        srn_error error;
        const harness_totals totals = run_with_fault(fault->name, NULL, &error);
        g_autofree char *report = g_regex_replace(cycle, error.message, -1, 0, "cycle #", 0, NULL);
        cr_log_info("%s: %s", fault->name, error.message);
        cr_expect(error.status == SRN_CHECK_FAILED && totals.mismatches == 1 &&
                      g_str_has_prefix(report, fault->heading) && strstr(report, "seed 42, ") &&
                      strstr(report, fault->place),
                  "the fault \"%s\" gave status %d:\n%s", fault->name, error.status, error.message);
    }
}

Test(faults, a_report_gives_both_values_in_hex_and_as_numbers) {
    srn_error error;
    run_with_fault("drive", NULL, &error);
    g_autoptr(GRegex) pattern = g_regex_new(
        "\n  (?:model|RTL  )  0x([0-9a-f]{5}) = (-?[0-9]+) \\(([-+.e0-9]+)\\)", 0, 0, NULL);
    g_auto(GStrv) fields = g_regex_split(pattern, error.message, 0);
    cr_assert_geq(g_strv_length(fields), 8, "%s", error.message);

    srn_word words[2];
    for (size_t side = 0; side < 2; side++) {
        char **value = &fields[4 * side + 1];
        words[side] = g_ascii_strtoll(value[1], NULL, 10);
        cr_assert_eq(g_ascii_strtoll(value[0], NULL, 16), words[side] & 0x3ffff);
        cr_assert_float_eq(g_ascii_strtod(value[2], NULL), (double)words[side] / 0x20000, 1e-14);
    }
    cr_assert_eq(words[1], words[0] + 1, "the fault adds one to the drive:\n%s", error.message);
}

Test(faults, a_crash_is_reported_with_its_signal) {
    cr_assert_eq(setrlimit(RLIMIT_CORE, &(struct rlimit){0}), 0);
    srn_error error;
    run_with_fault("crash", NULL, &error);
    cr_assert_eq(error.status, SRN_SYSTEM_FAILED);
    assert_contains(error.message, "crashed with signal 6");
}

Test(faults, what_the_rtl_prints_goes_to_standard_error) {
    cr_redirect_stdout();
    cr_redirect_stderr();
    srn_error error;
    run_with_fault("assertion", NULL, &error);
    fclose(stdout);
    fclose(stderr);
    char printed[4096] = "";
    cr_assert_eq(fread(printed, 1, sizeof printed - 1, cr_get_redirected_stdout()), 0);
    cr_assert_gt(fread(printed, 1, sizeof printed - 1, cr_get_redirected_stderr()), 0);
    assert_contains(printed, "Assertion failed");
}
