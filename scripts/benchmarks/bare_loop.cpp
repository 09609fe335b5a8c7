// Loads the exported network into the Verilated core and runs it, checking nothing. Prints the
// seconds that a step takes.
#include <chrono>
#include <cstdio>

#include "Vsrn_core.h"
#include "srn_network.h"

int main() {
    constexpr int steps = 3100;
    Vsrn_core core;
    const auto tick = [&core] {
        core.clk_i = 0;
        core.eval();
        core.clk_i = 1;
        core.eval();
    };
    const auto write = [&](uint32_t address, uint32_t data) {
        core.s_axil_awaddr = address;
        core.s_axil_wdata = data;
        core.s_axil_awvalid = core.s_axil_wvalid = 1;
        while (!core.s_axil_bvalid) {
            const bool takes_address = core.s_axil_awready, takes_data = core.s_axil_wready;
            tick();
            core.s_axil_awvalid &= !takes_address;
            core.s_axil_wvalid &= !takes_data;
        }
        tick();
    };
    tick();
    core.rst_ni = core.s_axil_bready = core.m_axis_tready = 1;
    core.s_axil_wstrb = 0xf;
    tick();
    for (const srn_register_value &each : srn_network_writes)
        write(each.address, each.data);
    write(SRN_REG_TEACHER, 0);
    write(SRN_REG_RUN, steps);

    const auto started = std::chrono::steady_clock::now();
    for (int outputs = 0; outputs < steps; outputs += core.m_axis_tvalid)
        tick();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - started;
    std::printf("%g\n", spent.count() / steps);
}
