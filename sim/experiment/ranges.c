#include "experiment/ranges.h"

#include <math.h>

// A word holds the noise-free peak with this much to spare, and this many deviations of noise on
// top.
static const double HEADROOM = 1.25, NOISE_DEVIATIONS = 6;

typedef struct {
    double peak;       // over the whole pass
    double full_scale; // half of the swing after washout
} swing;

// Past this, even the undriven Euler map runs away.
static double stable_limit(const srn_real_node *node) {
    if (node->kind != SRN_NODE_SR)
        return SRN_TWIN_WIDEST_RAIL;
    const double h = node->period / node->substeps;
    return sqrt((2 + h * fabs(node->alpha)) / (h * node->beta));
}

static void widen(swing *seen, srn_extent extent) {
    seen->peak = fmax(seen->peak, fmax(-extent.low, extent.high));
    seen->full_scale = (extent.high - extent.low) / 2;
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
        srn_twin_step(twin, &work->seen[n], &work->seen[n], NULL);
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

static double deviation_at(const srn_tap_noise *noise, double peak) {
    return noise->full_scale * (noise->additive + noise->additive_correlated) +
           peak * (noise->multiplicative + noise->multiplicative_correlated);
}

static double scale_for(double given, double peak, double deviation) {
    const double fitted = HEADROOM * peak + NOISE_DEVIATIONS * deviation;
    return isnan(given) ? fmax(fitted, 1e-6) : given;
}

bool check_level_is_held(const settings *all, int source, double fill, srn_error *error) {
    const double level = settings_level(all, source);
    g_autofree char *name = g_strdup_printf("analogue.%s = %g", SOURCE_NAMES[source], level);
    return all->engine == ENGINE_FLOAT ||
           srn_check_noise_is_held(name, level * fill, all->format.state_bits, error);
}

// A scale or a full scale from the user can leave a level far smaller in the word than it looks.
static bool check_given_scales(const settings *all, const ranges *found, srn_error *error) {
    for (int source = 0; source < SOURCE_COUNT; source++) {
        const int tap = source / SOURCES_PER_TAP;
        const double given = tap == SRN_TAP_DRIVE ? all->scales.drive : all->scales.state;
        const double scale = tap == SRN_TAP_DRIVE ? found->scales.drive : found->scales.state;
        if (settings_level(all, source) > 0 && !(isnan(given) && isnan(all->tap[tap].full_scale)) &&
            !check_level_is_held(all, source, found->analogue.tap[tap].full_scale / scale, error))
            return false;
    }
    return true;
}

bool ranges_measure(const settings *all, const srn_real_network *network, const task *work,
                    ranges *found, srn_error *error) {
    const bool needs_scales =
        all->engine != ENGINE_FLOAT && isnan(all->scales.drive + all->scales.state);
    swing drive = {0}, state = {0};
    if ((needs_scales || settings_total_noise(all) > 0) &&
        !measure_swings(network, work, &drive, &state, error))
        return false;

    double deviation[SRN_TAP_COUNT];
    found->analogue.seed = network->seed;
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++) {
        const swing *seen = tap == SRN_TAP_DRIVE ? &drive : &state;
        srn_tap_noise *noise = &found->analogue.tap[tap];
        *noise = all->tap[tap];
        noise->full_scale = isnan(noise->full_scale) ? seen->full_scale : noise->full_scale;
        deviation[tap] = deviation_at(noise, seen->peak);
    }
    double in_state = deviation[SRN_TAP_STATE] + deviation[SRN_TAP_OUTPUT];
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
