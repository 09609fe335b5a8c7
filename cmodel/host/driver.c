#include "srn/driver.h"

// Every integer goes on the bus as its low 32 bits.
static void put(srn_bus bus, uint32_t address, int64_t value) {
    bus.write(bus.context, address, (uint32_t)value);
}

void srn_write_node(srn_bus bus, const srn_node *node) {
    put(bus, SRN_REG_NODE, node->kind);
    if (node->kind == SRN_NODE_SR) {
        put(bus, SRN_REG_SR_METHOD, node->sr.method);
        put(bus, SRN_REG_SR_SUBSTEPS, node->sr.substeps);
        put(bus, SRN_REG_SR_LINEAR, node->sr.linear);
        put(bus, SRN_REG_SR_CUBIC, node->sr.cubic);
        put(bus, SRN_REG_SR_GAIN, node->sr.gain);
        put(bus, SRN_REG_SR_SHIFT, node->sr.shift);
        put(bus, SRN_REG_SR_NOISE, node->sr.noise);
        put(bus, SRN_REG_SR_NOISE_SHIFT, node->sr.noise_shift);
    } else {
        put(bus, SRN_REG_SIGMOID_CURVE, node->sigmoid.curve);
        put(bus, SRN_REG_SIGMOID_GAIN, node->sigmoid.gain);
        put(bus, SRN_REG_SIGMOID_GAIN_SHIFT, node->sigmoid.gain_shift);
        put(bus, SRN_REG_SIGMOID_KEEP, node->sigmoid.keep);
        put(bus, SRN_REG_SIGMOID_BLEND, node->sigmoid.blend);
        put(bus, SRN_REG_SIGMOID_SHIFT, node->sigmoid.shift);
    }
}

static void put_entry(srn_bus bus, int32_t weight, int32_t column, bool ends_row) {
    put(bus, SRN_REG_ENTRY_WEIGHT, weight);
    put(bus, SRN_REG_ENTRY_COLUMN, (uint32_t)column | (ends_row ? SRN_ENTRY_ENDS_ROW : 0));
}

void srn_write_matrix(srn_bus bus, const srn_network *network) {
    const srn_topology *topology = &network->topology;
    put(bus, SRN_REG_CLEAR, SRN_CLEAR_MATRIX);
    put(bus, SRN_REG_DRIVE_SHIFT, network->drive_shift);
    for (int row = 0; row < topology->neurons; row++) {
        const int32_t begin = topology->row_start[row], end = topology->row_start[row + 1];
        if (begin == end)
            put_entry(bus, 0, SRN_COLUMN_ONE, true);
        for (int32_t entry = begin; entry < end; entry++)
            put_entry(bus, network->weight[entry], topology->column[entry], entry + 1 == end);
    }
}

int srn_matrix_places(const srn_topology *topology) {
    int places = topology->row_start[topology->neurons];
    for (int row = 0; row < topology->neurons; row++)
        places += topology->row_start[row] == topology->row_start[row + 1];
    return places;
}

void srn_write_state(srn_bus bus, const srn_network *network) {
    put(bus, SRN_REG_CLEAR, SRN_CLEAR_STATE);
    for (int neuron = 0; neuron < network->topology.neurons; neuron++) {
        put(bus, SRN_REG_STATE_LOW, network->initial_state[neuron]);
        put(bus, SRN_REG_STATE_HIGH, network->initial_state[neuron] >> 32);
    }
}

void srn_write_readout(srn_bus bus, const srn_topology *topology, const srn_readout *readout) {
    put(bus, SRN_REG_CLEAR, SRN_CLEAR_READOUT);
    put(bus, SRN_REG_READOUT_SHIFT, readout->shift);
    for (int i = 0; i < topology->outputs * (1 + topology->neurons); i++)
        put(bus, SRN_REG_READOUT_WEIGHT, readout->weight[i]);
}

static void start_counts(srn_bus bus, uint32_t seed, uint32_t first_step) {
    put(bus, SRN_REG_SEED, seed);
    put(bus, SRN_REG_STEP, first_step);
    put(bus, SRN_REG_DRIVE_SATURATIONS, 0);
    put(bus, SRN_REG_NODE_SATURATIONS, 0);
    put(bus, SRN_REG_READOUT_SATURATIONS, 0);
}

void srn_write_network(srn_bus bus, const srn_network *network) {
    put(bus, SRN_REG_NEURONS, network->topology.neurons);
    put(bus, SRN_REG_INPUTS, network->topology.inputs);
    put(bus, SRN_REG_OUTPUTS, network->topology.outputs);
    start_counts(bus, network->seed, network->first_step);
    srn_write_node(bus, &network->node);
    srn_write_matrix(bus, network);
    srn_write_state(bus, network);
}

void srn_write_lstm(srn_bus bus, const srn_lstm_network *network) {
    put(bus, SRN_REG_PIXELS, network->shape.pixels);
    put(bus, SRN_REG_UNITS, network->shape.units);
    put(bus, SRN_REG_CLASSES, network->shape.classes);
    put(bus, SRN_REG_SEQUENCE, network->shape.steps);
    put(bus, SRN_REG_DRIVE_SHIFT, network->drive_shift);
    put(bus, SRN_REG_RECURRENT_SHIFT, network->recurrent_shift);
    put(bus, SRN_REG_READOUT_SHIFT, network->readout_shift);
    put(bus, SRN_REG_GATE_POINT, network->gate_point);
    for (int w = 0; w < srn_lstm_weight_count(network->shape); w++)
        put(bus, SRN_REG_WEIGHT, network->weight[w]);
}

void srn_write_stimulus(srn_bus bus, const srn_stimulus *stimulus, uint32_t first_image) {
    start_counts(bus, stimulus->seed, first_image);
    put(bus, SRN_REG_CONTRAST, stimulus->contrast);
    put(bus, SRN_REG_GAIN, stimulus->gain);
    put(bus, SRN_REG_NOISE_KIND, stimulus->noise_kind);
    for (int64_t step = 0; step < SRN_LSTM_MAX_STEPS; step++)
        put(bus, SRN_REG_LEVEL, step * SRN_LEVEL_STEP + stimulus->level[step]);
}
