// Runs the trials of a study that its store owns and lacks.
#ifndef SRN_SIM_STUDY_SWEEP_H
#define SRN_SIM_STUDY_SWEEP_H

#include "study/store.h"

// Each is committed as it ends.
bool sweep_run(const study *plan, store *results, long missing, srn_error *error);

// lstm_sweep.c: the same for a study of the LSTM, which sweep_run hands on.
bool sweep_lstm(const study *plan, store *results, long missing, srn_error *error);

#endif
