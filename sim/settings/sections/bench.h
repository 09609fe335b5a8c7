// The settings that belong to one command of the analogue bench.
#ifndef SRN_SIM_SETTINGS_SECTIONS_BENCH_H
#define SRN_SIM_SETTINGS_SECTIONS_BENCH_H

#include "settings/names.h"
#include "srn/srn.h"

enum { MAX_LEVELS = 32, MOST_HARMONICS = 32 };

typedef struct {
    int count;
    double level[MAX_LEVELS];
} level_list;

typedef enum { STIMULUS_TONE, STIMULUS_SERIES } stimulus_choice;
typedef enum { WINDOW_AUTO, WINDOW_HANN, WINDOW_KAISER } window_choice;

typedef struct {
    srn_tap tap;
    int neuron;
    stimulus_choice stimulus;
    double frequency, amplitude;
    int samples, segment, harmonics;
    window_choice window;
} spectrum_settings;

typedef struct {
    level_list intensities;
    double amplitude, frequency;
    int periods, copies;
} resonance_settings;

typedef struct {
    double samples, sigma;
} noise_settings;

typedef struct {
    name_list impairments;
    double yield;
    int chips;
} budget_settings;

#endif
