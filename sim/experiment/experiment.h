// One configuration, ready to run trials of.
#ifndef SRN_SIM_EXPERIMENT_H
#define SRN_SIM_EXPERIMENT_H

#include "data/task.h"

typedef struct {
    settings settings;
    dataset data;        // borrowed
    const char *harness; // the executable, for the rtl engine
    const char *tuning;  // where the tuned settings came from, in words
} experiment;

// Settles the format, and refuses settings that cannot go together or that the format cannot hold.
bool experiment_check(settings *all, srn_error *error);

// The settings with no `auto` left in the nodes' constants. The tuned ones must be set.
settings experiment_settled(const experiment *setup);

#endif
