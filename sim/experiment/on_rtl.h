// What an experiment needs in order to run on the RTL.
#ifndef SRN_SIM_EXPERIMENT_ON_RTL_H
#define SRN_SIM_EXPERIMENT_ON_RTL_H

#include "experiment/experiment.h"
#include "rtl/harness.h"

// Refuses RTL settings that do not go with the others.
bool on_rtl_check(const settings *all, srn_error *error);

harness_traffic on_rtl_traffic(const settings *all, uint32_t seed);

// For the rtl engine, builds the harness or finds it in the cache.
bool experiment_build_harness(experiment *setup, srn_error *error);

// The command that replays one trial on the RTL with a waveform. Free it with g_free.
char *experiment_replay_command(const experiment *setup, uint32_t seed);

#endif
