#include "host/server.h"

Server::Server(const sc_core::sc_module_name &name) : sc_module(name) {
    SC_THREAD(main_thread);
    // The design and its waveform writer run on this thread's stack.
    set_stack_size(size_t{64} << 20);
}

void Server::main_thread() {
    const auto record = [this](const Failure &failure) {
        totals_.mismatches += failure.status() == SRN_CHECK_FAILED;
        srn_fail(&totals_.error, failure.status(), "%s", failure.what());
    };
    try {
        serve_all();
    } catch (const Violation &violation) {
        wind_up();
        record(verdict->explain(violation, now()));
    } catch (const Failure &failure) {
        record(failure);
    }
}

void Server::serve_all() {
    for (Payload payload = begin();;) {
        send_reply(reply(), payload);
        Request request = Request::receive();
        if (request.kind() == PROTOCOL_FINISH)
            break;
        payload = serve(request);
        request.check_all_taken();
    }
    finish();
    if (reply().compared == 0)
        srn_fail(&totals_.error, SRN_CHECK_FAILED,
                 "nothing was compared: the harness ended before it had run a step");
}

protocol_reply Server::reply() const {
    protocol_reply reply = totals_;
    verdict->report(reply);
    return reply;
}
