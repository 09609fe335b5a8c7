// srn spectrum: the spectrum of a tap or of a file, and the figures of its tone.
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "analogue/impairments.h"
#include "commands/commands.h"
#include "report/files.h"
#include "report/spectrum.h"

static int usual_segment(int count) {
    int segment = 1024;
    while (segment < 65536 && 16 * (long)segment <= count)
        segment *= 2;
    return MIN(segment, count);
}

static bool measure_tone(const settings *all, const recording *signal, tone_fit *tone,
                         bool *has_tone, srn_error *error) {
    const double asked = all->spectrum.frequency / (isnan(signal->rate) ? 1 : signal->rate);
    if (all->data && asked >= 0.5)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--frequency is %.3g of the sample rate; it must be below 0.5%s", asked,
                        isnan(signal->rate) ? ". Give --sample-rate" : "");
    const double frequency =
        all->data ? tone_find(signal->sample, signal->count, asked) : signal->tone;
    *has_tone = !isnan(frequency) && (all->data || all->spectrum.amplitude > 0) &&
                tone_measure(signal->sample, signal->count, frequency, !all->data,
                             all->spectrum.harmonics, tone);
    return true;
}

bool command_spectrum(settings *all, srn_error *error) {
    if (all->data &&
        (uses_analogue_block(all) || all->engine != ENGINE_FIXED || all->rtl.source ||
         settings_given(all, &all->spectrum.tap) || settings_given(all, &all->spectrum.neuron)))
        return srn_fail(
            error, SRN_BAD_INPUT,
            "--data is studied as it is: it takes no tap, neuron, engine or impairment");
    g_auto(recording) signal = {0};
    if (!results_check(all, error) ||
        !(all->data ? recording_read(all, &signal, error) : recording_make(all, &signal, error)))
        return false;
    const spectrum_settings *own = &all->spectrum;
    const int segment = own->segment == AUTO ? usual_segment(signal.count) : own->segment;
    if (segment > signal.count)
        return srn_fail(error, SRN_BAD_INPUT,
                        "spectrum.segment is %d, but there are only %d samples", segment,
                        signal.count);
    const bool is_kaiser =
        own->window == WINDOW_AUTO ? segment >= 4096 : own->window == WINDOW_KAISER;
    spectrum result = {all, &signal, gsl_stats_mean(signal.sample, 1, (size_t)signal.count),
                       .segment = segment, .window = is_kaiser ? WELCH_KAISER : WELCH_HANN};
    result.deviation =
        gsl_stats_sd_with_fixed_mean(signal.sample, 1, (size_t)signal.count, result.mean);
    tone_fit tone;
    bool has_tone = false;
    if (result.deviation > 0 && !measure_tone(all, &signal, &tone, &has_tone, error))
        return false;
    result.tone = has_tone ? &tone : NULL;
    // A part of a period would leave the plain mean off, and the window would spread that.
    g_autoptr(welch) density = welch_create(segment, result.window);
    welch_add(density, signal.sample, signal.count, 1, has_tone ? tone.offset : result.mean);
    result.density = density;
    return spectrum_report(&result, error);
}
