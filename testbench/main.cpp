// The harness: srn spawns it, and speaks protocol.h to it. docs/lockstep.md says what it checks.
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <unistd.h>

#include "block/block_bench.h"
#include "core/sequencer.h"
#include "lstm/reference.h"
#include "reservoir/reference.h"

namespace {

void open_waveform(Device &device, const std::string &path) {
    // Verilator would go on without the file, and not say so.
    if (!std::ofstream(path))
        throw Failure(SRN_BAD_INPUT, "cannot write " + path + ": " + std::strerror(errno));
    if (!device.open_waveform(path)) {
        std::remove(path.c_str());
        throw Failure(SRN_BAD_INPUT, "this harness was built without waveforms");
    }
}

template <typename Model>
Ending simulate_core(Device &device, const PinMap &pins, const protocol_start &start) {
    CoreWrapper core("core", device, pins, start);
    AnalogueBlock analogue("analogue");
    Model reference("reference", core.streams(), start.allow);
    Scoreboard scoreboard("scoreboard", start.traffic.seed);
    Sequencer sequencer("sequencer", reference, analogue, start);

    sequencer.core(core);
    sequencer.verdict(scoreboard);
    sequencer.expected(scoreboard);
    sequencer.observed(scoreboard);
    core.analogue(analogue);
    core.observed(scoreboard);
    analogue.results(reference);
    reference.analogue(analogue);
    reference.expected(scoreboard);
    reference.verdict(scoreboard);

    sc_core::sc_start();
    return sequencer.ending();
}

Ending simulate_block(Device &device, const PinMap &pins, const protocol_start &start) {
    Scoreboard scoreboard("scoreboard", start.traffic.seed);
    BlockBench bench("bench", device, pins, start);

    bench.verdict(scoreboard);
    bench.expected(scoreboard);
    bench.observed(scoreboard);

    sc_core::sc_start();
    return bench.ending();
}

Ending serve_session() {
    Request request = Request::receive();
    if (request.kind() != PROTOCOL_START)
        Request::refuse();
    const auto start = request.take<protocol_start>();
    const std::unique_ptr<Device> device = power_up(start.traffic.seed);
    const PinMap pins(*device, request.take_list<protocol_pin>());
    request.check_all_taken();

    if (start.waveform[0] != '\0')
        open_waveform(*device, start.waveform);
    Ending ending =
        (start.kind == DESIGN_BLOCK  ? simulate_block
         : start.kind == DESIGN_LSTM ? simulate_core<LstmReference>
                                     : simulate_core<ReservoirReference>)(*device, pins, start);
    device->close_waveform();
    if (start.coverage[0] != '\0')
        device->write_coverage(start.coverage);
    return ending;
}

} // namespace

int sc_main(int, char *[]) {
    Ending ending{};
    try {
        ending = serve_session();
    } catch (const Failure &failure) {
        srn_fail(&ending.reply.error, failure.status(), "%s", failure.what());
    }
    send_reply(ending.reply, ending.payload);
    return 0;
}

int main(int argc, char *argv[]) {
    // What the RTL prints is a diagnostic, and must not wait in a buffer.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, nullptr, _IOLBF, 0);
    setenv("SYSTEMC_DISABLE_COPYRIGHT_MESSAGE", "1", 1);
    start_watchdog();
    return sc_core::sc_elab_and_sim(argc, argv);
}
