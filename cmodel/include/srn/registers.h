// Written by scripts/generate. Do not edit.
// The cores' registers, as byte addresses, and their named values. See docs/core.md.
// clang-format off
#ifndef SRN_REGISTERS_H
#define SRN_REGISTERS_H

#define SRN_REG_ID 0x000U // r: `ID_SRN`
#define SRN_REG_STATE_BITS 0x004U // r: the parameter
#define SRN_REG_SAMPLE_BITS 0x008U // r: the parameter
#define SRN_REG_WEIGHT_BITS 0x00cU // r: the parameter
#define SRN_REG_CONSTANT_BITS 0x010U // r: the parameter
#define SRN_REG_READOUT_BITS 0x014U // r: the parameter
#define SRN_REG_ROUNDING 0x018U // r: the parameter
#define SRN_REG_MAX_NEURONS 0x01cU // r: the parameter
#define SRN_REG_MAX_ENTRIES 0x020U // r: the parameter
#define SRN_REG_MAX_INPUTS 0x024U // r: the parameter `INPUTS`
#define SRN_REG_MAX_OUTPUTS 0x028U // r: the parameter `OUTPUTS`
#define SRN_REG_TAPS 0x02cU // r: the parameter
#define SRN_REG_HAS_SR 0x030U // r: the parameter
#define SRN_REG_HAS_SIGMOID 0x034U // r: the parameter
#define SRN_REG_LANES 0x038U // r: the parameter
#define SRN_REG_STATUS 0x040U // r: the `STATUS_` bits
#define SRN_REG_RUN 0x044U // rw: write 1 or more to run that many steps; reads the steps not yet finished
#define SRN_REG_RUN_CONTINUOUS 0x048U // w: write 1 to run until `STOP`
#define SRN_REG_STOP 0x04cU // w: write 1 to end the run, after any step that has begun
#define SRN_REG_TEACHER 0x050U // rw: 1 forces the feedback with the teacher's words; 0 runs free
#define SRN_REG_STEP 0x054U // rw: the step count, any value
#define SRN_REG_DRIVE_SATURATIONS 0x058U // rw: drives that clipped; sticks at 2^32 - 1
#define SRN_REG_NODE_SATURATIONS 0x05cU // rw: node passes that clipped; sticks at 2^32 - 1
#define SRN_REG_READOUT_SATURATIONS 0x060U // rw: outputs that clipped; sticks at 2^32 - 1
#define SRN_REG_NEURONS 0x080U // rw: 1 to `MAX_NEURONS`; a write empties the three lists
#define SRN_REG_INPUTS 0x084U // rw: 0 to `MAX_INPUTS`; a write empties the three lists
#define SRN_REG_OUTPUTS 0x088U // rw: 1 to `MAX_OUTPUTS`; a write empties the three lists
#define SRN_REG_SEED 0x08cU // rw: the noise generator's seed, any value
#define SRN_REG_DRIVE_SHIFT 0x090U // rw: a shift
#define SRN_REG_READOUT_SHIFT 0x094U // rw: a shift
#define SRN_REG_NODE 0x098U // rw: 0 for the SR node, 1 for the sigmoid node, if the core has it
#define SRN_REG_SR_METHOD 0x0a0U // rw: 0 for Euler, 1 for Heun
#define SRN_REG_SR_SUBSTEPS 0x0a4U // rw: 1 to 16
#define SRN_REG_SR_LINEAR 0x0a8U // rw: a node constant
#define SRN_REG_SR_CUBIC 0x0acU // rw: a node constant
#define SRN_REG_SR_GAIN 0x0b0U // rw: a node constant
#define SRN_REG_SR_SHIFT 0x0b4U // rw: a shift
#define SRN_REG_SR_NOISE 0x0b8U // rw: a node constant
#define SRN_REG_SR_NOISE_SHIFT 0x0bcU // rw: a shift
#define SRN_REG_SIGMOID_CURVE 0x0c0U // rw: 0 for tanh, 1 for the logistic function
#define SRN_REG_SIGMOID_GAIN 0x0c4U // rw: a node constant
#define SRN_REG_SIGMOID_GAIN_SHIFT 0x0c8U // rw: a shift
#define SRN_REG_SIGMOID_KEEP 0x0ccU // rw: a node constant
#define SRN_REG_SIGMOID_BLEND 0x0d0U // rw: a node constant
#define SRN_REG_SIGMOID_SHIFT 0x0d4U // rw: a shift
#define SRN_REG_CLEAR 0x100U // w: any of the `CLEAR_` bits
#define SRN_REG_ENTRY_WEIGHT 0x104U // w: the weight of the entries that follow
#define SRN_REG_ENTRY_COLUMN 0x108U // w: appends an entry: its column, plus `ENTRY_ENDS_ROW` on a row's last
#define SRN_REG_STATE_LOW 0x10cU // w: bits 31..0 of the initial states that follow
#define SRN_REG_STATE_HIGH 0x110U // w: appends an initial state: its bits 63..32, sign-extended
#define SRN_REG_READOUT_WEIGHT 0x114U // w: appends a readout bias or weight
#define SRN_REG_MAX_PIXELS 0x200U // r: the parameter
#define SRN_REG_MAX_UNITS 0x204U // r: the parameter
#define SRN_REG_MAX_CLASSES 0x208U // r: the parameter
#define SRN_REG_PIXELS 0x210U // rw: 1 to `MAX_PIXELS`; a write empties the weights
#define SRN_REG_UNITS 0x214U // rw: 1 to `MAX_UNITS`; a write empties the weights
#define SRN_REG_CLASSES 0x218U // rw: 1 to `MAX_CLASSES`; a write empties the weights
#define SRN_REG_SEQUENCE 0x21cU // rw: 1 to 16: the steps for which each image is shown
#define SRN_REG_RECURRENT_SHIFT 0x220U // rw: a shift, of the sums over outputs
#define SRN_REG_GATE_POINT 0x224U // rw: 0 to `STATE_BITS` - 2: the fraction bits of a gate
#define SRN_REG_CONTRAST 0x230U // rw: 0 to 65535
#define SRN_REG_GAIN 0x234U // rw: 0 to 65535
#define SRN_REG_NOISE_KIND 0x238U // rw: one of the `NOISE_` values
#define SRN_REG_LEVEL 0x23cU // w: one step's noise level, 0 to 16383, plus the step times `LEVEL_STEP`
#define SRN_REG_WEIGHT 0x240U // w: appends a weight or a bias

#define SRN_ID_SRN 0x53524e31U // the letters SRN1
#define SRN_STATUS_BUSY 0x00000001U // a run is in progress
#define SRN_STATUS_MATRIX_LOADED 0x00000002U // the matrix has a row for each neuron
#define SRN_STATUS_STATE_LOADED 0x00000004U // each neuron has a state
#define SRN_STATUS_READOUT_LOADED 0x00000008U // each output has its bias and weights
#define SRN_STATUS_FRAMING_ERROR 0x00000010U // an input beat has had the wrong TLAST
#define SRN_CLEAR_MATRIX 0x00000001U // empties the matrix
#define SRN_CLEAR_STATE 0x00000002U // empties the list of states, and sets `y` to 0
#define SRN_CLEAR_READOUT 0x00000004U // empties the readout
#define SRN_CLEAR_FRAMING_ERROR 0x00000008U // lowers `STATUS_FRAMING_ERROR`
#define SRN_ENTRY_ENDS_ROW 0x80000000U // this entry is the last of its row
#define SRN_ID_LSTM 0x4c53544dU // the letters LSTM
#define SRN_NOISE_UNIFORM 0x00000000U // uniform from 0 to 1
#define SRN_NOISE_CENTRED 0x00000001U // uniform from -1/2 to 1/2
#define SRN_NOISE_GAUSSIAN 0x00000002U // standard normal
#define SRN_NOISE_CLIPPED_GAUSSIAN 0x00000003U // the same, with 0 in place of a negative sample
#define SRN_NOISE_CONSTANT 0x00000004U // always 1/2
#define SRN_LEVEL_STEP 0x00010000U // the unit of the step in `LEVEL`

// Calls X(NAME, address, access) for each register, and Y(NAME, value) for each value.
#define SRN_REGISTERS(X) \
    X(ID, SRN_REG_ID, "r") \
    X(STATE_BITS, SRN_REG_STATE_BITS, "r") \
    X(SAMPLE_BITS, SRN_REG_SAMPLE_BITS, "r") \
    X(WEIGHT_BITS, SRN_REG_WEIGHT_BITS, "r") \
    X(CONSTANT_BITS, SRN_REG_CONSTANT_BITS, "r") \
    X(READOUT_BITS, SRN_REG_READOUT_BITS, "r") \
    X(ROUNDING, SRN_REG_ROUNDING, "r") \
    X(MAX_NEURONS, SRN_REG_MAX_NEURONS, "r") \
    X(MAX_ENTRIES, SRN_REG_MAX_ENTRIES, "r") \
    X(MAX_INPUTS, SRN_REG_MAX_INPUTS, "r") \
    X(MAX_OUTPUTS, SRN_REG_MAX_OUTPUTS, "r") \
    X(TAPS, SRN_REG_TAPS, "r") \
    X(HAS_SR, SRN_REG_HAS_SR, "r") \
    X(HAS_SIGMOID, SRN_REG_HAS_SIGMOID, "r") \
    X(LANES, SRN_REG_LANES, "r") \
    X(STATUS, SRN_REG_STATUS, "r") \
    X(RUN, SRN_REG_RUN, "rw") \
    X(RUN_CONTINUOUS, SRN_REG_RUN_CONTINUOUS, "w") \
    X(STOP, SRN_REG_STOP, "w") \
    X(TEACHER, SRN_REG_TEACHER, "rw") \
    X(STEP, SRN_REG_STEP, "rw") \
    X(DRIVE_SATURATIONS, SRN_REG_DRIVE_SATURATIONS, "rw") \
    X(NODE_SATURATIONS, SRN_REG_NODE_SATURATIONS, "rw") \
    X(READOUT_SATURATIONS, SRN_REG_READOUT_SATURATIONS, "rw") \
    X(NEURONS, SRN_REG_NEURONS, "rw") \
    X(INPUTS, SRN_REG_INPUTS, "rw") \
    X(OUTPUTS, SRN_REG_OUTPUTS, "rw") \
    X(SEED, SRN_REG_SEED, "rw") \
    X(DRIVE_SHIFT, SRN_REG_DRIVE_SHIFT, "rw") \
    X(READOUT_SHIFT, SRN_REG_READOUT_SHIFT, "rw") \
    X(NODE, SRN_REG_NODE, "rw") \
    X(SR_METHOD, SRN_REG_SR_METHOD, "rw") \
    X(SR_SUBSTEPS, SRN_REG_SR_SUBSTEPS, "rw") \
    X(SR_LINEAR, SRN_REG_SR_LINEAR, "rw") \
    X(SR_CUBIC, SRN_REG_SR_CUBIC, "rw") \
    X(SR_GAIN, SRN_REG_SR_GAIN, "rw") \
    X(SR_SHIFT, SRN_REG_SR_SHIFT, "rw") \
    X(SR_NOISE, SRN_REG_SR_NOISE, "rw") \
    X(SR_NOISE_SHIFT, SRN_REG_SR_NOISE_SHIFT, "rw") \
    X(SIGMOID_CURVE, SRN_REG_SIGMOID_CURVE, "rw") \
    X(SIGMOID_GAIN, SRN_REG_SIGMOID_GAIN, "rw") \
    X(SIGMOID_GAIN_SHIFT, SRN_REG_SIGMOID_GAIN_SHIFT, "rw") \
    X(SIGMOID_KEEP, SRN_REG_SIGMOID_KEEP, "rw") \
    X(SIGMOID_BLEND, SRN_REG_SIGMOID_BLEND, "rw") \
    X(SIGMOID_SHIFT, SRN_REG_SIGMOID_SHIFT, "rw") \
    X(CLEAR, SRN_REG_CLEAR, "w") \
    X(ENTRY_WEIGHT, SRN_REG_ENTRY_WEIGHT, "w") \
    X(ENTRY_COLUMN, SRN_REG_ENTRY_COLUMN, "w") \
    X(STATE_LOW, SRN_REG_STATE_LOW, "w") \
    X(STATE_HIGH, SRN_REG_STATE_HIGH, "w") \
    X(READOUT_WEIGHT, SRN_REG_READOUT_WEIGHT, "w") \

#define SRN_LSTM_REGISTERS(X) \
    X(ID, SRN_REG_ID, "r") \
    X(STATE_BITS, SRN_REG_STATE_BITS, "r") \
    X(ROUNDING, SRN_REG_ROUNDING, "r") \
    X(TAPS, SRN_REG_TAPS, "r") \
    X(MAX_PIXELS, SRN_REG_MAX_PIXELS, "r") \
    X(MAX_UNITS, SRN_REG_MAX_UNITS, "r") \
    X(MAX_CLASSES, SRN_REG_MAX_CLASSES, "r") \
    X(STATUS, SRN_REG_STATUS, "r") \
    X(RUN, SRN_REG_RUN, "rw") \
    X(RUN_CONTINUOUS, SRN_REG_RUN_CONTINUOUS, "w") \
    X(STOP, SRN_REG_STOP, "w") \
    X(STEP, SRN_REG_STEP, "rw") \
    X(DRIVE_SATURATIONS, SRN_REG_DRIVE_SATURATIONS, "rw") \
    X(NODE_SATURATIONS, SRN_REG_NODE_SATURATIONS, "rw") \
    X(READOUT_SATURATIONS, SRN_REG_READOUT_SATURATIONS, "rw") \
    X(PIXELS, SRN_REG_PIXELS, "rw") \
    X(UNITS, SRN_REG_UNITS, "rw") \
    X(CLASSES, SRN_REG_CLASSES, "rw") \
    X(SEQUENCE, SRN_REG_SEQUENCE, "rw") \
    X(DRIVE_SHIFT, SRN_REG_DRIVE_SHIFT, "rw") \
    X(RECURRENT_SHIFT, SRN_REG_RECURRENT_SHIFT, "rw") \
    X(READOUT_SHIFT, SRN_REG_READOUT_SHIFT, "rw") \
    X(GATE_POINT, SRN_REG_GATE_POINT, "rw") \
    X(SEED, SRN_REG_SEED, "rw") \
    X(CONTRAST, SRN_REG_CONTRAST, "rw") \
    X(GAIN, SRN_REG_GAIN, "rw") \
    X(NOISE_KIND, SRN_REG_NOISE_KIND, "rw") \
    X(LEVEL, SRN_REG_LEVEL, "w") \
    X(CLEAR, SRN_REG_CLEAR, "w") \
    X(WEIGHT, SRN_REG_WEIGHT, "w") \

#define SRN_REGISTER_VALUES(Y) \
    Y(ID_SRN, SRN_ID_SRN) \
    Y(STATUS_BUSY, SRN_STATUS_BUSY) \
    Y(STATUS_MATRIX_LOADED, SRN_STATUS_MATRIX_LOADED) \
    Y(STATUS_STATE_LOADED, SRN_STATUS_STATE_LOADED) \
    Y(STATUS_READOUT_LOADED, SRN_STATUS_READOUT_LOADED) \
    Y(STATUS_FRAMING_ERROR, SRN_STATUS_FRAMING_ERROR) \
    Y(CLEAR_MATRIX, SRN_CLEAR_MATRIX) \
    Y(CLEAR_STATE, SRN_CLEAR_STATE) \
    Y(CLEAR_READOUT, SRN_CLEAR_READOUT) \
    Y(CLEAR_FRAMING_ERROR, SRN_CLEAR_FRAMING_ERROR) \
    Y(ENTRY_ENDS_ROW, SRN_ENTRY_ENDS_ROW) \

#endif
