// The ranges of the analogue settings.
#include <float.h>

#include "analogue/stages.h"
#include "check.h"

#define IN_RANGE(settings, field, low, high)                                                       \
    srn_check_real(#field, (settings)->field, low, high, error)
#define IS_LEVEL(settings, field) IN_RANGE(settings, field, 0, DBL_MAX)

static bool check_tap(const srn_analogue_settings *all, const srn_tap_settings *tap,
                      srn_error *error) {
    if (!(IN_RANGE(tap, centre, -DBL_MAX, DBL_MAX) && IS_LEVEL(tap, full_scale) &&
          IS_LEVEL(tap, additive) && IS_LEVEL(tap, additive_correlated) &&
          IS_LEVEL(tap, multiplicative) && IS_LEVEL(tap, multiplicative_correlated) &&
          IS_LEVEL(tap, flicker) && IS_LEVEL(tap, shaped[0]) && IS_LEVEL(tap, ripple) &&
          IS_LEVEL(tap, jitter) && IS_LEVEL(tap, gain) && IS_LEVEL(tap, offset) &&
          IS_LEVEL(tap, crosstalk) && IS_LEVEL(tap, bandwidth) && IS_LEVEL(tap, slew) &&
          IS_LEVEL(tap, clip) && IN_RANGE(tap, stuck, 0, 1) && IN_RANGE(tap, inl, 0, 1e12) &&
          IN_RANGE(tap, dnl, 0, 1)))
        return false;
    const bool converts = tap->bits != 0 || tap->inl > 0 || tap->dnl > 0;
    if (converts && !(IN_RANGE(tap, bits, 1, SRN_MAX_STATE_BITS) &&
                      IN_RANGE(tap, full_scale, DBL_MIN, DBL_MAX)))
        return false;
    return (!converts && tap->stuck == 0) || IN_RANGE(all, headroom, 1e-3, 1e3);
}

bool srn_analogue_check(const srn_analogue_settings *settings, srn_error *error) {
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        if (!check_tap(settings, &settings->tap[tap], error))
            return false;
    return IS_LEVEL(settings, ripple_frequency) && IS_LEVEL(settings, weight_error) &&
           IS_LEVEL(settings, weight_drift) && IS_LEVEL(settings, age) &&
           IS_LEVEL(settings, spread);
}
