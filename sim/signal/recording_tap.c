#include <math.h>

#include "experiment/on_rtl.h"
#include "signal/recording.h"
#include "tuning/defaults.h"

// Near Mackey-Glass's own, and no simple fraction of the sample rate, so that a converter's errors
// do not repeat.
static const double USUAL_TONE = 1 / 49.236067977;
enum { USUAL_SAMPLES = 65536, SAMPLES_IN_SPICE = 2048 };

static void keep_sample(void *context, double value) {
    recording *result = context;
    result->sample[result->count++] = value;
}

static bool settle(settings *all, recording *result, srn_error *error) {
    const spectrum_settings *own = &all->spectrum;
    const bool in_spice = external_kind(&all->external) == EXTERNAL_SPICE;
    *result = (recording){.rate = all->analogue.sample_rate, .unit = "V", .tone = NAN};
    if (own->stimulus == STIMULUS_TONE)
        result->tone = isnan(own->frequency) ? USUAL_TONE : own->frequency / result->rate;
    if (result->tone >= 0.5)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--frequency is %g Hz; it must be below half the sample rate, %g Hz",
                        own->frequency, result->rate / 2);
    if (own->neuron >= all->neurons)
        return srn_fail(error, SRN_BAD_INPUT, "--neuron is %d; it must be from 0 to %d",
                        own->neuron, all->neurons - 1);
    if (all->rtl.taps == TAPS_CLOSED)
        return srn_fail(error, SRN_BAD_INPUT, "rtl.taps is closed; a spectrum needs them open");
    all->rtl.taps = TAPS_OPEN;
    all->train = own->samples != AUTO ? own->samples : in_spice ? SAMPLES_IN_SPICE : USUAL_SAMPLES;
    return true;
}

static double *tone_samples(const settings *all, double frequency) {
    const int count = all->washout + all->train + all->test + 1;
    double *samples = g_new(double, count);
    for (int n = 0; n < count; n++)
        samples[n] = all->spectrum.amplitude * srn_sin_turns(frequency * n);
    return samples;
}

bool recording_make(settings *all, recording *result, srn_error *error) {
    g_auto(experiment) setup = {0};
    if (!settle(all, result, error) || !on_rtl_settle(all, error) ||
        !experiment_check(all, error) || !experiment_open(all, &setup, error) ||
        !experiment_build_harness(&setup, error) || !defaults_apply(&setup, error))
        return false;
    if (!isnan(result->tone))
        setup.data.sample = tone_samples(all, result->tone);
    result->sample = g_new(double, all->train);
    observation wanted = {.probe = {keep_sample, result, all->spectrum.tap, all->spectrum.neuron}};
    if (!trial_observe(&setup, (uint32_t)all->seed, &wanted, error))
        return false;
    result->totals = wanted.totals;
    for (int n = 0; n < result->count; n++)
        result->sample[n] *= full_scale_volts(&all->analogue);
    return true;
}
