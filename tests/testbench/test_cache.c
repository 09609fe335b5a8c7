// The builder and its cache, on an empty core that compiles quickly.
#include <glib/gstdio.h>

#include "testbench/support.h"

TestSuite(cache, .fini = remove_scratch);

static const char empty_core[] =
    "module srn_core #(parameter STATE_BITS = 0, SAMPLE_BITS = 0, WEIGHT_BITS = 0,\n"
    "    CONSTANT_BITS = 0, READOUT_BITS = 0, ROUNDING = 0, MAX_NEURONS = 0, MAX_ENTRIES = 0,\n"
    "    INPUTS = 0, OUTPUTS = 0, TAPS = 0) (input logic clk_i);\n"
    "endmodule\n";

static void write_file(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    cr_assert(g_mkdir_with_parents(folder, 0777) == 0 && g_file_set_contents(path, text, -1, NULL));
}

static char *write_empty_core(const char *name) {
    char *folder = scratch_path(name);
    write_file(folder, "srn.f", "core.sv\n");
    write_file(folder, "core.sv", empty_core);
    return folder;
}

static void shell_in_scratch(const char *commands) {
    g_autofree char *folder = scratch_path("");
    g_autofree char *script = g_strconcat("cd \"$1\"; build=$2; ", commands, NULL);
    g_free(run_program((const char *[]){"sh", "-ec", script, "sh", folder, BUILD_FOLDER, NULL}));
}

typedef struct {
    char *path;
    bool built;
} build_outcome;

static void *run_builder(void *neurons) {
    g_autofree char *program = scratch_path("bin/build_harness");
    g_autofree char *messages = NULL;
    build_outcome *outcome = g_new0(build_outcome, 1);
    if (g_spawn_sync(NULL, (char *[]){program, neurons, NULL}, NULL, 0, NULL, NULL, &outcome->path,
                     &messages, NULL, NULL)) {
        g_strchomp(outcome->path);
        outcome->built = strstr(messages, "building") != NULL;
    }
    return outcome;
}

static char *take_harness(build_outcome *outcome, bool built) {
    char *path = outcome->path;
    cr_assert(g_file_test(path, G_FILE_TEST_IS_EXECUTABLE), "%s", path);
    cr_assert_eq(outcome->built, built, "%s should %shave been built", path, built ? "" : "not ");
    g_free(outcome);
    return path;
}

static void assert_cached(const char *harness, char *neurons) {
    g_autofree char *path = take_harness(run_builder(neurons), false);
    cr_assert_str_eq(path, harness);
}

static void assert_rebuilt(char **harness, char *neurons) {
    char *path = take_harness(run_builder(neurons), true);
    cr_assert_str_neq(path, *harness);
    g_free(*harness);
    *harness = path;
}

static char *build_twice_at_once(void) {
    GThread *rival = g_thread_new(NULL, run_builder, "1");
    char *harness = take_harness(run_builder("1"), true);
    g_autofree char *rivals = take_harness(g_thread_join(rival), true);
    cr_assert_str_eq(harness, rivals);
    return harness;
}

// One story, as each step needs the cache that the steps before it filled.
Test(cache, a_harness_is_rebuilt_when_a_source_changes_and_not_otherwise) {
    g_free(write_empty_core("share/srn/rtl"));
    shell_in_scratch("mkdir bin lib; cp \"$build/tests/build_harness\" bin;"
                     "cp \"$build/lib/libsrn.a\" lib; cp -RL \"$build/include\" .;"
                     "cp -RL \"$build/share/srn/testbench\" share/srn");
    g_autofree char *cache = scratch_path("cache");
    g_setenv("SRN_CACHE", cache, true);

    g_autofree char *harness = build_twice_at_once();
    cr_assert(g_str_has_prefix(harness, cache));
    assert_cached(harness, "1");
    assert_cached(harness, "1024");
    shell_in_scratch("touch share/srn/rtl/core.sv lib/libsrn.a; echo >share/srn/rtl/notes.md");
    assert_cached(harness, "1");

    // What a killed build leaves is not trusted.
    g_autofree char *partial = g_strconcat(harness, ".partial", NULL);
    write_file(partial, "product", "half a harness");
    cr_assert_eq(g_remove(harness), 0);
    g_free(take_harness(run_builder("1"), true));
    cr_assert_not(g_file_test(partial, G_FILE_TEST_EXISTS));

    assert_rebuilt(&harness, "1025");
    static const char *const changes[] = {
        // The same size and date, so only the content tells.
        "cd share/srn/rtl; sed s/clk_i/clk_j/ core.sv >new; touch -r core.sv new; mv new core.sv",
        "echo >extra; ar q lib/libsrn.a extra",
        "echo >>share/srn/testbench/bus/pin.h",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        shell_in_scratch(changes[i]);
        assert_rebuilt(&harness, "1025");
    }
    assert_cached(harness, "1025");

    // Another compiler, which shows that it was used by failing.
    shell_in_scratch(
        "printf '#!/bin/sh\\necho newer compiler >&2; exit 1' >bin/g++; chmod +x bin/g++");
    g_autofree char *tools = scratch_path("bin");
    g_autofree char *search = g_strconcat(tools, ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", search, true);
    g_autofree build_outcome *outcome = run_builder("1025");
    assert_contains(outcome->path, "newer compiler");
    g_free(outcome->path);
}

static void assert_build_fails(const char *rtl, srn_status status, const char *words) {
    const harness_design design = default_design(32);
    srn_error error;
    cr_assert_null(try_building(rtl, &design, &error));
    cr_assert_eq(error.status, status, "status %d: %s", error.status, error.message);
    assert_contains(error.message, words);
}

Test(cache, a_compile_error_shows_verilators_message) {
    g_autofree char *rtl = write_empty_core("rtl");
    write_file(rtl, "core.sv", "module srn_core;\n  nonsense\nendmodule\n");
    assert_build_fails(rtl, SRN_BAD_INPUT, "core.sv:3:1: syntax error");
}

Test(cache, a_folder_without_a_source_is_refused) {
    g_autofree char *rtl = scratch_path("");
    assert_build_fails(rtl, SRN_BAD_INPUT, "holds no srn.f, and no .sv or .v file");
}

Test(cache, a_missing_tool_is_named) {
    g_autofree char *search = g_strdup(g_getenv("PATH"));
    g_setenv("PATH", "/no/such/folder", true);
    assert_build_fails(NULL, SRN_SYSTEM_FAILED, "verilator is needed");
    g_setenv("PATH", search, true);
}

static void *build_in_thread(void *rtl) {
    const harness_design design = default_design(12);
    return try_building(rtl, &design, &(srn_error){0});
}

Test(cache, threads_may_build_one_harness_at_once) {
    g_autofree char *rtl = write_empty_core("rtl");
    g_autofree char *harness = build_in_thread(rtl);
    cr_assert_eq(g_remove(harness), 0);

    GThread *threads[4];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new(NULL, build_in_thread, rtl);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autofree char *path = g_thread_join(threads[i]);
        cr_assert_eq(g_strcmp0(path, harness), 0);
        cr_assert(g_file_test(path, G_FILE_TEST_IS_EXECUTABLE));
    }
}

Test(cache, a_missing_port_is_named) {
    g_autofree char *rtl = write_empty_core("rtl");
    harness_design design = default_design(32);
    g_autofree char *harness = built_harness(rtl, &design);
    srn_error error;
    cr_assert_null(harness_start(harness, &(harness_options){0}, &error));
    cr_assert_eq(error.status, SRN_BAD_INPUT);
    assert_contains(error.message, "no port rst_ni");
}
