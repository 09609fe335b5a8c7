// What an experiment needs in order to run on the RTL.
#ifndef SRN_SIM_EXPERIMENT_ON_RTL_H
#define SRN_SIM_EXPERIMENT_ON_RTL_H

#include "experiment/experiment.h"
#include "experiment/score.h"

// Refuses RTL settings that do not go with the others.
bool on_rtl_check(const settings *all, srn_error *error);

// They borrow from `all`.
harness_options on_rtl_options(const settings *all, uint32_t seed);

// Whether the RTL must give the very bits that the model gives alone.
bool on_rtl_is_exact(const settings *all);

// Takes from a core whose widths are its own those that the user has not given.
bool on_rtl_adopt_format(settings *all, srn_error *error);

// Refuses --rtl and --wave with another engine.
bool on_rtl_check_engine(const settings *all, srn_error *error);

// Both of those, for a command that uses the RTL only as its engine.
bool on_rtl_settle(settings *all, srn_error *error);

// What the harness's core says that it was built with.
bool on_rtl_identify(const experiment *setup, srn_core_parameters *core, srn_error *error);

// For the rtl engine, builds the harness or finds it in the cache.
bool experiment_build_harness(experiment *setup, srn_error *error);

// The command that replays one trial on the RTL with a waveform. Free it with g_free.
char *experiment_replay_command(const experiment *setup, uint32_t seed);

// Lockstep proves the RTL equal to a model beside it. This proves that trial to be the very one in
// the statistics.
bool check_replay_digest(const experiment *setup, const trial_result *replayed,
                         const trial_result *counted, srn_error *error);

#endif
