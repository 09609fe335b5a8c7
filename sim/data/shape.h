// Which channels a task has, going by its settings alone.
#ifndef SRN_SIM_DATA_SHAPE_H
#define SRN_SIM_DATA_SHAPE_H

#include "settings/settings.h"

// A row of a task's series has the drivers, and then the targets.
typedef struct {
    int drivers, targets;
    int inputs;   // of the core: the drivers, or with none and no feedback the targets
    int outputs;  // of the core
    int fed_back; // the outputs that the drive takes: all or none
    int banks;    // readouts that take turns on the core; only the memory task has more than one
} task_shape;

task_shape shape_of(const settings *all);

// Never MODE_AUTO.
mode_choice mode_of(const settings *all);

#endif
