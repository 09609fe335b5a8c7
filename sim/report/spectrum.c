#include "report/spectrum.h"

#include <math.h>
#include <stdio.h>

#include "analogue/impairments.h"
#include "report/files.h"
#include "report/json.h"
#include "report/plot.h"
#include "report/text.h"

// With no rate, frequencies stay in cycles a sample.
static double rate_of(const spectrum *self) {
    return isnan(self->signal->rate) ? 1 : self->signal->rate;
}

static char *frequency_text(const spectrum *self, double cycles) {
    return g_strdup_printf("%.7g %s", cycles * rate_of(self),
                           isnan(self->signal->rate) ? "cycles a sample" : "Hz");
}

static double density_at(const spectrum *self, int bin) {
    return sqrt(welch_density(self->density, bin) / rate_of(self));
}

static char *describe_signal(const settings *all) {
    if (all->data)
        return g_filename_display_basename(all->data);
    return g_strdup_printf("%s of neuron %d, %s node, %s engine", TAP_NAMES[all->spectrum.tap],
                           all->spectrum.neuron, NODE_NAMES[all->node], ENGINE_NAMES[all->engine]);
}

static bool write_table(const spectrum *self, srn_error *error) {
    g_autoptr(GString) text = g_string_new(NULL);
    const bool has_rate = !isnan(self->signal->rate);
    g_string_printf(text, "frequency (%s),density (%s/%s)\n", has_rate ? "Hz" : "cycles a sample",
                    self->signal->unit, has_rate ? "rtHz" : "root cycle a sample");
    for (int bin = 0; bin <= self->segment / 2; bin++)
        g_string_append_printf(text, "%.9e,%.6e\n", rate_of(self) * bin / self->segment,
                               density_at(self, bin));
    return file_write(self->settings->out, "spectrum.csv", text->str, error);
}

// Where bins are closer than the plot can show, each few give their least and their greatest.
static void plot_density(const spectrum *self, plot *figure) {
    plot_curve(figure, NULL, AS_LINE);
    for (int first = 1, end; first < (self->segment + 1) / 2; first = end) {
        end = MIN(first + 1 + first / 200, (self->segment + 1) / 2);
        double least = INFINITY, most = 0;
        for (int bin = first; bin < end; bin++) {
            least = fmin(least, density_at(self, bin));
            most = fmax(most, density_at(self, bin));
        }
        plot_point(figure, rate_of(self) * first / self->segment, most);
        if (least < most)
            plot_point(figure, rate_of(self) * (end - 1) / self->segment, least);
    }
}

static bool write_plots(const spectrum *self, srn_error *error) {
    const recording *signal = self->signal;
    const tone_fit *tone = self->tone;
    const bool has_rate = !isnan(signal->rate);
    g_autofree char *title = describe_signal(self->settings);
    g_autofree char *label =
        g_strdup_printf("density, %s/√%s", signal->unit, has_rate ? "Hz" : "(cycle a sample)");
    g_autofree char *figures = tone
                                   ? g_strdup_printf("tone and harmonics: SNR %.1f dB, THD %.1f dB",
                                                     tone->snr_db, tone->thd_db)
                                   : NULL;
    plot figure = {title, has_rate ? "frequency, Hz" : "frequency, cycles a sample",
                   label, true,
                   true,  .key = "above"};
    plot_density(self, &figure);
    if (tone)
        plot_curve(&figure, figures, AS_POINTS);
    for (int order = 1; tone && order <= tone->harmonics; order++) {
        const double at = folded(order * tone->frequency);
        if (!isnan(tone->amplitude[order]))
            plot_point(
                &figure, at * rate_of(self),
                density_at(self, (int)fmin(rint(at * self->segment), floor(self->segment / 2.0))));
    }
    if (!plot_write(&figure, self->settings->out, "spectrum.svg", error))
        return false;

    const int shown =
        (int)fmin(signal->count, tone ? fmin(fmax(4 / tone->frequency, 50), 4000) : 500);
    plot waveform = {title, has_rate ? "time, s" : "sample", .y_label = signal->unit};
    plot_curve(&waveform, NULL, AS_LINE);
    for (int n = 0; n < shown; n++)
        plot_point(&waveform, n / rate_of(self), signal->sample[n]);
    return plot_write(&waveform, self->settings->out, "waveform.svg", error);
}

static json_t *json_of_tone(const spectrum *self) {
    const tone_fit *tone = self->tone;
    if (!tone)
        return json_null();
    json_t *harmonics = json_array();
    for (int order = 2; order <= tone->harmonics; order++)
        json_array_append_new(
            harmonics, json_of_number(20 * log10(tone->amplitude[order] / tone->amplitude[1])));
    return json_pack("{sf sf sf so so so so so sf so}", "frequency",
                     tone->frequency * rate_of(self), "amplitude", tone->amplitude[1], "noise_rms",
                     sqrt(tone->noise), "snr_db", json_of_number(tone->snr_db), "sinad_db",
                     json_of_number(tone->sinad_db), "thd_db", json_of_number(tone->thd_db),
                     "sfdr_db", json_of_number(tone->sfdr_db), "enob", json_of_number(tone->enob),
                     "spur_frequency", tone->spur_frequency * rate_of(self), "harmonics_dbc",
                     harmonics);
}

static void print_json(const spectrum *self) {
    const recording *signal = self->signal;
    json_print(
        json_pack("{si so sf sf si sf so so*}", "samples", signal->count, "sample_rate",
                  json_of_number(signal->rate), "mean", self->mean, "rms", self->deviation,
                  "segment", self->segment, "resolution",
                  welch_bandwidth(self->density) * rate_of(self), "tone", json_of_tone(self), "rtl",
                  self->settings->engine == ENGINE_RTL ? json_of_lockstep(&signal->totals) : NULL));
}

static void print_tone(const spectrum *self) {
    const tone_fit *tone = self->tone;
    g_autofree char *at = frequency_text(self, tone->frequency);
    g_autofree char *spur = frequency_text(self, tone->spur_frequency);
    printf("Tone:    %s, amplitude %.5g %s\n\n"
           "  SNR    %7.2f dB\n  SINAD  %7.2f dB, or %.2f bits\n"
           "  THD    %7.2f dB, up to harmonic %d\n  SFDR   %7.2f dB, set at %s\n",
           at, tone->amplitude[1], self->signal->unit, tone->snr_db, tone->sinad_db, tone->enob,
           tone->thd_db, tone->harmonics, tone->sfdr_db, spur);
}

static void print_text(const spectrum *self) {
    const settings *all = self->settings;
    const recording *signal = self->signal;
    g_autofree char *title = describe_signal(all);
    g_autofree char *resolution = frequency_text(self, welch_bandwidth(self->density));
    printf("Signal:  %s\n", title);
    print_analogue(all, IMPAIRMENT_COUNT, 9);
    printf("Record:  %d samples", signal->count);
    if (!isnan(signal->rate))
        printf(" at %.7g Hz", signal->rate);
    printf("; mean %.5g, and %.5g %s RMS about it\n"
           "Welch:   %ld segments of %d, %s window; noise bandwidth %s\n",
           self->mean, self->deviation, signal->unit, welch_segments(self->density), self->segment,
           self->window == WELCH_KAISER ? "Kaiser" : "Hann", resolution);
    if (self->tone)
        print_tone(self);
    else
        puts("Tone:    none that this record can measure");
    if (all->engine == ENGINE_RTL) {
        putchar('\n');
        print_lockstep(stdout, all, &signal->totals, 0);
    }
}

bool spectrum_report(const spectrum *result, srn_error *error) {
    (result->settings->json ? print_json : print_text)(result);
    if (!write_plots(result, error) || !write_table(result, error))
        return false;
    fprintf(stderr, "srn: wrote spectrum.csv, spectrum.svg and waveform.svg in %s\n",
            result->settings->out);
    return true;
}
