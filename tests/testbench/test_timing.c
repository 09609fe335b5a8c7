// Cycle counts.
#include "testbench/support.h"

enum { STEPS = 20 };

static double cycles_a_step(random_network *drawn, protocol_traffic traffic) {
    harness_design design = default_design(32);
    design.core.taps = false;
    harness_session *session = started_session(&design, traffic);
    srn_error error;
    harness_totals totals;
    assert_ok(run_network(session, drawn, STEPS, &error));
    assert_ok(harness_finish(session, &totals, NULL, &error));
    return (double)totals.cycles / STEPS;
}

Test(timing, a_step_takes_about_a_cycle_an_entry) {
    static const int sizes[] = {1, 37, 200, 1024};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        for (srn_node_kind kind = SRN_NODE_SR; kind <= SRN_NODE_SIGMOID; kind++) {
            network_shape shape = default_shape(32, sizes[i]);
            shape.kind = kind;
            g_autoptr(random_network) drawn = random_network_create(&shape);
            const int entries = drawn->network.topology.row_start[sizes[i]];
            const double cycles = cycles_a_step(drawn, (protocol_traffic){0});
            cr_log_info("%d neurons of kind %d, %d entries: %.1f cycles", sizes[i], kind, entries,
                        cycles);
            cr_assert(cycles >= entries && cycles <= 1.1 * entries + 100,
                      "%d neurons and %d entries took %.1f cycles", sizes[i], entries, cycles);
        }
    }
}

Test(timing, stalls_cost_cycles_and_follow_their_seed) {
    const network_shape shape = default_shape(32, 5);
    g_autoptr(random_network) drawn = random_network_create(&shape);
    const protocol_traffic stalled = {.seed = 1, .stall = 0.95}, other = {.seed = 2, .stall = 0.95};
    const double cycles = cycles_a_step(drawn, stalled);
    cr_assert_gt(cycles, cycles_a_step(drawn, (protocol_traffic){.seed = 1}) + 5);
    cr_assert_eq(cycles, cycles_a_step(drawn, stalled));
    cr_assert_neq(cycles, cycles_a_step(drawn, other));
}
