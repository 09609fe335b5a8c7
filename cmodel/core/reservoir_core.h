// What srn_core remembers of its datapath. reservoir_registers.c changes it for the bus, and
// reservoir_core.c for the streams.
#ifndef SRN_CORE_RESERVOIR_CORE_H
#define SRN_CORE_RESERVOIR_CORE_H

#include "core/control.h"

// All that a reset sets.
typedef struct {
    srn_network network; // first_step is the step count
    int readout_shift;
    uint32_t teacher, entry_weight, state_low;
    int rows, entries, states, readout_weights; // how far each list has come
    srn_word y[SRN_MAX_CHANNELS];
} core_registers;

typedef struct {
    srn_core control;
    srn_core_parameters parameters;
    core_registers now;
    int32_t *row_start, *column, *weight, *readout_weight;
    srn_word *xi, *x;

    // While there is a reservoir, it holds xi, x and y.
    srn_reservoir *reservoir;
    srn_saturations counted;
} reservoir_core;

// Takes the state back and destroys the reservoir, ahead of a change to what it was made from.
void srn_reservoir_core_retire(srn_core *control);

bool srn_reservoir_core_read(const srn_core *control, uint32_t address, uint32_t *data);
bool srn_reservoir_core_write(srn_core *control, uint32_t address, uint32_t data);
uint32_t srn_reservoir_core_loaded(const srn_core *control);

#endif
