// The tables of a store, which differ between the two datapaths.
#ifndef SRN_SIM_STUDY_SCHEMA_H
#define SRN_SIM_STUDY_SCHEMA_H

#include "settings/sections/study.h"

#define APPLICATION_ID 0x53524e53 // SRNS

// Both are read and written as the reservoir's 19 columns. The LSTM's three shares stand in place
// of the three errors, and its model's digest in place of the readout.
typedef struct {
    int version;
    const char *create, *insert_trial;
    const char *select_trials; // takes a WHERE
} store_schema;

// For each datapath_choice.
extern const store_schema SCHEMAS[DATAPATH_LSTM + 1];

#define INSERT_MODEL "INSERT OR IGNORE INTO models VALUES (?, ?)"

#endif
