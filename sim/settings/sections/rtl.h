// The settings of a run on the RTL. settings.inc describes each.
#ifndef SRN_SIM_SETTINGS_SECTIONS_RTL_H
#define SRN_SIM_SETTINGS_SECTIONS_RTL_H

#include <stdbool.h>

#include "settings/names.h"

typedef enum { TAPS_AUTO, TAPS_OPEN, TAPS_CLOSED } taps_choice;

typedef struct {
    const char *source, *top, *cache;
    name_list includes, defines, parameters;

    name_list ports, ties;
    int tolerance, reset_cycles, patience;
    bool own_noise;

    double stall;
    taps_choice taps;
    const char *waveform;
} rtl_settings;

#endif
