#include "reservoir/step_bins.h"

#include <algorithm>

namespace {

// A sum's low 64 bits are enough to tell whether the shift drops exactly one half.
uint64_t wrapped_product(int64_t a, int64_t b) {
    return static_cast<uint64_t>(a) * static_cast<uint64_t>(b);
}

bool is_tie(uint64_t sum, int shift) {
    return shift > 0 && sum << (64 - shift) == uint64_t{1} << 63;
}

} // namespace

void StepBins::sample_shape(const srn_network &network) {
    const srn_topology &topology = network.topology;
    bins_.add("network: one neuron", topology.neurons == 1);
    bins_.add("network: every neuron", topology.neurons == core_.max_neurons);
    bins_.add("network: every entry", topology.row_start[topology.neurons] == core_.max_entries);
    bins_.add("network: no input", topology.inputs == 0);
    bins_.add("network: every input", topology.inputs == core_.inputs);
    bins_.add("network: every output", topology.outputs == core_.outputs);
    bins_.add("step count: rolls over", network.first_step == UINT32_MAX);

    const bool is_sr = network.node.kind == SRN_NODE_SR;
    const srn_sr_node &sr = network.node.sr;
    for (int method = SRN_EULER; core_.has_sr != 0 && method <= SRN_HEUN; method++) {
        const std::string name = method == SRN_EULER ? "node: Euler, " : "node: Heun, ";
        const bool runs = is_sr && sr.method == method;
        bins_.add(name + "1 substep", runs && sr.substeps == 1);
        bins_.add(name + "2 to 15 substeps",
                  runs && sr.substeps > 1 && sr.substeps < SRN_MAX_SUBSTEPS);
        bins_.add(name + "16 substeps", runs && sr.substeps == SRN_MAX_SUBSTEPS);
    }
    if (core_.has_sigmoid != 0) {
        bins_.add("node: tanh", !is_sr && network.node.sigmoid.curve == SRN_TANH);
        bins_.add("node: logistic", !is_sr && network.node.sigmoid.curve == SRN_LOGISTIC);
    }
}

void StepBins::sample_drive(const srn_network &network, const srn_signals &signals, int beats) {
    const srn_topology &topology = network.topology;
    const srn_format &format = network.format;
    const srn_word least_weight = srn_saturate(INT64_MIN, format.weight_bits);
    const srn_word least_operand = srn_saturate(INT64_MIN, format.sample_bits);
    const srn_word widening = srn_word{1} << (format.sample_bits - format.state_bits);
    uint64_t ties = 0, empty = 0, full_scale = 0;
    for (int row = 0; row < topology.neurons; row++) {
        const int begin = topology.row_start[row], end = topology.row_start[row + 1];
        uint64_t sum = 0;
        int largest = 0;
        for (int entry = begin; entry < end; entry++) {
            const int column = topology.column[entry];
            const srn_word operand = column < SRN_COLUMN_STATE
                                         ? signals.operand[column]
                                         : signals.x[column - SRN_COLUMN_STATE] * widening;
            sum += wrapped_product(network.weight[entry], operand);
            largest += network.weight[entry] == least_weight && operand == least_operand;
        }
        ties += is_tie(sum, network.drive_shift);
        empty += end - begin == 1 && network.weight[begin] == 0;
        full_scale += largest >= std::min<int>(core_.max_entries, SRN_MAX_ROW_ENTRIES);
    }
    sample_shape(network);
    const bool has_inputs = topology.inputs > 0, has_teacher = beats > topology.inputs;
    bins_.add("packet: none", !has_inputs && !has_teacher);
    bins_.add("packet: teacher alone", !has_inputs && has_teacher);
    bins_.add("packet: inputs alone", has_inputs && !has_teacher);
    bins_.add("packet: inputs and teacher", has_inputs && has_teacher);
    bins_.add("tie: drive", ties);
    bins_.add("row: empty", empty);
    bins_.add("row: longest, of the largest products", full_scale);
    bins_.add_ends("input", signals.operand + SRN_COLUMN_INPUT, topology.inputs,
                   format.sample_bits);
    bins_.add_ends("drive", signals.s, topology.neurons, format.state_bits);
}

void StepBins::before_pass(const srn_network &network, const srn_signals &signals) {
    earlier_xi_.assign(signals.xi, signals.xi + network.topology.neurons);
}

void StepBins::after_pass(const srn_network &network, const srn_signals &signals) {
    const int neurons = network.topology.neurons;
    const bool is_sr = network.node.kind == SRN_NODE_SR;
    // The two ways of rounding to nearest differ only on a tie.
    std::vector<srn_word> inner(neurons), results[2] = {earlier_xi_, earlier_xi_};
    for (const srn_rounding rounding : {SRN_ROUND_EVEN, SRN_ROUND_HALF_UP}) {
        srn_format format = network.format;
        format.rounding = rounding;
        srn_node_pass(&network.node, &format, neurons, signals.s, signals.sigma, inner.data(),
                      results[rounding].data());
    }
    if (core_.has_sr != 0) {
        bins_.add("tie: SR node", is_sr && results[0] != results[1]);
        bins_.add_ends("SR state", signals.xi, is_sr ? neurons : 0, network.format.state_bits);
        bins_.add_ends("predictor", signals.inner, is_sr ? neurons : 0, network.format.state_bits);
        if (!has_own_noise_)
            bins_.add_noise(signals.sigma, is_sr ? neurons : 0);
    }
    if (core_.has_sigmoid != 0) {
        const srn_word *end = signals.inner + (is_sr ? 0 : neurons);
        constexpr srn_word one = 1 << SRN_TANH_FRACTION_BITS;
        bins_.add("tie: sigmoid node", !is_sr && results[0] != results[1]);
        bins_.add_ends("sigmoid state", signals.xi, is_sr ? 0 : neurons, network.format.state_bits);
        for (const srn_word level : {-1, 0, 1})
            bins_.add("word: activation of " + std::to_string(level),
                      std::count(signals.inner, end, level * one));
    }
}

void StepBins::sample_readout(const srn_network &network, const srn_readout &readout,
                              const srn_signals &signals) {
    const int32_t *weight = readout.weight;
    for (int output = 0; output < network.topology.outputs; output++) {
        uint64_t sum =
            wrapped_product(*weight++, srn_word{1} << srn_fraction_bits(&network.format));
        for (int neuron = 0; neuron < network.topology.neurons; neuron++)
            sum += wrapped_product(*weight++, signals.x[neuron]);
        bins_.add("tie: readout", is_tie(sum, readout.shift));
    }
    bins_.add_ends("output", signals.y, network.topology.outputs, network.format.sample_bits);
}
