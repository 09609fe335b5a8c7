// The settings of sweeps and of their stores. settings.inc describes each.
#ifndef SRN_SIM_SETTINGS_SECTIONS_STUDY_H
#define SRN_SIM_SETTINGS_SECTIONS_STUDY_H

#include <stdbool.h>

typedef enum { TUNING_USUAL, TUNING_SEARCH } tuning_choice;

typedef enum { DATAPATH_RESERVOIR, DATAPATH_LSTM } datapath_choice;

typedef struct {
    datapath_choice datapath;
    const char *contrasts, *levels, *kinds;
    tuning_choice tuning;
    bool is_quick;
    const char *shard;
    int cell;
} study_settings;

#endif
