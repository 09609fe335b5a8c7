#include "experiment/ranges.h"

#include <math.h>

#include "analogue/impairments.h"

// A word holds the noise-free peak with this much to spare, and this many deviations of noise on
// top.
static const double HEADROOM = 1.25, NOISE_DEVIATIONS = 6;

// Past this, even the undriven Euler map runs away.
static double stable_limit(const srn_real_node *node) {
    if (node->kind != SRN_NODE_SR)
        return SRN_TWIN_WIDEST_RAIL;
    const double h = node->period / node->substeps;
    return sqrt((2 + h * fabs(node->alpha)) / (h * node->beta));
}

static void widen(swing *seen, srn_extent extent) {
    seen->peak = fmax(seen->peak, fmax(-extent.low, extent.high));
    seen->settled = extent;
}

static bool measure_swings(const srn_real_network *network, const task *work, swing *drive,
                           swing *state, srn_error *error) {
    srn_real_network quiet = *network;
    quiet.node.noise = 0;
    srn_twin *twin = srn_twin_create(&quiet, stable_limit(&quiet.node), error);
    if (!twin)
        return false;
    for (int i = 0; i < network->topology.neurons; i++)
        state->peak = fmax(state->peak, fabs(srn_twin_signals(twin).xi[i]));
    for (int n = 0; n < work->washout + work->train; n++) {
        srn_twin_step(twin, task_inputs(work, n), task_teacher(work, n), NULL);
        if (n + 1 == work->washout || n + 1 == work->washout + work->train) {
            srn_extent of_drive, of_state;
            srn_twin_take_extents(twin, &of_drive, &of_state);
            widen(drive, of_drive);
            widen(state, of_state);
        }
    }
    srn_twin_destroy(twin);
    return true;
}

// External nodes sit about ground, and their state and output are one wire.
static void place_rails(const settings *all, srn_tap tap, const swing *seen,
                        srn_tap_settings *own) {
    const bool is_external = external_kind(&all->external) != EXTERNAL_NONE;
    const srn_extent span = seen->settled;
    own->full_scale = all->analogue.full_scale[tap];
    if (is_external && tap != SRN_TAP_DRIVE && isnan(own->full_scale))
        own->full_scale = all->analogue.full_scale[SRN_TAP_STATE + SRN_TAP_OUTPUT - tap];
    if (!isnan(own->full_scale))
        return;
    own->centre = is_external ? 0 : (span.high + span.low) / 2;
    own->full_scale = is_external ? fmax(span.high, -span.low) : (span.high - span.low) / 2;
    own->full_scale = fmax(own->full_scale, 1e-12);
}

// A generous standard deviation for all that a tap adds.
static double deviation_at(const srn_tap_settings *own, double peak) {
    const double further = sqrt(own->shaped[0]) + 3 * own->flicker + own->offset + own->ripple / 4;
    const double bow = own->inl * srn_exp((1 - own->bits) * G_LN2) / 4;
    return own->full_scale * (own->additive + own->additive_correlated + further + bow) +
           peak * (own->multiplicative + own->multiplicative_correlated + own->gain +
                   own->crosstalk / 2 + own->jitter / 4);
}

// The peak that makes a word reach the rails, if anything would take it there.
static double peak_for_rails(const settings *all, const srn_tap_settings *own) {
    const bool reaches = own->stuck > 0 || external_kind(&all->external) != EXTERNAL_NONE;
    return reaches
               ? (fabs(own->centre) + all->analogue.headroom * own->full_scale) / HEADROOM * 1.001
               : 0;
}

static double scale_for(double given, double peak, double deviation) {
    const double fitted = HEADROOM * peak + NOISE_DEVIATIONS * deviation;
    return isnan(given) ? fmax(fitted, 1e-6) : given;
}

bool check_level_is_held(const settings *all, impairment which, double fill, srn_error *error) {
    // An external node takes the drive as it is, before any word could round it.
    const bool is_rounded =
        all->engine != ENGINE_FLOAT &&
        (external_kind(&all->external) == EXTERNAL_NONE || impairment_tap(which) == SRN_TAP_OUTPUT);
    const double level = impairment_level(all, which);
    if (!is_rounded || IMPAIRMENTS[which].owner != OF_THE_RUN || which == JITTER || level == 0)
        return true;
    g_autofree char *name = g_strdup_printf("analogue.%s = %g", IMPAIRMENT_NAMES[which], level);
    return srn_check_noise_is_held(name, level * fill, all->format.state_bits, error);
}

// A scale or a full scale from the user can leave a level far smaller in the word than it looks.
static bool check_given_scales(const settings *all, const ranges *found, srn_error *error) {
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++) {
        const srn_tap tap = impairment_tap(which);
        const double given = tap == SRN_TAP_DRIVE ? all->scales.drive : all->scales.state;
        const double scale = tap == SRN_TAP_DRIVE ? found->scales.drive : found->scales.state;
        if (tap < SRN_TAP_COUNT && !(isnan(given) && isnan(all->analogue.full_scale[tap])) &&
            !check_level_is_held(all, which, found->analogue.tap[tap].full_scale / scale, error))
            return false;
    }
    return true;
}

bool ranges_fit(const settings *all, const srn_real_network *network, swing drive, swing state,
                ranges *found, srn_error *error) {
    double deviation[SRN_TAP_COUNT];
    found->peaks = (srn_scales){drive.peak, state.peak};
    found->analogue = impairments_of(all);
    found->analogue.seed = network->seed;
    for (srn_tap tap = 0; tap < SRN_TAP_COUNT; tap++) {
        swing *seen = tap == SRN_TAP_DRIVE ? &drive : &state;
        srn_tap_settings *own = &found->analogue.tap[tap];
        place_rails(all, tap, seen, own);
        seen->peak = fmax(seen->peak, peak_for_rails(all, own));
        deviation[tap] = deviation_at(own, seen->peak);
    }
    const srn_analogue_settings *chip = &found->analogue;
    deviation[SRN_TAP_DRIVE] +=
        drive.peak *
        (chip->weight_error + chip->weight_drift * (chip->age + all->washout + all->train));
    double in_state =
        deviation[SRN_TAP_STATE] + deviation[SRN_TAP_OUTPUT] + state.peak * chip->spread;
    int cube_room = 0;
    if (network->node.kind == SRN_NODE_SR) {
        in_state += network->node.period * (network->node.noise + deviation[SRN_TAP_DRIVE]);
        // The cube must fit the word too, so a state may use only a third of its integer bits.
        cube_room = all->format.integer_bits - all->format.integer_bits / 3;
    }
    found->scales.drive = scale_for(all->scales.drive, drive.peak, deviation[SRN_TAP_DRIVE]);
    found->scales.state =
        scale_for(all->scales.state, ldexp(state.peak, cube_room), ldexp(in_state, cube_room));
    return check_given_scales(all, found, error);
}

static bool needs_swings(const settings *all) {
    const double *given = all->analogue.full_scale;
    if (external_kind(&all->external) != EXTERNAL_NONE)
        return isnan(given[SRN_TAP_DRIVE]) ||
               (isnan(given[SRN_TAP_STATE]) && isnan(given[SRN_TAP_OUTPUT]));
    return (all->engine != ENGINE_FLOAT && isnan(all->scales.drive + all->scales.state)) ||
           uses_analogue_block(all) || all->rtl.taps == TAPS_OPEN;
}

bool ranges_measure(const settings *all, const srn_real_network *network, const task *work,
                    ranges *found, srn_error *error) {
    swing drive = {0}, state = {0};
    return (!needs_swings(all) || measure_swings(network, work, &drive, &state, error)) &&
           ranges_fit(all, network, drive, state, found, error);
}
