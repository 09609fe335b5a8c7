// What a core remembers. registers.c changes it for the bus, and core.c for the streams.
#ifndef SRN_CORE_STATE_H
#define SRN_CORE_STATE_H

#include "arena.h"
#include "srn/core.h"

enum { COUNT_DRIVE, COUNT_NODE, COUNT_READOUT, COUNT_KINDS };

// All that a reset sets.
typedef struct {
    srn_network network; // first_step is the step count
    int readout_shift;
    uint32_t teacher, steps_left, saturations[COUNT_KINDS];
    uint32_t entry_weight, state_low;
    int rows, entries, states, readout_weights; // how far each list has come
    bool busy, continuous, stopping, misframed;
    int beats;
    srn_word packet[2 * SRN_MAX_CHANNELS], y[SRN_MAX_CHANNELS];
} core_registers;

struct srn_core {
    srn_arena arena;
    srn_core_parameters parameters;
    core_registers now;
    int32_t *row_start, *column, *weight, *readout_weight;
    srn_word *xi, *x;

    // While there is a reservoir, it holds xi, x and y.
    srn_reservoir *reservoir;
    srn_saturations counted;
};

// Takes the state back and destroys the reservoir, ahead of a change to what it was made from.
void srn_core_retire_reservoir(srn_core *core);

#endif
