// The harness: srn spawns it, and speaks protocol.h to it. docs/lockstep.md says what it checks.
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <unistd.h>

#include "reservoir/sequencer.h"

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

protocol_reply simulate(Device &device, const Traffic &traffic) {
    CoreWrapper core("core", device, PinMap(device), traffic);
    AnalogueBlock analogue("analogue");
    Reference reference("reference");
    Scoreboard scoreboard("scoreboard", traffic.seed);
    Sequencer sequencer("sequencer", reference, analogue);

    sequencer.core(core);
    sequencer.verdict(scoreboard);
    sequencer.observed(scoreboard);
    core.analogue(analogue);
    core.observed(scoreboard);
    analogue.results(reference);
    reference.analogue(analogue);
    reference.expected(scoreboard);

    sc_core::sc_start();
    return sequencer.last_reply();
}

protocol_reply serve_session() {
    Request request = Request::receive();
    if (request.kind() != PROTOCOL_START)
        Request::refuse();
    const auto start = request.take<protocol_start>();
    const auto path = request.take<char>(start.waveform_length);
    request.check_all_taken();

    const std::unique_ptr<Device> device = power_up(start.seed);
    if (!path.empty())
        open_waveform(*device, {path.begin(), path.end()});
    const protocol_reply reply = simulate(*device, {start.seed, start.stall});
    // Before the last reply, as srn may read the file as soon as it has that.
    device->close_waveform();
    return reply;
}

} // namespace

int sc_main(int, char *[]) {
    protocol_reply reply{};
    try {
        reply = serve_session();
    } catch (const Failure &failure) {
        srn_fail(&reply.error, failure.status(), "%s", failure.what());
    }
    send_reply(reply);
    return 0;
}

int main(int argc, char *argv[]) {
    // What the RTL prints is a diagnostic, and must not wait in a buffer.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, nullptr, _IOLBF, 0);
    setenv("SYSTEMC_DISABLE_COPYRIGHT_MESSAGE", "1", 1);
    die_with_parent();
    return sc_core::sc_elab_and_sim(argc, argv);
}
