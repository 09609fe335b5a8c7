// How srn_core's datapath answers each read and write.
#include "core/reservoir_core.h"
#include "core/setting.h"

#define CONSTANT(member) SETTING(member, word_min(constant_bits), word_max(constant_bits))

static setting sr_setting(int constant_bits, uint32_t address) {
    // clang-format off
    switch (address) {
    case SRN_REG_SR_METHOD: return SETTING(network.node.sr.method, SRN_EULER, SRN_HEUN);
    case SRN_REG_SR_SUBSTEPS: return SETTING(network.node.sr.substeps, 1, SRN_MAX_SUBSTEPS);
    case SRN_REG_SR_LINEAR: return CONSTANT(network.node.sr.linear);
    case SRN_REG_SR_CUBIC: return CONSTANT(network.node.sr.cubic);
    case SRN_REG_SR_GAIN: return CONSTANT(network.node.sr.gain);
    case SRN_REG_SR_SHIFT: return SHIFT(network.node.sr.shift);
    case SRN_REG_SR_NOISE: return CONSTANT(network.node.sr.noise);
    case SRN_REG_SR_NOISE_SHIFT: return SHIFT(network.node.sr.noise_shift);
    default: return NO_SETTING;
    }
    // clang-format on
}

static setting sigmoid_setting(int constant_bits, uint32_t address) {
    // clang-format off
    switch (address) {
    case SRN_REG_SIGMOID_CURVE: return SETTING(network.node.sigmoid.curve, SRN_TANH, SRN_LOGISTIC);
    case SRN_REG_SIGMOID_GAIN: return CONSTANT(network.node.sigmoid.gain);
    case SRN_REG_SIGMOID_GAIN_SHIFT: return SHIFT(network.node.sigmoid.gain_shift);
    case SRN_REG_SIGMOID_KEEP: return CONSTANT(network.node.sigmoid.keep);
    case SRN_REG_SIGMOID_BLEND: return CONSTANT(network.node.sigmoid.blend);
    case SRN_REG_SIGMOID_SHIFT: return SHIFT(network.node.sigmoid.shift);
    default: return NO_SETTING;
    }
    // clang-format on
}

static setting setting_at(const srn_core_parameters *built, uint32_t address) {
    // clang-format off
    switch (address) {
    case SRN_REG_TEACHER: return SETTING(teacher, 0, 1);
    case SRN_REG_STEP: return ANY(network.first_step);
    case SRN_REG_NEURONS: return SETTING(network.topology.neurons, 1, built->max_neurons);
    case SRN_REG_INPUTS: return SETTING(network.topology.inputs, 0, built->inputs);
    case SRN_REG_OUTPUTS: return SETTING(network.topology.outputs, 1, built->outputs);
    case SRN_REG_SEED: return ANY(network.seed);
    case SRN_REG_DRIVE_SHIFT: return SHIFT(network.drive_shift);
    case SRN_REG_READOUT_SHIFT: return SHIFT(readout_shift);
    case SRN_REG_NODE: return SETTING(network.node.kind, !built->has_sr, built->has_sigmoid);
    default: break;
    }
    // clang-format on
    const int bits = built->format.constant_bits;
    if (built->has_sr && exists(sr_setting(bits, address)))
        return sr_setting(bits, address);
    return built->has_sigmoid ? sigmoid_setting(bits, address) : NO_SETTING;
}

static uint32_t status_of(const core_registers *now) {
    const int neurons = now->network.topology.neurons, outputs = now->network.topology.outputs;
    return (now->rows == neurons ? SRN_STATUS_MATRIX_LOADED : 0) |
           (now->states == neurons ? SRN_STATUS_STATE_LOADED : 0) |
           (now->readout_weights == outputs * (1 + neurons) ? SRN_STATUS_READOUT_LOADED : 0);
}

uint32_t srn_reservoir_core_loaded(const srn_core *control) {
    return status_of(&((const reservoir_core *)control)->now);
}

bool srn_reservoir_core_read(const srn_core *control, uint32_t address, uint32_t *data) {
    const reservoir_core *core = (const reservoir_core *)control;
    switch (address) {
        SRN_CORE_PARAMETERS(READ_PARAMETER)
    case SRN_REG_ID:
        return store(data, SRN_ID_SRN);
    default:
        return read_setting(setting_at(&core->parameters, address), &core->now, data);
    }
}

enum { CLEAR_LISTS = SRN_CLEAR_MATRIX | SRN_CLEAR_STATE | SRN_CLEAR_READOUT };

static bool clear(core_registers *now, uint32_t bits) {
    if (bits & ~CLEAR_LISTS)
        return false;
    if (bits & SRN_CLEAR_MATRIX)
        now->rows = now->entries = 0;
    if (bits & SRN_CLEAR_STATE) {
        now->states = 0;
        memset(now->y, 0, sizeof now->y);
    }
    if (bits & SRN_CLEAR_READOUT)
        now->readout_weights = 0;
    return true;
}

static bool append_entry(reservoir_core *core, uint32_t data) {
    core_registers *now = &core->now;
    const int32_t column = (int32_t)(data & ~SRN_ENTRY_ENDS_ROW);
    if (status_of(now) & SRN_STATUS_MATRIX_LOADED || now->entries == core->parameters.max_entries ||
        !srn_column_exists(&now->network.topology, column))
        return false;
    core->column[now->entries] = column;
    core->weight[now->entries++] = (int32_t)now->entry_weight;
    if (data & SRN_ENTRY_ENDS_ROW)
        core->row_start[++now->rows] = now->entries;
    return true;
}

static bool append_state(reservoir_core *core, uint32_t high) {
    core_registers *now = &core->now;
    const srn_word state = (srn_word)((uint64_t)high << 32 | now->state_low);
    if (status_of(now) & SRN_STATUS_STATE_LOADED || !fits(state, now->network.format.state_bits))
        return false;
    core->xi[now->states] = state;
    core->x[now->states++] = state;
    return true;
}

static bool append_readout_weight(reservoir_core *core, int32_t weight) {
    core_registers *now = &core->now;
    if (status_of(now) & SRN_STATUS_READOUT_LOADED ||
        !fits(weight, now->network.format.readout_bits))
        return false;
    core->readout_weight[now->readout_weights++] = weight;
    return true;
}

static bool change_setting(reservoir_core *core, uint32_t address, uint32_t data) {
    if (!write_setting(setting_at(&core->parameters, address), &core->now, data))
        return false;
    const bool resizes =
        address == SRN_REG_NEURONS || address == SRN_REG_INPUTS || address == SRN_REG_OUTPUTS;
    return clear(&core->now, resizes ? CLEAR_LISTS : 0);
}

bool srn_reservoir_core_write(srn_core *control, uint32_t address, uint32_t data) {
    reservoir_core *core = (reservoir_core *)control;
    core_registers *now = &core->now;
    if (address != SRN_REG_TEACHER)
        srn_reservoir_core_retire(control);
    switch (address) {
    case SRN_REG_CLEAR:
        return clear(now, data);
    case SRN_REG_ENTRY_WEIGHT:
        return fits((int32_t)data, now->network.format.weight_bits) &&
               store(&now->entry_weight, data);
    case SRN_REG_ENTRY_COLUMN:
        return append_entry(core, data);
    case SRN_REG_STATE_LOW:
        return store(&now->state_low, data);
    case SRN_REG_STATE_HIGH:
        return append_state(core, data);
    case SRN_REG_READOUT_WEIGHT:
        return append_readout_weight(core, (int32_t)data);
    default:
        return change_setting(core, address, data);
    }
}
