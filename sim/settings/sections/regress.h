// The settings of srn regress. settings.inc describes each.
#ifndef SRN_SIM_SETTINGS_SECTIONS_REGRESS_H
#define SRN_SIM_SETTINGS_SECTIONS_REGRESS_H

#include <stdbool.h>

#include "settings/names.h"

typedef enum { LEVEL_SMOKE, LEVEL_NIGHTLY } regress_level;
typedef enum {
    BLOCK_CORE,
    BLOCK_GENERATOR,
    BLOCK_SR,
    BLOCK_SIGMOID,
    BLOCK_DRIVE,
    BLOCK_READOUT,
    BLOCK_LSTM
} block_choice;
typedef enum { COVER_LINE, COVER_TOGGLE, COVER_FUNCTIONAL, COVER_KINDS } coverage_kind;

// What shrinking narrows. A case runs one round if SIZE_ROUND names it, and no size above its
// limit.
typedef enum {
    SIZE_ROUND,
    SIZE_NEURONS,
    SIZE_STEPS,
    SIZE_ROW,
    SIZE_SUBSTEPS,
    SIZE_CHANNELS,
    SIZE_COUNT
} case_size;

typedef struct {
    block_choice kind;
    int latency, interval, neurons, row;
    name_list constants;
} block_settings;

typedef struct {
    regress_level level;
    name_list tests, skips;
    const char *shard, *baseline, *waivers;
    double time_limit;
    bool list, update_baseline, fail_fast, shrink, coverage;
    double least_coverage[COVER_KINDS], most_waived;
    int limit[SIZE_COUNT];
    block_settings block;
} regress_settings;

#endif
