#include "experiment/distance.h"

#include <math.h>

enum { MOST_STEPS = 2000 };

// Open taps make the trial measure its full scales.
static bool record(const experiment *setup, uint32_t seed, observation *seen, srn_error *error) {
    experiment shorter = *setup;
    shorter.settings.train = MIN(setup->settings.train, MOST_STEPS);
    shorter.settings.rtl.taps = TAPS_OPEN;
    return trial_observe(&shorter, seed, seen, error);
}

bool distances_from(const experiment *reference, const experiment *others, int count, uint32_t seed,
                    distance *results, srn_error *error) {
    const long values =
        (long)MIN(reference->settings.train, MOST_STEPS) * reference->settings.neurons;
    g_autofree double *x = g_new(double, 2 * values);
    observation base = {.x = x}, other = {.x = x + values};
    if (!record(reference, seed, &base, error))
        return false;
    for (int i = 0; i < count; i++) {
        if (!record(&others[i], seed, &other, error))
            return false;
        double squares = 0, most = 0;
        for (long v = 0; v < values; v++) {
            const double apart = fabs(other.x[v] - base.x[v]) / base.full_scale;
            squares += apart * apart;
            most = fmax(most, apart);
        }
        results[i] = (distance){sqrt(squares / (double)values), most};
    }
    return true;
}
