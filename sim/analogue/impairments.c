#include "analogue/impairments.h"

#include <math.h>

const char *const IMPAIRMENT_NAMES[] = {
#define IMPAIRMENT(identifier, name, ...) name,
#include "settings/sections/impairments.inc"
    NULL};

const impairment_traits IMPAIRMENTS[] = {
#define IMPAIRMENT(identifier, name, member, dimension, most, owner, budget, help)                 \
    {offsetof(srn_analogue_settings, member), dimension, most, owner, budget},
#include "settings/sections/impairments.inc"
};

static double *member_of(srn_analogue_settings *model, impairment which) {
    return (double *)(void *)((char *)model + IMPAIRMENTS[which].offset);
}

srn_tap impairment_tap(impairment which) {
    const size_t place = IMPAIRMENTS[which].offset - offsetof(srn_analogue_settings, tap);
    return (srn_tap)MIN(place / sizeof(srn_tap_settings), SRN_TAP_COUNT);
}

double impairment_per_bare(const settings *all, impairment which) {
    const analogue_settings *own = &all->analogue;
    switch (IMPAIRMENTS[which].dimension) {
    case AS_HERTZ:
    case AS_DRIFT:
        return 1 / own->sample_rate;
    case AS_SECONDS:
        return own->sample_rate;
    case AS_SLEW:
        return 1 / (own->sample_rate * full_scale_volts(own));
    default:
        return 1;
    }
}

// A voltage at an integrator's input moves its state by a step over the time constant.
double density_factor(const settings *all, srn_tap tap) {
    const analogue_settings *own = &all->analogue;
    const bool integrates = tap == SRN_TAP_STATE && !isnan(own->time_constant);
    return 1 / (full_scale_volts(own) * (integrates ? own->sample_rate * own->time_constant : 1));
}

static double per_density(const settings *all, impairment which) {
    return density_factor(all, impairment_tap(which)) * sqrt(all->analogue.sample_rate / 2);
}

static impairment white_beside(impairment flicker) {
    return flicker == DRIVE_FLICKER   ? DRIVE_ADDITIVE
           : flicker == STATE_FLICKER ? STATE_ADDITIVE
                                      : OUTPUT_ADDITIVE;
}

double impairment_level(const settings *all, impairment which) {
    const quantity given = all->analogue.level[which];
    switch (given.unit) {
    case IN_VOLTS:
        return given.value / full_scale_volts(&all->analogue);
    case IN_DENSITY:
        return given.value * per_density(all, which);
    case IN_CORNER: // the density is the white one times corner / f
        return impairment_level(all, white_beside(which)) *
               sqrt(2 * G_LN10 * given.value / all->analogue.sample_rate);
    default:
        return given.value * impairment_per_bare(all, which);
    }
}

void impairment_set_level(settings *all, impairment which, double level) {
    all->analogue.level[which] = (quantity){level / impairment_per_bare(all, which), BARE};
}

char *impairment_sheet_text(const settings *all, impairment which, double level) {
    const double bare = level / impairment_per_bare(all, which);
    switch (IMPAIRMENTS[which].dimension) {
    case AS_NOISE:
        return engineering_text(level / per_density(all, which), "V/rtHz");
    case AS_LEVEL:
    case AS_FLICKER:
        return engineering_text(level * full_scale_volts(&all->analogue), "V");
    case AS_HERTZ:
        return engineering_text(bare, "Hz");
    case AS_SECONDS:
        return engineering_text(bare, "s");
    case AS_SLEW:
        return engineering_text(bare * 1e-6, "V/us");
    case AS_DRIFT:
        return bare * 3600 < 1e-4 ? g_strdup_printf("%.3gppm/h", bare * 3600e6)
                                  : g_strdup_printf("%.3g%%/h", bare * 3600e2);
    case AS_BITS:
        return g_strdup_printf("%.3gbits", bare);
    case AS_LSB:
        return g_strdup_printf("%.*gLSB", bare < 999 ? 3 : 9, bare < 999 ? bare : rint(bare));
    default:
        return bare < 1e-4 ? g_strdup_printf("%.3gppm", bare * 1e6)
                           : g_strdup_printf("%.3g%%", bare * 100);
    }
}

static bool check_need(const settings *all, impairment which, impairment needed, srn_error *error) {
    return all->analogue.level[which].value == 0 || all->analogue.level[needed].value > 0 ||
           srn_fail(error, SRN_BAD_INPUT, "analogue.%s needs analogue.%s", IMPAIRMENT_NAMES[which],
                    IMPAIRMENT_NAMES[needed]);
}

static bool check_one(const settings *all, impairment which, srn_error *error) {
    const quantity given = all->analogue.level[which];
    const impairment_traits *traits = &IMPAIRMENTS[which];
    const double bare = impairment_level(all, which) / impairment_per_bare(all, which);
    const char *name = IMPAIRMENT_NAMES[which];
    g_autofree char *text = quantity_text(given);
    if (given.unit != BARE && bare > traits->most)
        return srn_fail(error, SRN_BAD_INPUT,
                        "analogue.%s is %s, which is %.3g of full scale; the most is %g", name,
                        text, bare, traits->most);
    if (given.unit == BARE && given.value > traits->most)
        return srn_fail(error, SRN_BAD_INPUT, "analogue.%s is %s; the most is %g", name, text,
                        traits->most);
    if (traits->dimension == AS_BITS && bare > 0 && bare < 1)
        return srn_fail(error, SRN_BAD_INPUT, "analogue.%s is %s; the least is 1", name, text);
    if (traits->dimension == AS_LSB)
        return check_need(all, which, converter_of(which), error);
    return given.unit != IN_CORNER || check_need(all, which, white_beside(which), error);
}

bool impairments_check(const settings *all, srn_error *error) {
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++)
        if (!check_one(all, which, error))
            return false;
    return true;
}

bool has_impairments(const settings *all, impairment_owner owner) {
    bool has_any = false;
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++)
        has_any |= IMPAIRMENTS[which].owner == owner && all->analogue.level[which].value > 0;
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        has_any |= owner == OF_THE_RUN && all->analogue.spectrum[tap];
    return has_any;
}

bool uses_analogue_block(const settings *all) {
    return has_impairments(all, OF_THE_RUN) || has_impairments(all, OF_THE_CHIP) ||
           external_kind(&all->external) != EXTERNAL_NONE;
}

static double noise_in(const settings *all, impairment which) {
    const impairment_traits *traits = &IMPAIRMENTS[which];
    const double level = impairment_level(all, which);
    if (traits->dimension == AS_BITS)
        return level > 0 ? all->analogue.headroom * srn_exp((1 - level) * G_LN2) / sqrt(12) : 0;
    if (which == JITTER) // at Mackey-Glass's usual frequency
        return 0.1 * level;
    if (which == WEIGHT_DRIFT)
        return level * all->analogue.age * all->analogue.sample_rate;
    const bool is_error = !more_is_milder(which) && traits->dimension != AS_LSB;
    const bool is_unlearnt = traits->owner == OF_THE_RUN || all->analogue.readout == READOUT_IDEAL;
    return is_error && is_unlearnt ? level : 0;
}

double equivalent_noise(const settings *all) {
    double sum = 0;
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++)
        sum += noise_in(all, which) * noise_in(all, which);
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        sum += all->analogue.shaped[tap][0];
    return sqrt(sum);
}

srn_analogue_settings impairments_of(const settings *all) {
    const analogue_settings *own = &all->analogue;
    srn_analogue_settings model = {.headroom = own->headroom,
                                   .ripple_frequency = own->ripple_frequency / own->sample_rate,
                                   .age = own->age * own->sample_rate};
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++)
        *member_of(&model, which) = impairment_level(all, which);
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        memcpy(model.tap[tap].shaped, own->shaped[tap], sizeof own->shaped[tap]);
    return model;
}

static void switch_off(srn_analogue_settings *model, impairment_owner owner) {
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++)
        if (IMPAIRMENTS[which].owner == owner)
            *member_of(model, which) = 0;
    for (int tap = 0; tap < SRN_TAP_COUNT && owner == OF_THE_RUN; tap++)
        model->tap[tap].shaped[0] = 0;
}

srn_analogue_settings impairments_in_phase(const settings *all, const srn_analogue_settings *model,
                                           bool in_training) {
    srn_analogue_settings on = *model;
    if (all->analogue.when == (in_training ? NOISE_IN_TEST : NOISE_IN_TRAINING))
        switch_off(&on, OF_THE_RUN);
    if (in_training && all->analogue.readout == READOUT_IDEAL)
        switch_off(&on, OF_THE_CHIP);
    on.age = in_training ? 0 : on.age;
    return on;
}
