// Stored trials, run again with their stored readouts.
#ifndef SRN_SIM_STUDY_REPLAY_H
#define SRN_SIM_STUDY_REPLAY_H

#include "study/records.h"

typedef struct {
    int cell;
    // A float64 readout has no words, so on a datapath it is fitted anew and no digest is compared.
    bool is_refitted;
    summary stored, replayed;
} cell_replay;

// Replays what `asked` picks: its cell or else all, and from its seed or else the first, as many
// trials as it says. Gives a cell_replay for each cell that has any. A digest that differs fails.
GArray *replay_trials(const store *results, const settings *asked, srn_error *error);

#endif
