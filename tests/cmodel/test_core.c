// The register-level model and its driver. The RTL's regression holds its rules to the core's.
#include "assertions.h"
#include "cmodel/oracle.h"
#include "regress/random_network.h"

static void write_allowed(void *core, uint32_t address, uint32_t data) {
    cr_assert(srn_core_write(core, address, data), "%#x to %#x", data, address);
}

static uint32_t read_allowed(const srn_core *core, uint32_t address) {
    uint32_t data;
    cr_assert(srn_core_read(core, address, &data));
    return data;
}

Test(core, loaded_through_its_registers_it_follows_the_specification) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        const network_shape shape = {srn_format_default(12 + 12 * (int)(seed % 4)),
                                     9,
                                     2,
                                     3,
                                     0,
                                     5,
                                     (srn_node_kind)(seed % 2),
                                     1,
                                     2,
                                     (network_temper)(seed % TEMPER_COUNT),
                                     seed,
                                     UINT32_MAX - 1};
        g_autoptr(random_network) drawn = random_network_create(&shape);
        srn_error error;
        srn_core *core =
            srn_core_create(&(srn_core_parameters){shape.format, 9, 45, 2, 3, 0, 1, 1, 1}, &error);
        assert_ok(core);
        const srn_bus bus = {write_allowed, core};
        srn_write_network(bus, &drawn->network);
        cr_assert_not(srn_core_write(core, SRN_REG_RUN, 1), "it ran without a readout");
        oracle truth = oracle_load(&drawn->network, &drawn->readout);

        // Each write of the readout makes the model anew, and the state must survive that.
        for (int step = 0; step < 4; step++) {
            srn_write_readout(bus, &drawn->network.topology, &drawn->readout);
            write_allowed(core, SRN_REG_RUN, 1);
            cr_assert_not(srn_core_write(core, SRN_REG_SEED, 0), "it took a write while busy");
            const srn_word *u = random_network_samples(drawn, 2);
            srn_core_take_beat(core, u[0], false);
            srn_core_take_beat(core, u[1], true);
            srn_word y[3];
            assert_ok(srn_core_compute(core, y, &error));
            srn_core_end_step(core);
            oracle_step(&truth, u, NULL);
            cr_assert_arr_eq(y, truth.y, sizeof y, "seed %u, step %d", seed, step);
        }
        cr_assert_eq(read_allowed(core, SRN_REG_STEP), 2);
        cr_assert_eq(read_allowed(core, SRN_REG_NODE_SATURATIONS), truth.saturations.node);
        oracle_free(&truth);
        srn_core_destroy(core);
    }
}

Test(core, illegal_parameters_are_refused_by_name) {
    srn_error error;
    assert_refused(
        srn_core_create(&(srn_core_parameters){srn_format_default(32), 9, 8, 1, 1, 0, 1, 1, 1},
                        &error),
        "MAX_ENTRIES");
    assert_refused(
        srn_core_create(&(srn_core_parameters){srn_format_default(32), 9, 9, 1, 1, 0, 0, 0, 1},
                        &error),
        "HAS_SIGMOID");
}
