#include "testbench/support.h"

harness_design default_design(int state_bits) {
    return (harness_design){.core = core_for(srn_format_default(state_bits), 1, 0, 1, 1, true)};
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

char *try_building(const char *rtl, const harness_design *design, srn_error *error) {
    g_autoptr(rtl_source) source = rtl_source_open(
        &(rtl_settings){.source = rtl, .cache = BUILD_FOLDER "/cache"}, DESIGN_RESERVOIR, error);
    return source ? harness_build(source, design, error) : NULL;
}

char *built_harness(const char *rtl, const harness_design *design) {
    srn_error error;
    char *path = try_building(rtl, design, &error);
    assert_ok(path);
    return path;
}

harness_session *started_session(const harness_design *design, protocol_traffic traffic) {
    g_autofree char *path = built_harness(NULL, design);
    srn_error error;
    harness_session *session = harness_start(path, &(harness_options){.traffic = traffic}, &error);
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
