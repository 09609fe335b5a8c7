// One configuration, ready to run trials of.
#ifndef SRN_SIM_EXPERIMENT_H
#define SRN_SIM_EXPERIMENT_H

#include "circuit/external.h"
#include "data/task.h"
#include "experiment/import.h"

typedef struct {
    settings settings;
    dataset data;              // a copy of an experiment borrows this,
    node_sources nodes;        // and these,
    imported_weights imported; // and these
    const char *harness;       // the executable, for the rtl engine
    const char *tuning;        // where the tuned settings came from, in words
} experiment;

// Refuses trials whose seeds would reach those of tuning.
bool check_seeds(const settings *all, srn_error *error);

// Settles the format, and refuses settings that cannot go together or that the format cannot hold.
bool experiment_check(settings *all, srn_error *error);

// Reads the files that the settings name, but for the series, and copies the settings. `setup`
// starts as zeros, and is to be closed also after a failure.
bool experiment_open_bench(settings *all, experiment *setup, srn_error *error);
// The same, with the series and any imported weights.
bool experiment_open(settings *all, experiment *setup, srn_error *error);
void experiment_close(experiment *setup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(experiment, experiment_close)

// Whether a trial takes seconds, where it would take milliseconds.
static inline bool is_slow(const settings *all) {
    return all->engine == ENGINE_RTL || external_kind(&all->external) == EXTERNAL_SPICE;
}

// Refuses a search in SPICE, which would take days.
bool check_can_search(const settings *all, srn_error *error);

// The settings with no `auto` left in the nodes' constants. The tuned ones must be set.
settings experiment_settled(const experiment *setup);

#endif
