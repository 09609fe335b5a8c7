#include "assertions.h"
#include "cmodel/oracle.h"
#include "kernel/kernels.h"
#include "regress/random_network.h"

static const srn_format WIDEST = {48, 48, 32, 32, 32, SRN_ROUND_EVEN, 0};

static network_shape draw_shape(uint32_t seed) {
    GRand *random = g_rand_new_with_seed(seed);
    // Half are at the limits of the 64-bit kernels.
    const bool at_limit = seed % 2;
    srn_format format = srn_format_default(at_limit ? 32 : g_rand_int_range(random, 12, 49));
    if (!at_limit && g_rand_boolean(random)) {
        format.sample_bits = g_rand_int_range(random, format.sample_bits, 49);
        format.weight_bits = g_rand_int_range(random, 4, 33);
        format.constant_bits = g_rand_int_range(random, 4, 33);
        format.readout_bits = g_rand_int_range(random, 4, 33);
    }
    if (seed % 4 == 0)
        format.integer_bits = g_rand_int_range(random, 0, format.state_bits - 1);
    format.rounding = (srn_rounding)g_rand_int_range(random, 0, 3);
    network_shape shape = {.format = format, .seed = seed, .first_step = UINT32_MAX - 2};
    shape.neurons = g_rand_int_range(random, 1, seed % 16 < 2 ? 600 : 40);
    shape.inputs = g_rand_int_range(random, 0, 9);
    shape.outputs = g_rand_int_range(random, 1, 9);
    shape.longest_row = g_rand_int_range(random, 0, 12);
    shape.kind = (srn_node_kind)g_rand_int_range(random, 0, 2);
    shape.variant = g_rand_int_range(random, 0, 2);
    shape.substeps = seed % 7 ? g_rand_int_range(random, 1, 4) : 16;
    shape.temper = (network_temper)g_rand_int_range(random, 0, TEMPER_COUNT);
    g_rand_free(random);
    return shape;
}

static void assert_equal_to(const oracle *truth, srn_reservoir *reservoir, uint32_t seed) {
    const srn_topology *topology = &truth->network->topology;
    const size_t bytes = (size_t)topology->neurons * sizeof(srn_word);
    const srn_signals signals = srn_reservoir_signals(reservoir);
    const srn_saturations counts = srn_reservoir_saturations(reservoir);
    const char *differing = memcmp(signals.s, truth->s, bytes)     ? "s"
                            : memcmp(signals.xi, truth->xi, bytes) ? "xi"
                            : memcmp(signals.x, truth->x, bytes)   ? "x"
                            : memcmp(signals.y, truth->y, topology->outputs * sizeof(srn_word))
                                ? "y"
                            : memcmp(&counts, &truth->saturations, sizeof counts) ? "saturations"
                                                                                  : NULL;
    if (differing)
        cr_assert_fail("seed %u: %s differs", seed, differing);
}

// On every instruction set, and on 128-bit sums also where 64 would do.
static srn_saturations check_drawn(const network_shape *shape, random_network *drawn) {
    enum { STEPS = 6, PATHS = 2 * SRN_ISA_COUNT };
    srn_error error;
    assert_ok(srn_network_check(&drawn->network, &error));
    srn_reservoir *reservoirs[PATHS];
    int count = 0;
    for (int path = 0; path < PATHS; path++) {
        const srn_kernels *kernels = srn_kernels_of((srn_isa)(path / 2), path % 2);
        if (!kernels || (path % 2 == 0 && srn_needs_wide_sums(&shape->format)))
            continue;
        reservoirs[count] = srn_reservoir_create_on(kernels, &drawn->network, &error);
        assert_ok(srn_reservoir_set_readout(reservoirs[count++], &drawn->readout, &error));
    }
    oracle truth = oracle_load(&drawn->network, &drawn->readout);
    for (int step = 0; step < STEPS; step++) {
        const srn_word *u = random_network_samples(drawn, SRN_MAX_CHANNELS);
        const srn_word *teacher = step % 3 ? NULL : random_network_samples(drawn, SRN_MAX_CHANNELS);
        oracle_step(&truth, u, teacher);
        for (int path = 0; path < count; path++) {
            srn_reservoir_step(reservoirs[path], u, teacher, NULL);
            assert_equal_to(&truth, reservoirs[path], shape->seed);
        }
    }
    while (count > 0)
        srn_reservoir_destroy(reservoirs[--count]);
    oracle_free(&truth);
    return truth.saturations;
}

static srn_saturations check_every_path(const network_shape *shape) {
    g_autoptr(random_network) drawn = random_network_create(shape);
    return check_drawn(shape, drawn);
}

// Rows that read the same neurons in the same order take a way of their own, unless one differs.
Test(reservoir, dense_rows_follow_the_specification) {
    for (uint32_t seed = 0; seed < 60; seed++) {
        const network_shape shape = draw_shape(seed);
        g_autoptr(random_network) drawn = random_network_create(&shape);
        const int32_t *start = drawn->network.topology.row_start;
        int32_t *column = (int32_t *)drawn->network.topology.column;
        for (int i = 0; i < shape.neurons; i++)
            for (int e = start[i]; e < start[i + 1]; e++)
                column[e] =
                    SRN_COLUMN_STATE + (e - start[i] + (seed % 3 == 0 && i == 5)) % shape.neurons;
        check_drawn(&shape, drawn);
    }
}

Test(reservoir, random_networks_follow_the_specification_on_every_path) {
    int clipping = 0, clean = 0;
    for (uint32_t seed = 0; seed < 400; seed++) {
        const network_shape shape = draw_shape(seed);
        const srn_saturations counts = check_every_path(&shape);
        clipping += counts.drive && counts.node && counts.readout;
        clean += counts.node == 0;
    }
    cr_assert(clipping > 20 && clean > 20, "%d clip everywhere, %d nowhere", clipping, clean);
}

Test(reservoir, the_longest_rows_of_extreme_words_do_not_overflow) {
    const srn_format formats[] = {srn_format_default(32), WIDEST};
    for (uint32_t seed = 0; seed < 12; seed++)
        check_every_path(&(network_shape){formats[seed / 6], 2, 1, 1, SRN_MAX_ROW_ENTRIES,
                                          SRN_MAX_ROW_ENTRIES, .substeps = 1,
                                          .temper = TEMPER_EXTREME, .seed = seed});
}

// The first half of each row climbs to 2^91, and the second takes it all back but for one term, of
// which an estimate in floating point keeps nothing.
Test(reservoir, wide_sums_that_cancel_are_exact_at_every_shift) {
    enum { HALF = SRN_MAX_ROW_ENTRIES / 2 - 1, ENTRIES = 2 * HALF + 1 };
    static int32_t column[ENTRIES], weight[ENTRIES];
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int e = 0; e < ENTRIES; e++) {
        column[e] = SRN_COLUMN_STATE;
        weight[e] = e < HALF ? INT32_MAX - g_rand_int_range(random, 0, 1000) : -weight[e % HALF];
    }
    for (int trial = 0; trial < 6 * (SRN_MAX_SHIFT + 1); trial++) {
        // Two times in three, the term that is left is an odd number of half units: a tie.
        const int shift = trial % (SRN_MAX_SHIFT + 1), zeros = MAX(shift - 31, 0);
        const srn_word x =
            (((srn_word)1 << (47 - zeros)) - 1 - 2L * g_rand_int_range(random, 0, 9999)) << zeros;
        weight[ENTRIES - 1] =
            (trial % 2 ? -1 : 1) * ((1 << CLAMP(shift - 1, 0, 30)) + trial % 3 / 2);
        const srn_network network = {WIDEST,
                                     {1, 0, 1, (int32_t[]){0, ENTRIES}, column},
                                     weight,
                                     shift,
                                     {.kind = SRN_NODE_SIGMOID},
                                     &x,
                                     0,
                                     0};
        oracle truth = oracle_load(&network, &(srn_readout){(int32_t[]){0, 0}, 0});
        oracle_step(&truth, NULL, NULL);
        for (srn_isa isa = 0; isa < SRN_ISA_COUNT && srn_kernels_of(isa, true); isa++) {
            srn_reservoir *reservoir =
                srn_reservoir_create_on(srn_kernels_of(isa, true), &network, NULL);
            srn_reservoir_step(reservoir, NULL, NULL, NULL);
            assert_equal_to(&truth, reservoir, (uint32_t)shift);
            srn_reservoir_destroy(reservoir);
        }
        oracle_free(&truth);
    }
}

Test(reservoir, a_bad_network_is_refused_by_name) {
    srn_error error;
    g_autoptr(random_network) drawn = random_network_create(
        &(network_shape){srn_format_default(18), 3, 1, 1, 1, 1, .substeps = 1});
    srn_network network = drawn->network;
    network.topology.column = (int32_t[]){0, SRN_COLUMN_STATE + 3, 0};
    assert_refused(srn_reservoir_create(&network, &error), "row 1 reads column 20");
    network = drawn->network;
    network.weight = (int32_t[]){0, 0, 1 << 17};
    assert_refused(srn_reservoir_create(&network, &error), "a drive weight is 131072");
    network = drawn->network;
    network.node.sr.substeps = 17;
    assert_refused(srn_reservoir_create(&network, &error), "1 to 16");
}
