// The core in a SystemC platform, bound pin by pin. A processor loads it through the exported
// driver, and two streams feed and check it. It needs neither libsrn nor srn's harness.
#include <deque>
#include <systemc.h>

#include "Vsrn_core.h"
#include "srn_network.h"

template <typename Word>
struct Channel {
    sc_signal<bool> valid, ready;
    sc_signal<Word> data;
};

SC_MODULE(Platform) {
    sc_clock clock{"clock", 10, SC_NS};
    sc_signal<bool> reset_n, in_last, out_last, low;
    sc_signal<uint32_t> strobes, read_response, zero;
    Channel<uint32_t> write_address, write_data, write_response, read_address, read_data, in, out;
    std::deque<sc_signal<bool>> open_bits;
    std::deque<sc_signal<uint32_t>> open_words;
    Vsrn_core core{"core"};
    size_t checked = 0;
    bool passed = false;

    SC_CTOR(Platform) {
        core.clk_i(clock);
        core.rst_ni(reset_n);
        attach(write_address, core.s_axil_awvalid, core.s_axil_awready, core.s_axil_awaddr);
        attach(write_data, core.s_axil_wvalid, core.s_axil_wready, core.s_axil_wdata);
        attach(write_response, core.s_axil_bvalid, core.s_axil_bready, core.s_axil_bresp);
        attach(read_address, core.s_axil_arvalid, core.s_axil_arready, core.s_axil_araddr);
        attach(read_data, core.s_axil_rvalid, core.s_axil_rready, core.s_axil_rdata);
        attach(in, core.s_axis_tvalid, core.s_axis_tready, core.s_axis_tdata);
        attach(out, core.m_axis_tvalid, core.m_axis_tready, core.m_axis_tdata);
        core.s_axil_wstrb(strobes);
        core.s_axil_rresp(read_response);
        core.s_axis_tlast(in_last);
        core.m_axis_tlast(out_last);
        leave_taps_and_probes();

        SC_THREAD(processor);
        SC_THREAD(source);
    }

    template <typename Valid, typename Ready, typename Data>
    static void attach(Channel<uint32_t> & channel, Valid & valid, Ready & ready, Data & data) {
        valid(channel.valid);
        ready(channel.ready);
        data(channel.data);
    }

    // SystemC wants every port bound.
    void leave_taps_and_probes() {
        for (auto *port :
             {&core.drive_out_ready_i, &core.drive_in_valid_i, &core.state_out_ready_i,
              &core.state_in_valid_i, &core.output_out_ready_i, &core.output_in_valid_i})
            port->bind(low);
        for (auto *port : {&core.drive_in_data_i, &core.state_in_data_i, &core.output_in_data_i})
            port->bind(zero);
        for (auto *port :
             {&core.drive_out_valid_o, &core.drive_in_ready_o, &core.state_out_valid_o,
              &core.state_in_ready_o, &core.output_out_valid_o, &core.output_in_ready_o,
              &core.probe_drive_valid_o, &core.probe_noise_valid_o, &core.probe_inner_valid_o,
              &core.probe_xi_valid_o})
            port->bind(open_bits.emplace_back());
        for (auto *port :
             {&core.drive_out_data_o, &core.state_out_data_o, &core.output_out_data_o,
              &core.probe_drive_o, &core.probe_noise_o, &core.probe_inner_o, &core.probe_xi_o})
            port->bind(open_words.emplace_back());
    }

    void tick() {
        wait(clock.posedge_event());
    }

    void send(Channel<uint32_t> & channel, uint32_t word) {
        channel.data = word;
        channel.valid = true;
        do
            tick();
        while (!channel.ready);
        channel.valid = false;
    }

    uint32_t receive(Channel<uint32_t> & channel) {
        channel.ready = true;
        do
            tick();
        while (!channel.valid);
        channel.ready = false;
        return channel.data;
    }

    // This core takes an address without waiting for its data.
    static int write(void *context, uint32_t address, uint32_t data) {
        auto &self = *static_cast<Platform *>(context);
        self.send(self.write_address, address);
        self.send(self.write_data, data);
        return static_cast<int>(self.receive(self.write_response));
    }

    static int read(void *context, uint32_t address, uint32_t *data) {
        auto &self = *static_cast<Platform *>(context);
        self.send(self.read_address, address);
        *data = self.receive(self.read_data);
        return static_cast<int>(self.read_response);
    }

    bool run(const srn_port &port, int steps, bool is_forced) {
        if (steps > 0 && srn_start(&port, steps, is_forced) != 0)
            return false;
        for (int word = 0; word < steps * SRN_USED_OUTPUTS; word++, checked++)
            if (static_cast<int32_t>(receive(out)) != srn_expected[checked])
                return false;
        uint32_t status = 0;
        return srn_read_status(&port, &status) == 0 &&
               (status & (SRN_STATUS_BUSY | SRN_STATUS_FRAMING_ERROR)) == 0;
    }

    void processor() {
        strobes = 0xf;
        tick();
        tick();
        reset_n = true;
        const srn_port port = {write, read, this};
        passed = srn_load(&port) == 0 && run(port, SRN_FORCED_STEPS, true) &&
                 run(port, SRN_FREE_STEPS, false) && srn_stop(&port) == 0;
        sc_stop();
    }

    // The core takes a beat only when a step is ready for it.
    void source() {
        wait(reset_n.posedge_event());
        const int64_t *word = srn_stimulus;
        for (int step = 0; step < SRN_FORCED_STEPS + SRN_FREE_STEPS; step++) {
            const int beats = SRN_USED_INPUTS + (step < SRN_FORCED_STEPS ? SRN_USED_OUTPUTS : 0);
            for (int beat = 1; beat <= beats; beat++) {
                in_last = beat == beats;
                send(in, static_cast<uint32_t>(*word++));
            }
        }
    }
};

int sc_main(int, char *[]) {
    Platform platform("platform");
    sc_start(1, SC_SEC);
    std::cout << (platform.passed ? "PASS: " : "FAIL after ") << platform.checked << " outputs\n";
    return platform.passed ? 0 : 1;
}
