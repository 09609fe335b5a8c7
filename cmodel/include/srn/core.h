// The core as its buses show it: registers, lists and runs, with no clock. Given the accesses and
// input beats that a core was given, it predicts each response and output. See docs/core.md.
#ifndef SRN_CORE_H
#define SRN_CORE_H

#include "srn/registers.h"
#include "srn/reservoir.h"

// The parameters of srn_core.
typedef struct {
    srn_format format;
    int max_neurons, max_entries, inputs, outputs;
    int taps, has_sr, has_sigmoid, lanes;
} srn_core_parameters;

// Calls X(parameter, register, member of srn_core_parameters) for each.
#define SRN_FORMAT_PARAMETERS(X)                                                                   \
    X(STATE_BITS, SRN_REG_STATE_BITS, format.state_bits)                                           \
    X(SAMPLE_BITS, SRN_REG_SAMPLE_BITS, format.sample_bits)                                        \
    X(WEIGHT_BITS, SRN_REG_WEIGHT_BITS, format.weight_bits)                                        \
    X(CONSTANT_BITS, SRN_REG_CONSTANT_BITS, format.constant_bits)                                  \
    X(READOUT_BITS, SRN_REG_READOUT_BITS, format.readout_bits)                                     \
    X(ROUNDING, SRN_REG_ROUNDING, format.rounding)
#define SRN_CORE_PARAMETERS(X)                                                                     \
    SRN_FORMAT_PARAMETERS(X)                                                                       \
    X(MAX_NEURONS, SRN_REG_MAX_NEURONS, max_neurons)                                               \
    X(MAX_ENTRIES, SRN_REG_MAX_ENTRIES, max_entries)                                               \
    X(INPUTS, SRN_REG_MAX_INPUTS, inputs)                                                          \
    X(OUTPUTS, SRN_REG_MAX_OUTPUTS, outputs)                                                       \
    X(TAPS, SRN_REG_TAPS, taps)                                                                    \
    X(HAS_SR, SRN_REG_HAS_SR, has_sr)                                                              \
    X(HAS_SIGMOID, SRN_REG_HAS_SIGMOID, has_sigmoid)                                               \
    X(LANES, SRN_REG_LANES, lanes)

enum { SRN_MAX_ENTRIES = 1 << 24 };

bool srn_core_parameters_check(const srn_core_parameters *parameters, srn_error *error);

typedef struct srn_core srn_core;

// Starts as after a reset.
srn_core *srn_core_create(const srn_core_parameters *parameters, srn_error *error);
void srn_core_destroy(srn_core *core);
void srn_core_reset(srn_core *core);

// Whole-word accesses. False stands for SLVERR.
bool srn_core_write(srn_core *core, uint32_t address, uint32_t data);
bool srn_core_read(const srn_core *core, uint32_t address, uint32_t *data);

// The settings as they stand. Its arrays are whole only while the core is busy.
const srn_network *srn_core_network(const srn_core *core);
srn_readout srn_core_readout(const srn_core *core);

typedef enum {
    SRN_CORE_IDLE,
    SRN_CORE_BEFORE_PACKET, // running, and waiting for the first beat of a step
    SRN_CORE_IN_PACKET,
    SRN_CORE_IN_STEP, // the step has all its beats, if it takes any
} srn_core_phase;

srn_core_phase srn_core_phase_of(const srn_core *core);
// The beats of each step's input packet.
int srn_core_packet_beats(const srn_core *core);
// Only in the two phases that wait for a beat.
void srn_core_take_beat(srn_core *core, srn_word word, bool last);

// Call one of these two once in each SRN_CORE_IN_STEP. The first computes the whole step, with no
// analogue noise, and gives a word of `y` for each output. The second computes only the drive, and
// leaves the reservoir's other phases to the caller. After a change of settings they allocate, and
// so can fail.
bool srn_core_compute(srn_core *core, srn_word *y, srn_error *error);
srn_reservoir *srn_core_begin_step(srn_core *core, srn_error *error);

// Then call this, when the output packet has been taken.
void srn_core_end_step(srn_core *core);

#endif
