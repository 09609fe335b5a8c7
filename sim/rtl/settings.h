// The settings of a run on the RTL. settings.inc describes each.
#ifndef SRN_SIM_RTL_SETTINGS_H
#define SRN_SIM_RTL_SETTINGS_H

typedef enum { TAPS_AUTO, TAPS_OPEN, TAPS_CLOSED } taps_choice;

typedef struct {
    double stall;
    taps_choice taps;
    const char *source, *waveform, *cache;
} rtl_settings;

#endif
