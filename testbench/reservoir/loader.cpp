#include "reservoir/loader.h"

#include "srn/registers.h"

namespace {

// Every integer goes on the bus as its low 32 bits.
class Writes {
  public:
    void add(uint32_t address, int64_t value) {
        list_.push_back({address, static_cast<uint32_t>(value)});
    }
    std::vector<RegisterWrite> take() { return std::move(list_); }

  private:
    std::vector<RegisterWrite> list_;
};

void add_node(Writes &writes, const srn_node &node) {
    writes.add(SRN_REG_NODE, node.kind);
    if (node.kind == SRN_NODE_SR) {
        writes.add(SRN_REG_SR_METHOD, node.sr.method);
        writes.add(SRN_REG_SR_SUBSTEPS, node.sr.substeps);
        writes.add(SRN_REG_SR_LINEAR, node.sr.linear);
        writes.add(SRN_REG_SR_CUBIC, node.sr.cubic);
        writes.add(SRN_REG_SR_GAIN, node.sr.gain);
        writes.add(SRN_REG_SR_SHIFT, node.sr.shift);
        writes.add(SRN_REG_SR_NOISE, node.sr.noise);
        writes.add(SRN_REG_SR_NOISE_SHIFT, node.sr.noise_shift);
    } else {
        writes.add(SRN_REG_SIGMOID_CURVE, node.sigmoid.curve);
        writes.add(SRN_REG_SIGMOID_GAIN, node.sigmoid.gain);
        writes.add(SRN_REG_SIGMOID_GAIN_SHIFT, node.sigmoid.gain_shift);
        writes.add(SRN_REG_SIGMOID_KEEP, node.sigmoid.keep);
        writes.add(SRN_REG_SIGMOID_BLEND, node.sigmoid.blend);
        writes.add(SRN_REG_SIGMOID_SHIFT, node.sigmoid.shift);
    }
}

void add_matrix(Writes &writes, const srn_network &network) {
    const auto add_entry = [&writes](int32_t weight, int32_t column, bool ends_row) {
        writes.add(SRN_REG_ENTRY_WEIGHT, weight);
        writes.add(SRN_REG_ENTRY_COLUMN,
                   static_cast<uint32_t>(column) | (ends_row ? SRN_ENTRY_ENDS_ROW : 0));
    };
    const srn_topology &topology = network.topology;
    for (int row = 0; row < topology.neurons; row++) {
        const int32_t begin = topology.row_start[row], end = topology.row_start[row + 1];
        if (begin == end)
            add_entry(0, SRN_COLUMN_ONE, true);
        for (int32_t entry = begin; entry < end; entry++)
            add_entry(network.weight[entry], topology.column[entry], entry + 1 == end);
    }
}

int places_needed(const srn_topology &topology) {
    int places = 0;
    for (int row = 0; row < topology.neurons; row++)
        places += std::max(1, topology.row_start[row + 1] - topology.row_start[row]);
    return places;
}

std::string describe(const srn_format &format) {
    return printed(
        "%d-bit states, %d-bit samples, %d-bit weights, %d-bit constants, %d-bit readout "
        "weights and rounding %d",
        format.state_bits, format.sample_bits, format.weight_bits, format.constant_bits,
        format.readout_bits, format.rounding);
}

void check_capacity(const char *what, int needed, int capacity) {
    if (needed > capacity)
        throw Failure(SRN_BAD_INPUT, printed("the network needs %d %s; the core holds %d", needed,
                                             what, capacity));
}

} // namespace

CoreParameters identify(CoreAccess &core) {
    const auto read = [&core](uint32_t address) {
        return static_cast<int>(core.read({address}).front().word);
    };
    if (const auto id = static_cast<uint32_t>(read(SRN_REG_ID)); id != SRN_ID_SRN)
        throw Violation(printed("the ID register reads 0x%08x, not 0x%08x", id, SRN_ID_SRN));
    return {{read(SRN_REG_STATE_BITS), read(SRN_REG_SAMPLE_BITS), read(SRN_REG_WEIGHT_BITS),
             read(SRN_REG_CONSTANT_BITS), read(SRN_REG_READOUT_BITS),
             static_cast<srn_rounding>(read(SRN_REG_ROUNDING))},
            read(SRN_REG_MAX_NEURONS),
            read(SRN_REG_MAX_ENTRIES),
            read(SRN_REG_MAX_INPUTS),
            read(SRN_REG_MAX_OUTPUTS),
            read(SRN_REG_TAPS) != 0};
}

void check_fits(const srn_network &network, const CoreParameters &core) {
    const std::string needed = describe(network.format), built = describe(core.format);
    if (needed != built)
        throw Failure(SRN_BAD_INPUT, "the network has " + needed + "; the core has " + built);
    check_capacity("neurons", network.topology.neurons, core.neurons);
    check_capacity("entries", places_needed(network.topology), core.entries);
    check_capacity("inputs", network.topology.inputs, core.inputs);
    check_capacity("outputs", network.topology.outputs, core.outputs);
}

std::vector<RegisterWrite> network_writes(const srn_network &network) {
    Writes writes;
    writes.add(SRN_REG_NEURONS, network.topology.neurons);
    writes.add(SRN_REG_INPUTS, network.topology.inputs);
    writes.add(SRN_REG_OUTPUTS, network.topology.outputs);
    writes.add(SRN_REG_SEED, network.seed);
    writes.add(SRN_REG_STEP, network.first_step);
    writes.add(SRN_REG_DRIVE_SHIFT, network.drive_shift);
    for (const uint32_t count :
         {SRN_REG_DRIVE_SATURATIONS, SRN_REG_NODE_SATURATIONS, SRN_REG_READOUT_SATURATIONS})
        writes.add(count, 0);
    add_node(writes, network.node);
    add_matrix(writes, network);
    for (int neuron = 0; neuron < network.topology.neurons; neuron++) {
        writes.add(SRN_REG_STATE_LOW, network.initial_state[neuron]);
        writes.add(SRN_REG_STATE_HIGH, network.initial_state[neuron] >> 32);
    }
    return writes.take();
}

std::vector<RegisterWrite> readout_writes(const std::vector<int32_t> &weights, int shift) {
    Writes writes;
    writes.add(SRN_REG_CLEAR, SRN_CLEAR_READOUT);
    writes.add(SRN_REG_READOUT_SHIFT, shift);
    for (const int32_t weight : weights)
        writes.add(SRN_REG_READOUT_WEIGHT, weight);
    return writes.take();
}
