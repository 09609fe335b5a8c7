#include "reservoir/sequencer.h"

#include "srn/registers.h"

Sequencer::Sequencer(const sc_core::sc_module_name &name, Reference &reference,
                     AnalogueBlock &analogue)
    : sc_module(name), reference_(reference), analogue_(analogue) {
    SC_THREAD(main_thread);
    // The design and its waveform writer run on this thread's stack.
    set_stack_size(size_t{64} << 20);
}

void Sequencer::main_thread() {
    const auto record = [this](const Failure &failure) {
        srn_fail(&totals_.error, failure.status(), "%s", failure.what());
    };
    try {
        serve_requests();
    } catch (const Violation &violation) {
        totals_.mismatches++;
        record(verdict->explain(violation, now()));
    } catch (const Failure &failure) {
        totals_.mismatches += failure.status() == SRN_CHECK_FAILED;
        record(failure);
    }
}

void Sequencer::serve_requests() {
    core->reset();
    parameters_ = identify(*core.get_interface(0));
    settle();
    send_reply(reply());

    for (;;) {
        Request request = Request::receive();
        std::vector<srn_word> words;
        switch (request.kind()) {
        case PROTOCOL_LOAD:
            load(request);
            break;
        case PROTOCOL_READOUT: {
            const int shift = request.take<srn_readout>().shift;
            set_readout(request.take<int32_t>(readout_size()), shift);
            break;
        }
        case PROTOCOL_ANALOGUE:
            set_analogue(request.take<protocol_analogue>());
            break;
        case PROTOCOL_RUN:
            words = run(request);
            break;
        case PROTOCOL_FINISH:
            return finish();
        default:
            Request::refuse();
        }
        request.check_all_taken();
        send_reply(reply(), words);
    }
}

protocol_reply Sequencer::reply() const {
    protocol_reply reply = totals_;
    reply.compared = verdict->compared();
    return reply;
}

void Sequencer::load(Request &request) {
    auto network = request.take<srn_network>();
    srn_topology &topology = network.topology;
    const auto neurons = static_cast<size_t>(topology.neurons);
    const auto row_start = request.take<int32_t>(neurons + 1);
    const auto entries = static_cast<size_t>(row_start.back());
    const auto column = request.take<int32_t>(entries);
    const auto weight = request.take<int32_t>(entries);
    const auto initial_state = request.take<srn_word>(neurons);
    topology.row_start = row_start.data();
    topology.column = column.data();
    network.weight = weight.data();
    network.initial_state = initial_state.data();

    reference_.load(network, parameters_.has_taps);
    check_fits(network, parameters_);
    analogue_.load(reference_.signals());
    shape_ = {neurons,
              static_cast<size_t>(topology.inputs),
              static_cast<size_t>(topology.outputs),
              entries,
              static_cast<size_t>(srn_node_passes(&network.node)),
              network.format.sample_bits,
              parameters_.has_taps};
    step_.reset();
    earlier_networks_ = totals_.saturations;
    core->write(network_writes(network));
    set_readout(std::vector<int32_t>(readout_size()), 0);
}

void Sequencer::set_readout(const std::vector<int32_t> &weights, int shift) {
    reference_.set_readout({weights.data(), shift});
    core->write(readout_writes(weights, shift));
    settle();
}

void Sequencer::set_analogue(const protocol_analogue &taps) {
    analogue_.configure(taps);
    for (const srn_tap tap : {SRN_TAP_DRIVE, SRN_TAP_STATE, SRN_TAP_OUTPUT})
        if (analogue_.is_active(tap) && !parameters_.has_taps)
            throw Failure(SRN_BAD_INPUT, "analogue noise needs a core whose taps are open");
}

// Returns every step's y, then every step's x if it is wanted.
std::vector<srn_word> Sequencer::run(Request &request) {
    const auto block = request.take<protocol_run>();
    const size_t steps = block.steps, inputs = shape_.inputs;
    const size_t teachers = block.forced != 0 ? shape_.outputs : 0;
    const auto u = request.take<srn_word>(steps * inputs);
    const auto teacher = request.take<srn_word>(steps * teachers);
    if (steps == 0)
        return {};

    const auto offer = [&](size_t step) {
        std::vector<srn_word> packet(u.data() + step * inputs, u.data() + (step + 1) * inputs);
        packet.insert(packet.end(), teacher.data() + step * teachers,
                      teacher.data() + (step + 1) * teachers);
        core->offer(packet);
    };
    core->write({{SRN_REG_TEACHER, block.forced}});
    settle();
    core->post({SRN_REG_RUN, block.steps});
    offer(0);

    std::vector<srn_word> y, x;
    for (size_t step = 0; step < steps; step++) {
        // The next packet waits at the port all through this step, as a DMA engine's would.
        const bool is_last = step + 1 == steps;
        if (!is_last)
            offer(step + 1);
        const uint32_t number = reference_.step_count();
        const uint64_t start = core->cycle();
        step_ = number;
        reference_.begin_step(u.data() + step * inputs,
                              teachers > 0 ? &teacher[step * teachers] : nullptr);
        const StepResult result = core->step(shape_, number);
        settle();
        core->check_all_taken(is_last ? 0 : inputs + teachers);

        totals_.cycles += core->cycle() - start;
        totals_.steps++;
        y.insert(y.end(), result.y.begin(), result.y.end());
        if (block.wants_x != 0)
            x.insert(x.end(), result.x.begin(), result.x.end());
    }
    check_registers();
    y.insert(y.end(), x.begin(), x.end());
    return y;
}

void Sequencer::check_registers() {
    const std::vector<Sample> values = core->read(reference_.expect_registers());
    observed.write({register_stream, values});
    settle();
    const auto count = [&values](size_t index) {
        return static_cast<uint64_t>(values[index].word);
    };
    totals_.saturations.drive = earlier_networks_.drive + count(0);
    totals_.saturations.node = earlier_networks_.node + count(1);
    totals_.saturations.readout = earlier_networks_.readout + count(2);
}

void Sequencer::finish() {
    core->linger();
    settle();
    if (verdict->compared() == 0)
        srn_fail(&totals_.error, SRN_CHECK_FAILED,
                 "nothing was compared: the harness ended before it had run a step");
}
