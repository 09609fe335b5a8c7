// The scoreboard checks the core against a model that is loaded through the same writes. These
// tests check in turn that the harness hands back what a model loaded directly computes, and that
// it compared every word.
#include <math.h>

#include "testbench/support.h"

enum { BLOCK_STEPS = 4, REGISTERS_CHECKED = 6 };

typedef struct {
    harness_design design;
    harness_session *session;
    harness_totals expected;
} lockstep;

typedef struct {
    random_network *drawn;
    srn_reservoir *reservoir;
    srn_analogue *analogue;
} witness;

static lockstep begin(harness_design design, uint32_t seed, double stall) {
    const protocol_traffic traffic = {.seed = seed, .stall = stall};
    return (lockstep){.design = design, .session = started_session(&design, traffic)};
}

static harness_totals end(lockstep *run) {
    harness_totals totals;
    srn_error error;
    assert_ok(harness_finish(run->session, &totals, NULL, &error));
    cr_assert_eq(totals.mismatches, 0);
    cr_assert_eq(totals.steps, run->expected.steps);
    cr_assert_eq(totals.compared, run->expected.compared);
    cr_assert_arr_eq(&totals.saturations, &run->expected.saturations, sizeof totals.saturations);
    return totals;
}

static uint64_t words_in_a_step(const lockstep *run, const srn_network *network) {
    const int probes_in_a_pass = network->node.kind == SRN_NODE_SR ? 3 : 2;
    const int vectors = 1 + probes_in_a_pass * srn_node_passes(&network->node) +
                        (!run->design.core.taps ? 0 : SRN_TAP_COUNT);
    return (uint64_t)vectors * network->topology.neurons + network->topology.outputs;
}

static void run_block(lockstep *run, const witness *model, bool forced) {
    const srn_network *network = &model->drawn->network;
    const size_t neurons = network->topology.neurons, inputs = network->topology.inputs,
                 outputs = network->topology.outputs;
    g_autofree srn_word *x = g_new(srn_word, BLOCK_STEPS * neurons);
    g_autofree srn_word *y = g_new(srn_word, BLOCK_STEPS * outputs);
    const srn_word *u = random_network_samples(model->drawn, (int)(BLOCK_STEPS * inputs));
    const srn_word *teacher = random_network_samples(model->drawn, (int)(BLOCK_STEPS * outputs));
    const harness_block block = {BLOCK_STEPS, u, forced ? teacher : NULL, x, y};
    srn_error error;
    assert_ok(harness_run(run->session, &block, &error));

    const srn_signals signals = srn_reservoir_signals(model->reservoir);
    for (size_t step = 0; step < BLOCK_STEPS; step++) {
        srn_reservoir_step(model->reservoir, u + step * inputs,
                           forced ? teacher + step * outputs : NULL, model->analogue);
        cr_assert_arr_eq(x + step * neurons, signals.x, neurons * sizeof *x);
        cr_assert_arr_eq(y + step * outputs, signals.y, outputs * sizeof *y);
    }
    run->expected.steps += BLOCK_STEPS;
    run->expected.compared += BLOCK_STEPS * words_in_a_step(run, network) + REGISTERS_CHECKED;
}

// As a trial does: teacher-forced with no readout, then a readout, then free. `noise` may be NULL.
static void run_trial(lockstep *run, const network_shape *shape,
                      const srn_analogue_settings *noise) {
    srn_error error;
    g_autoptr(random_network) drawn = random_network_create(shape);
    const witness model = {drawn, srn_reservoir_create(&drawn->network, &error),
                           srn_analogue_create(shape->neurons, &error)};
    srn_analogue *on_taps = srn_analogue_create(shape->neurons, &error);
    assert_ok(model.reservoir && model.analogue && on_taps);
    assert_ok(harness_load(run->session, &drawn->network, &error));
    run_block(run, &model, true);

    if (noise) {
        assert_ok(srn_analogue_configure(model.analogue, noise, &error));
        assert_ok(srn_analogue_configure(on_taps, noise, &error));
        assert_ok(harness_set_analogue(run->session, on_taps, &error));
    }
    assert_ok(srn_reservoir_set_readout(model.reservoir, &drawn->readout, &error));
    assert_ok(harness_set_readout(run->session, &drawn->readout, &error));
    run_block(run, &model, false);
    run_block(run, &model, true);

    const srn_saturations clipped = srn_reservoir_saturations(model.reservoir);
    run->expected.saturations.drive += clipped.drive;
    run->expected.saturations.node += clipped.node;
    run->expected.saturations.readout += clipped.readout;
    run->expected.saturations.analogue += clipped.analogue;
    srn_reservoir_destroy(model.reservoir);
    srn_analogue_destroy(model.analogue);
    srn_analogue_destroy(on_taps);
}

static network_shape draw_shape(GRand *random, const harness_design *design, int trial) {
    static const int sizes[] = {1, 2, 3, 7, 16, 37, 64, 129};
    static const int substeps[] = {1, 1, 2, 3, SRN_MAX_SUBSTEPS};
    static const int longest_rows[] = {0, 1, 2, 6, 40};
    network_shape shape = {.format = design->core.format,
                           .kind = (srn_node_kind)(trial % 2),
                           .variant = trial / 2 % 2,
                           .temper = (network_temper)(trial % TEMPER_COUNT)};
    shape.neurons = sizes[g_rand_int_range(random, 0, G_N_ELEMENTS(sizes))];
    shape.substeps = substeps[g_rand_int_range(random, 0, G_N_ELEMENTS(substeps))];
    shape.longest_row = longest_rows[g_rand_int_range(random, 0, G_N_ELEMENTS(longest_rows))];
    shape.inputs = g_rand_int_range(random, 0, design->core.inputs + 1);
    shape.outputs = g_rand_int_range(random, 1, design->core.outputs + 1);
    shape.seed = g_rand_int(random);
    // Every other trial or so rolls the step count over.
    shape.first_step = g_rand_boolean(random)
                           ? g_rand_int(random)
                           : UINT32_MAX - (uint32_t)g_rand_int_range(random, 0, 3 * BLOCK_STEPS);
    return shape;
}

static srn_analogue_settings noise_on_taps(unsigned taps, const srn_tap_settings *levels,
                                           const network_shape *shape) {
    srn_analogue_settings noise = {.seed = shape->seed};
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++) {
        if (taps >> tap & 1)
            noise.tap[tap] = *levels;
        noise.tap[tap].full_scale = ldexp(1, shape->format.state_bits - 1);
    }
    return noise;
}

// Many networks follow one another in each session, so none may leave a trace in the next.
static void check_design(harness_design design) {
    static const struct {
        double stall;
        int trials;
    } sessions[] = {{0, 120}, {0.3, 120}, {0.9, 24}, {0.99, 4}};
    static const srn_tap_settings levels = {.additive = 0.05, .multiplicative_correlated = 0.1};
    GRand *random = g_rand_new_with_seed((uint32_t)design.core.format.state_bits);

    for (size_t i = 0; i < G_N_ELEMENTS(sessions); i++) {
        lockstep run = begin(design, g_rand_int(random), sessions[i].stall);
        for (int trial = 0; trial < sessions[i].trials; trial++) {
            const network_shape shape = draw_shape(random, &design, trial);
            const unsigned taps = design.core.taps ? g_rand_int(random) : 0;
            const srn_analogue_settings noise = noise_on_taps(taps, &levels, &shape);
            run_trial(&run, &shape, &noise);
        }
        const srn_saturations clipped = end(&run).saturations;
        if (i == 0)
            cr_assert(clipped.drive > 0 && clipped.node > 0 && clipped.readout > 0,
                      "the networks are too tame to test saturation");
    }
    g_rand_free(random);
}

Test(lockstep, open_taps) {
    check_design(default_design(32));
    check_design(default_design(48));
}

Test(lockstep, closed_taps) {
    harness_design design = default_design(32);
    design.core.taps = false;
    check_design(design);
}

Test(lockstep, every_analogue_kind_on_every_tap) {
    static const srn_tap_settings kinds[] = {{.additive = 1},
                                             {.additive_correlated = 1},
                                             {.multiplicative = 1},
                                             {.multiplicative_correlated = 1}};
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++) {
        for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
            network_shape shape = default_shape(32, 37);
            shape.temper = TEMPER_SATURATING;
            shape.substeps = 3;
            const srn_analogue_settings noise = noise_on_taps(1U << tap, &kinds[kind], &shape);
            lockstep run = begin(default_design(32), (uint32_t)kind, 0.4);
            run_trial(&run, &shape, &noise);
            cr_assert_gt(end(&run).saturations.analogue, 0, "kind %zu did nothing at tap %d", kind,
                         tap);
        }
    }
}
