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

// For the rtl engine, builds the harness or finds it in the cache.
bool experiment_build_harness(experiment *setup, srn_error *error);

// The command that replays one trial on the RTL with a waveform. Free it with g_free.
char *experiment_replay_command(const experiment *setup, uint32_t seed);

#endif
