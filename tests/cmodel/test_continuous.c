#include <gsl/gsl_statistics_double.h>

#include "assertions.h"
#include "kernel/kernels.h"
#include "srn/srn.h"

static const srn_analogue_settings NOMINAL;

static double after(srn_continuous_node node, int steps, double drive, double start, int holds) {
    srn_error error;
    srn_continuous *nodes = srn_continuous_create(&node, &NOMINAL, 1, 1, steps, &error);
    assert_ok(nodes);
    for (int hold = 0; hold < holds; hold++)
        srn_continuous_hold(nodes, &drive, &start);
    srn_continuous_destroy(nodes);
    return start;
}

static const srn_continuous_node WELL = {SRN_CONTINUOUS_SR, .tau = 2, .alpha = 0.7, .beta = 1.3};

// With no drive it is Bernoulli's equation.
static double well_after(double start, double time) {
    const double decay = exp(-2 * WELL.alpha * time / WELL.tau);
    return copysign(1 / sqrt(WELL.beta / WELL.alpha * (1 - decay) + decay / (start * start)),
                    start);
}

Test(continuous, a_well_follows_its_solution_to_the_fourth_order) {
    const double coarse = after(WELL, 4, 0, 0.1, 5) - well_after(0.1, 5);
    const double fine = after(WELL, 8, 0, 0.1, 5) - well_after(0.1, 5);
    assert_near(log2(coarse / fine), 4, 0.2);
    assert_near(fine, 0, 1e-7);
    const double rest = after(WELL, 8, 3, 0, 100);
    assert_near(WELL.beta * pow(rest, 3) - WELL.alpha * rest, 3, 1e-12);
}

Test(continuous, a_steep_well_takes_the_steps_that_it_needs) {
    assert_near(after(WELL, 1, 0, -12, 1), well_after(-12, 1), 1e-3);
    assert_near(after(WELL, 1, 1300, 0, 1), 10.018, 0.01);
}

Test(continuous, a_sigmoid_relaxes_to_its_curve) {
    const srn_continuous_node node = {SRN_CONTINUOUS_SIGMOID, .tau = 3, .gain = 0.8, .swing = 2,
                                      .lift = 0.5};
    const double target = 2 * tanh(0.8 * 1.5) + 0.5;
    assert_near(after(node, 1, 1.5, -1, 4), target + (-1 - target) * exp(-4.0 / 3), 1e-14);
}

Test(continuous, a_table_of_a_lag_is_that_lag_within_its_states) {
    // tau dx/dt = 2 s - x
    static const double slope[] = {-1, -2, -3, 3, 2, 1};
    const srn_continuous_node node = {SRN_CONTINUOUS_TABLE, .tau = 2, .gain = 1,
                                      .table = {{3, -1, 1}, {2, -1, 1}, slope}};
    assert_near(after(node, 8, 0.3, -0.9, 3), 0.6 - 1.5 * exp(-1.5), 1e-7);
    assert_near(after(node, 8, 1.5, -0.9, 1), 3 - 3.9 * exp(-0.5), 1e-6);
    cr_assert_eq(after(node, 8, 1.5, -0.9, 9), 1);
    srn_continuous_node fast = node;
    fast.tau = 0.01;
    assert_near(after(fast, 1, 0.3, -0.9, 1), 0.6, 1e-9);
    fast.tau = 1e-9;
    srn_error error;
    assert_refused(srn_continuous_create(&fast, &NOMINAL, 1, 1, 1, &error), "too fast");
}

// A well at rest is at sqrt(alpha / beta), whose log has the deviation spread / sqrt(2).
Test(continuous, spread_scatters_the_wells_by_chip) {
    enum { NEURONS = 4000 };
    static double drive[NEURONS], state[2][NEURONS];
    for (uint32_t chip = 0; chip < 2; chip++) {
        srn_error error;
        const srn_analogue_settings spread = {.seed = 5, .chip_seed = chip, .spread = 0.05};
        srn_continuous *nodes = srn_continuous_create(&WELL, &spread, NEURONS, 40, 1, &error);
        assert_ok(nodes);
        for (int i = 0; i < NEURONS; i++)
            state[chip][i] = 1;
        srn_continuous_hold(nodes, drive, state[chip]);
        for (int i = 0; i < NEURONS; i++)
            state[chip][i] = log(state[chip][i]);
        assert_near(gsl_stats_mean(state[chip], 1, NEURONS), log(WELL.alpha / WELL.beta) / 2,
                    0.003);
        assert_near(gsl_stats_sd(state[chip], 1, NEURONS), 0.05 / sqrt(2), 0.002);
        srn_continuous_destroy(nodes);
    }
    assert_near(gsl_stats_correlation(state[0], 1, state[1], 1, NEURONS), 0, 5 / sqrt(NEURONS));
}

Test(continuous, every_instruction_set_gives_the_same_bits) {
    enum { COUNT = 77 };
    static const double slope[] = {-1, -2.5, -3, 3, 2.2, 1};
    static double ones[COUNT], drive[COUNT], displacement[CONVERTER_PATTERN],
        state[SRN_ISA_COUNT][COUNT];
    for (int i = 0; i < COUNT; i++) {
        ones[i] = 0.3 + 0.001 * i;
        drive[i] = 1.3 * sin(i);
        displacement[i] = 0.4 * cos(i);
    }
    const srn_neuron_constants each = {ones, ones, ones, ones, ones};
    const srn_converter converter = {0.1, 1.0 / 128, 128, 128, 0.7, -1.1, displacement};
    for (srn_isa isa = 0; isa < SRN_ISA_COUNT; isa++) {
        const srn_kernels *kernels = srn_kernels_of(isa, false);
        if (!kernels)
            continue;
        double converted[2][COUNT];
        memcpy(converted[0], drive, sizeof drive);
        memcpy(converted[1], drive, sizeof drive);
        kernels->through_dac(&converter, COUNT, converted[0]);
        kernels->through_adc(&converter, COUNT, converted[1]);
        kernels->integrate_wells(&each, COUNT, 3, converted[0], state[isa]);
        kernels->integrate_table(&(srn_slope_table){{3, -1, 1}, {2, -1, 1}, slope}, &each, COUNT, 3,
                                 converted[1], state[isa]);
        cr_assert_arr_eq(state[isa], state[0], sizeof state[0]);
    }
}
