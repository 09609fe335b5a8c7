#include "testbench/support.h"

harness_design default_design(int state_bits) {
    return (harness_design){.format = srn_format_default(state_bits),
                            .neurons = 1,
                            .inputs = 1,
                            .outputs = 1,
                            .cache = BUILD_FOLDER "/cache"};
}

network_shape default_shape(int state_bits, int neurons) {
    return (network_shape){.format = srn_format_default(state_bits),
                           .neurons = neurons,
                           .inputs = 1,
                           .outputs = 1,
                           .shortest_row = 1,
                           .longest_row = 12,
                           .kind = SRN_NODE_SR,
                           .variant = SRN_HEUN,
                           .substeps = 1,
                           .seed = 1};
}

char *built_harness(const harness_design *design) {
    srn_error error;
    char *path = harness_build(design, &error);
    assert_ok(path);
    return path;
}

harness_session *started_session(const harness_design *design, harness_traffic traffic) {
    g_autofree char *path = built_harness(design);
    srn_error error;
    harness_session *session = harness_start(path, &traffic, &error);
    assert_ok(session);
    return session;
}

bool run_network(harness_session *session, random_network *drawn, int steps, srn_error *error) {
    const srn_topology *topology = &drawn->network.topology;
    g_autofree srn_word *y = g_new(srn_word, (size_t)steps * (size_t)topology->outputs);
    const harness_block block = {
        .steps = steps, .u = random_network_samples(drawn, steps * topology->inputs), .y = y};
    return harness_load(session, &drawn->network, error) &&
           harness_set_readout(session, &drawn->readout, error) &&
           harness_run(session, &block, error);
}

static char *scratch;

char *scratch_path(const char *name) {
    if (!scratch)
        scratch = g_dir_make_tmp("srn test XXXXXX", NULL);
    cr_assert_not_null(scratch);
    return g_build_filename(scratch, name, NULL);
}

void remove_scratch(void) {
    if (scratch)
        g_free(run_program((const char *[]){"rm", "-r", scratch, NULL}));
    g_clear_pointer(&scratch, g_free);
}

char *run_program(const char *const *arguments) {
    char *output = NULL;
    int status;
    g_autoptr(GError) failure = NULL;
    const bool ran = g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                                  &output, NULL, &status, &failure) &&
                     g_spawn_check_wait_status(status, &failure);
    cr_assert(ran, "%s: %s", arguments[0], failure ? failure->message : "");
    return output;
}

void patch_file(const char *path, const char *old, const char *replacement) {
    g_autofree char *text = NULL;
    cr_assert(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    g_autoptr(GString) patched = g_string_new(text);
    cr_assert_eq(g_string_replace(patched, old, replacement, 0), 1,
                 "the patch no longer applies: %s must hold \"%s\" once", path, old);
    cr_assert(g_file_set_contents(path, patched->str, -1, NULL));
}
