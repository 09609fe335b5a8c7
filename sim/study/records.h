// The cells and the trials of a store. Cells count from 1.
#ifndef SRN_SIM_STUDY_RECORDS_H
#define SRN_SIM_STUDY_RECORDS_H

#include "digits/model.h"
#include "experiment/statistics.h"
#include "study/store.h"

// Keeps a cell's settings as its trials will have them, with their hyperparameters. An LSTM's
// `tuning` is the name of its images.
bool store_begin_cell(store *self, int cell, const experiment *setup, srn_error *error);

// Gives `setup` those settings, and opens no file. Its `tuning` stays NULL if the cell has not
// begun.
bool store_read_cell(const store *self, int cell, experiment *setup, srn_error *error);

// The same for a cell that is to run again, with the settings given in `asked` on top. Refuses a
// file that has changed. `setup` starts as zeros, and is to be closed also after a failure.
bool store_open_cell(const store *self, int cell, const settings *asked, experiment *setup,
                     srn_error *error);

// Refuses a shard in which a cell has other hyperparameters than in `whole`.
bool store_check_tuning(const store *whole, const store *part, srn_error *error);

// Commits it. A trial that the format could not hold has a `refusal` in place of a readout. An
// LSTM's `readout` is the digest of its model.
bool store_add_trial(store *self, int cell, const trial_result *result, const GByteArray *readout,
                     const char *refusal, srn_error *error);

typedef struct {
    trial_result result;
    const char *refusal, *version;
    const uint8_t *model; // its digest; NULL for a reservoir
} stored_trial;

// Shows `visit` the cell's trials with seeds from `first` to `last`, in order.
bool store_each_trial(const store *self, int cell, uint32_t first, uint32_t last,
                      void (*visit)(void *context, const stored_trial *trial), void *context,
                      srn_error *error);

// Appends the seeds, as uint32_t, of the cell's trials that the store owns and lacks.
bool store_missing_seeds(const store *self, int cell, GArray *seeds, srn_error *error);

// Gives the digest by which trials name it.
bool store_add_model(store *self, const lstm_model *model, GByteArray *digest, srn_error *error);
lstm_model *store_read_model(const store *self, int cell, uint32_t seed, srn_error *error);

bool store_read_readout(const store *self, int cell, uint32_t seed, GByteArray *readout,
                        srn_error *error);

// Of all cells; -1 on failure.
long store_count_trials(const store *self, srn_error *error);

typedef struct {
    int cell;
    json_t *place;
    summary result;
    int refused;
    char *refusal; // the first
} cell_result;

// A cell_result for each cell, in order.
GArray *store_summarise(const store *self, srn_error *error);

static inline bool has_result(const cell_result *own) {
    return own->result.trials > own->refused;
}

#endif
