// The [analogue], [external] and [circuit] settings.
#ifndef SRN_SIM_SETTINGS_SECTIONS_ANALOGUE_H
#define SRN_SIM_SETTINGS_SECTIONS_ANALOGUE_H

#include "settings/names.h"
#include "settings/quantity.h"
#include "srn/srn.h"

typedef enum {
#define IMPAIRMENT(identifier, ...) identifier,
#include "settings/sections/impairments.inc"
    IMPAIRMENT_COUNT
} impairment;

extern const char *const IMPAIRMENT_NAMES[];

typedef enum { NOISE_IN_BOTH, NOISE_IN_TRAINING, NOISE_IN_TEST } noise_phase;
typedef enum { READOUT_CALIBRATED, READOUT_IDEAL } readout_choice;

typedef struct {
    quantity level[IMPAIRMENT_COUNT];
    double full_scale[SRN_TAP_COUNT]; // in real units
    const char *spectrum[SRN_TAP_COUNT];
    double shaped[SRN_TAP_COUNT][SRN_SHAPED_LAGS + 1]; // read from `spectrum`
    double sample_rate, rails, headroom, time_constant, ripple_frequency, age;
    noise_phase when;
    readout_choice readout;
    int chip_seed, run_seed;
} analogue_settings;

typedef enum {
    EXTERNAL_AUTO,
    EXTERNAL_NONE,
    EXTERNAL_MODEL,
    EXTERNAL_SPICE,
    EXTERNAL_TABLE
} external_choice;
typedef enum { DIALECT_NGSPICE, DIALECT_PSPICE, DIALECT_LTSPICE, DIALECT_HSPICE } spice_dialect;

typedef struct {
    external_choice kind; // read it through external_kind()
    const char *netlist, *subcircuit, *table;
    spice_dialect dialect;
    int steps;
    name_list parameters;
} external_settings;

// Never EXTERNAL_AUTO.
static inline external_choice external_kind(const external_settings *own) {
    if (own->kind != EXTERNAL_AUTO)
        return own->kind;
    return own->table ? EXTERNAL_TABLE : own->netlist ? EXTERNAL_SPICE : EXTERNAL_NONE;
}

// The volts at a tap's full scale.
static inline double full_scale_volts(const analogue_settings *own) {
    return own->rails / own->headroom;
}

#endif
