#include "reservoir/reference.h"

#include <algorithm>

protocol_core ReservoirReference::attach(const Reader &read, Bins *bins) {
    check_identity(read, SRN_ID_SRN);
    srn_core_parameters built{};
    SRN_CORE_PARAMETERS(READ_PARAMETER)
    srn_error error;
    const bool is_legal = srn_core_parameters_check(&built, &error);
    if (is_legal && allow_.fraction_bits >= built.format.state_bits)
        throw Failure(SRN_BAD_INPUT,
                      printed("format.fraction_bits must be below the core's width, %d",
                              built.format.state_bits));
    if (allow_.fraction_bits > 0)
        built.format.integer_bits = built.format.state_bits - 1 - allow_.fraction_bits;
    adopt(is_legal ? srn_core_create(&built, &error) : nullptr, error, built.taps != 0, bins);

    const protocol_core core{
        built, {}, !streams_.probe[PROBE_XI].empty(), !streams_.probe[PROBE_NOISE].empty()};
    if (allow_.tolerance > 0 && !core.shows_state)
        throw Failure(SRN_BAD_INPUT, "a tolerance needs the core's own states, on probe_xi_o");
    if (allow_.own_noise && !core.shows_noise)
        throw Failure(SRN_BAD_INPUT, "the core's own noise must show on probe_noise_o");
    network_ = srn_core_network(model());
    if (bins != nullptr)
        bins_.emplace(*bins, built, allow_.own_noise);
    return core;
}

StepPlan ReservoirReference::begin_step() {
    srn_error error;
    reservoir_ = srn_core_begin_step(model(), &error);
    if (reservoir_ == nullptr)
        throw Failure(error);
    for (auto &answers : answers_)
        answers.clear();
    const srn_signals signals = srn_reservoir_signals(reservoir_);
    if (bins_)
        bins_->sample_drive(*network_, signals, srn_core_packet_beats(model()));

    const srn_topology &topology = network_->topology;
    const auto neurons = static_cast<size_t>(topology.neurons);
    const int vectors = srn_node_passes(&network_->node) + topology.outputs + 2 * SRN_TAP_COUNT;
    StepPlan plan{network_->first_step,
                  static_cast<size_t>(topology.outputs),
                  network_->format.sample_bits,
                  {neurons, neurons, neurons},
                  static_cast<size_t>(topology.row_start[neurons]) + vectors * neurons,
                  {}};
    if (analogue->is_active(SRN_TAP_DRIVE)) {
        plan.operands.assign(signals.operand, signals.operand + SRN_COLUMN_STATE);
        append_states(plan.operands);
    }
    return plan;
}

void ReservoirReference::append_states(std::vector<srn_word> &states) const {
    const srn_word *x = srn_reservoir_signals(reservoir_).x;
    states.insert(states.end(), x, x + network_->topology.neurons);
}

Expectation ReservoirReference::state_vector(const std::string &stream, std::string stage,
                                             const srn_word *words, int substep) const {
    const srn_format &format = network_->format;
    return {stream,
            {std::move(stage), "neuron", format.state_bits, srn_fraction_bits(&format)},
            substep,
            {words, words + network_->topology.neurons},
            static_cast<uint64_t>(allow_.tolerance)};
}

bool ReservoirReference::pass_tap(srn_tap tap, srn_word *words) {
    if (!streams_.tap[tap].empty()) {
        Expectation sent =
            state_vector(streams_.tap[tap], tap_name(tap) + std::string(" tap"), words);
        // A tap only copies what a probe has shown.
        if (tap != SRN_TAP_DRIVE || !streams_.probe[PROBE_DRIVE].empty())
            sent.tolerance = 0;
        check(sent, words);
    }
    return take_answer(tap, words);
}

void ReservoirReference::run_pass(int pass) {
    const srn_signals signals = srn_reservoir_signals(reservoir_);
    const bool is_sr = network_->node.kind == SRN_NODE_SR;
    const int neurons = network_->topology.neurons;
    Expectation noise{streams_.probe[PROBE_NOISE],
                      {"noise", "neuron", SRN_GAUSS_BITS, SRN_GAUSS_FRACTION_BITS},
                      pass,
                      {}};
    if (bins_)
        bins_->before_pass(*network_, signals);
    if (is_sr && allow_.own_noise) {
        std::vector<srn_word> sigma(neurons);
        noise.words = sigma;
        noise.tolerance = Expectation::any_word;
        check(noise, sigma.data());
        srn_reservoir_node_pass_with(reservoir_,
                                     std::vector<int32_t>(sigma.begin(), sigma.end()).data());
    } else {
        srn_reservoir_node_pass(reservoir_, pass);
        if (is_sr) {
            noise.words.assign(signals.sigma, signals.sigma + neurons);
            check(noise, nullptr);
        }
    }
    if (bins_)
        bins_->after_pass(*network_, signals);

    Expectation inner = state_vector(streams_.probe[PROBE_INNER], "predictor", signals.inner, pass);
    if (!is_sr) {
        inner.finer_bits = std::max(0, SRN_TANH_FRACTION_BITS - inner.stage.fraction_bits);
        inner.tolerance <<= inner.finer_bits;
        inner.stage = {"activation", "neuron", SRN_TANH_FRACTION_BITS + 2, SRN_TANH_FRACTION_BITS};
    }
    check(inner, nullptr);
    check(state_vector(streams_.probe[PROBE_XI], "state", signals.xi, pass), signals.xi);
}

void ReservoirReference::finish_step() {
    const srn_signals signals = srn_reservoir_signals(reservoir_);
    check(state_vector(streams_.probe[PROBE_DRIVE], "drive", signals.s), signals.s);
    if (!pass_tap(SRN_TAP_DRIVE, signals.s))
        return;
    for (int pass = 0; pass < srn_node_passes(&network_->node); pass++)
        run_pass(pass);
    if (!pass_tap(SRN_TAP_STATE, signals.xi))
        return;
    srn_reservoir_publish(reservoir_);
    if (!pass_tap(SRN_TAP_OUTPUT, signals.x))
        return;
    srn_reservoir_readout(reservoir_);
    if (bins_)
        bins_->sample_readout(*network_, srn_core_readout(model()), signals);

    const int bits = network_->format.sample_bits;
    const Stage readout{"readout", "output", bits, bits - SRN_SAMPLE_INTEGER_BITS};
    check({streams_.output,
           readout,
           Expectation::whole_step,
           {signals.y, signals.y + network_->topology.outputs},
           static_cast<uint64_t>(allow_.tolerance)},
          signals.y);
}
