// The impairments, between the user's units and the model's. settings/sections/impairments.inc
// lists them.
#ifndef SRN_SIM_ANALOGUE_IMPAIRMENTS_H
#define SRN_SIM_ANALOGUE_IMPAIRMENTS_H

#include "settings/settings.h"

// Noise differs from run to run. The rest is built into a chip.
typedef enum { OF_THE_RUN, OF_THE_CHIP } impairment_owner;

typedef struct {
    size_t offset; // in srn_analogue_settings
    dimension dimension;
    double most;
    impairment_owner owner;
    struct {
        double mild, harsh;
        bool is_usual;
    } budget;
} impairment_traits;

extern const impairment_traits IMPAIRMENTS[];

// SRN_TAP_COUNT for one that belongs to no tap.
srn_tap impairment_tap(impairment which);

// Whether a larger level is milder, as more bandwidth is.
static inline bool more_is_milder(impairment which) {
    return IMPAIRMENTS[which].budget.mild > IMPAIRMENTS[which].budget.harsh;
}

// The bits that an INL or a DNL goes with; any other impairment itself.
static inline impairment converter_of(impairment which) {
    return IMPAIRMENTS[which].dimension != AS_LSB ? which : which < ADC_BITS ? DAC_BITS : ADC_BITS;
}

static inline bool is_of_full_scale(impairment which) {
    const dimension kind = IMPAIRMENTS[which].dimension;
    return kind == AS_LEVEL || kind == AS_NOISE || kind == AS_FLICKER;
}

// In the model's units.
double impairment_level(const settings *all, impairment which);
void impairment_set_level(settings *all, impairment which, double level);

// The model's units in a bare 1 of the setting.
double impairment_per_bare(const settings *all, impairment which);

// A level as a data sheet would give it, in text that a setting takes. Free it with g_free.
char *impairment_sheet_text(const settings *all, impairment which, double level);

// The factor from V/rtHz at a tap to the RMS, in full scales, of one hertz of it.
double density_factor(const settings *all, srn_tap tap);

// Refuses levels that are out of range once converted, or that lack a setting which they need.
bool impairments_check(const settings *all, srn_error *error);

// Whether the nodes are external, or any impairment is on.
bool uses_analogue_block(const settings *all);
bool has_impairments(const settings *all, impairment_owner owner);

// The root sum of squares of all that the readout must treat as noise, in full scales.
double equivalent_noise(const settings *all);

// All but the seeds, the centres and the full scales.
srn_analogue_settings impairments_of(const settings *all);
// Those of `model` that are on in training, or else at test.
srn_analogue_settings impairments_in_phase(const settings *all, const srn_analogue_settings *model,
                                           bool in_training);

#endif
