#include "report/resonance.h"

#include <math.h>
#include <stdio.h>

#include "report/files.h"
#include "report/json.h"
#include "report/plot.h"
#include "report/text.h"

typedef struct {
    const settings *all;
    const resonance_point *points, *end, *best;
    bool has_peak;
    harness_totals totals;
} curve;

static double theory_db(const settings *all, well theory) {
    return 10 * log10(well_snr(theory, all->resonance.amplitude));
}

// A peak must stand clear of a point on each side of it. An interval with no lower end clears none.
static bool stands_clear(const resonance_point *best, const resonance_point *first,
                         const resonance_point *end) {
    bool clears = false;
    for (const resonance_point *point = first; point < end; point++)
        clears |= point->snr_db.high < best->snr_db.low;
    return clears;
}

// Motion inside one well can give the weakest noise the best SNR of all, so a peak between the ends
// comes first.
static curve curve_of(const settings *all, const resonance_point *points) {
    curve self = {all, points, points + all->resonance.intensities.count, .best = points};
    for (const resonance_point *point = points; point < self.end; point++) {
        const bool is_peak =
            stands_clear(point, points, point) && stands_clear(point, point, self.end);
        const bool is_higher =
            point->snr_db.value > self.best->snr_db.value || isnan(self.best->snr_db.value);
        if (is_peak > self.has_peak || (is_peak == self.has_peak && is_higher)) {
            self.best = point;
            self.has_peak = is_peak;
        }
        harness_totals_add(&self.totals, &point->totals);
    }
    return self;
}

static bool plot_snr(const curve *self, srn_error *error) {
    const settings *all = self->all;
    g_autofree char *title = g_strdup_printf("A tone of %g at a frequency of %g",
                                             all->resonance.amplitude, all->resonance.frequency);
    const bool is_external = external_kind(&all->external) != EXTERNAL_NONE;
    g_autofree char *measured =
        g_strdup_printf("%s engine%s, 95%% interval", ENGINE_NAMES[all->engine],
                        is_external ? ", external node" : "");
    plot figure = {title, "noise intensity Q", "output SNR, dB", .key = "bottom right"};
    double lowest = INFINITY;
    plot_curve(&figure, measured, AS_POINTS);
    for (const resonance_point *point = self->points; point < self->end; point++) {
        plot_interval(&figure, point->theory.intensity, point->snr_db.value, point->snr_db.low,
                      point->snr_db.high);
        lowest = fmin(lowest, point->snr_db.value);
    }
    plot_curve(&figure, "two-state theory", AS_DASHES);
    const double first = 0.9 * self->points->theory.intensity,
                 last = 1.1 * self->end[-1].theory.intensity;
    for (int i = 0; i <= 200; i++) {
        well theory = self->points->theory;
        theory.intensity = first * pow(last / first, i / 200.0);
        if (theory_db(all, theory) > lowest - 10)
            plot_point(&figure, theory.intensity, theory_db(all, theory));
    }
    return plot_write(&figure, all->out, "resonance.svg", error);
}

static double state_of_bin(const resonance_point *point, double bin) {
    return point->density_reach * (2 * (bin + 0.5) / DENSITY_BINS - 1);
}

static double periods_of_bin(int bin) {
    return (bin + 0.5) * RESIDENCE_PERIODS / RESIDENCE_BINS;
}

static bool plot_states(const curve *self, srn_error *error) {
    const resonance_point *best = self->best;
    g_autofree char *title =
        g_strdup_printf("The state with no tone, at Q = %g", best->theory.intensity);
    plot figure = {title, "state", "probability density", .key = "top center"};
    plot_curve(&figure, "measured", AS_BARS);
    for (int bin = 0; bin < DENSITY_BINS; bin++)
        plot_point(&figure, state_of_bin(best, bin), best->density[bin]);
    plot_curve(&figure, "exact", AS_DASHES);
    const double total = well_total_weight(best->theory);
    for (int i = 0; i < 4 * DENSITY_BINS; i++) {
        const double state = state_of_bin(best, i / 4.0 - 0.5);
        plot_point(&figure, state, well_weight(best->theory, state) / total);
    }
    return plot_write(&figure, self->all->out, "density.svg", error);
}

// The tone shows best where a stay lasts about half of its period.
static bool plot_residence(const curve *self, srn_error *error) {
    const resonance_point *matched = self->points;
    const double half = 0.5 / self->all->resonance.frequency;
    for (const resonance_point *point = self->points; point < self->end; point++)
        if (fabs(log(point->passage_time.value / half)) <
            fabs(log(matched->passage_time.value / half)))
            matched = point;
    g_autofree char *title = g_strdup_printf("%ld stays in a well, with the tone, at Q = %g",
                                             matched->residences, matched->theory.intensity);
    plot figure = {title, "residence time, in periods of the tone",
                   .y_label = "probability density"};
    plot_curve(&figure, "measured", AS_BARS);
    for (int bin = 0; bin < RESIDENCE_BINS; bin++)
        plot_point(&figure, periods_of_bin(bin), matched->residence[bin]);
    plot_curve(&figure, "exponential, with the exact mean for no tone", AS_DASHES);
    const double mean = well_passage_time(matched->theory) / (2 * half);
    for (int bin = 0; bin < RESIDENCE_BINS; bin++)
        plot_point(&figure, periods_of_bin(bin), exp(-periods_of_bin(bin) / mean) / mean);
    return plot_write(&figure, self->all->out, "residence.svg", error);
}

static bool write_tables(const curve *self, srn_error *error) {
    g_autoptr(GString) snrs = g_string_new(
        "intensity,snr_db,snr_db_low,snr_db_high,theory_db,passages,passage_time,passage_time_low,"
        "passage_time_high,exact_passage_time,mean_square,exact_mean_square\n");
    g_autoptr(GString) states = g_string_new("intensity,state,density\n");
    g_autoptr(GString) stays = g_string_new("intensity,periods,density\n");
    for (const resonance_point *point = self->points; point < self->end; point++) {
        const well theory = point->theory;
        const double cells[] = {
            point->snr_db.value,          point->snr_db.low,        point->snr_db.high,
            theory_db(self->all, theory), (double)point->passages,  point->passage_time.value,
            point->passage_time.low,      point->passage_time.high, well_passage_time(theory),
            point->mean_square,           well_mean_square(theory)};
        g_string_append_printf(snrs, "%.15g", theory.intensity);
        csv_end_row(snrs, cells, G_N_ELEMENTS(cells));
        for (int bin = 0; bin < DENSITY_BINS; bin++)
            g_string_append_printf(states, "%.15g,%.6g,%.6g\n", theory.intensity,
                                   state_of_bin(point, bin), point->density[bin]);
        for (int bin = 0; bin < RESIDENCE_BINS; bin++)
            g_string_append_printf(stays, "%.15g,%.6g,%.6g\n", theory.intensity,
                                   periods_of_bin(bin), point->residence[bin]);
    }
    return file_write(self->all->out, "resonance.csv", snrs->str, error) &&
           file_write(self->all->out, "density.csv", states->str, error) &&
           file_write(self->all->out, "residence.csv", stays->str, error);
}

static void print_json(const curve *self) {
    json_t *points = json_array();
    for (const resonance_point *point = self->points; point < self->end; point++)
        json_array_append_new(
            points,
            json_pack("{sf so so so sI so so so so so}", "intensity", point->theory.intensity,
                      "snr_db", json_of_number(point->snr_db.value), "snr_db_ci",
                      json_of_interval(point->snr_db), "theory_db",
                      json_of_number(theory_db(self->all, point->theory)), "passages",
                      (json_int_t)point->passages, "passage_time",
                      json_of_number(point->passage_time.value), "passage_time_ci",
                      json_of_interval(point->passage_time), "exact_passage_time",
                      json_of_number(well_passage_time(point->theory)), "mean_square",
                      json_of_number(point->mean_square), "exact_mean_square",
                      json_of_number(well_mean_square(point->theory))));
    json_print(json_pack("{ss so so so*}", "engine", ENGINE_NAMES[self->all->engine], "points",
                         points, "peak",
                         json_of_number(self->has_peak ? self->best->theory.intensity : NAN), "rtl",
                         self->all->engine == ENGINE_RTL ? json_of_lockstep(&self->totals) : NULL));
}

static void print_text(const curve *self) {
    const settings *all = self->all;
    const resonance_settings *own = &all->resonance;
    printf("Node:   alpha %g, beta %g, a sample every %g, on the %s engine\n"
           "Tone:   amplitude %g, frequency %g; %d periods on each of %d copies\n",
           all->tuned.alpha, all->beta, all->period, ENGINE_NAMES[all->engine], own->amplitude,
           own->frequency, own->periods, own->copies);
    print_analogue(all, IMPAIRMENT_COUNT, 8);
    printf("\n%-9s%-36s%-42s%s\n%-9s%-10s%-17s%-9s%-10s%-22s%-10s%-10s%s\n", "", "SNR, dB",
           "first passage, with no tone", "mean square", "Q", "measured", "95% interval", "theory",
           "measured", "95% interval", "exact", "measured", "exact");
    for (const resonance_point *point = self->points; point < self->end; point++) {
        const estimate snr = point->snr_db, time = point->passage_time;
        g_autofree char *level =
            isnan(snr.value) ? g_strdup("unseen") : g_strdup_printf("%.2f", snr.value);
        g_autofree char *of_snr = isnan(snr.high) ? g_strdup("-")
                                  : isnan(snr.low)
                                      ? g_strdup_printf("below %.1f", snr.high)
                                      : g_strdup_printf("%.1f to %.1f", snr.low, snr.high);
        g_autofree char *of_time = g_strdup_printf("%.4g to %.4g", time.low, time.high);
        printf("%-8g %-10s%-17s%-8.2f %-9.4g %-21s %-9.4g %-10.4f%.4f\n", point->theory.intensity,
               level, of_snr, theory_db(all, point->theory), time.value, of_time,
               well_passage_time(point->theory), point->mean_square,
               well_mean_square(point->theory));
    }
    if (self->has_peak)
        printf("\nIt resonates: the SNR peaks at Q = %g, clear of a point on each side.\n",
               self->best->theory.intensity);
    else
        puts("\nNo resonance is shown: no point stands clear of one on each side of it.\n"
             "More --periods would narrow the intervals.");
    if (all->engine == ENGINE_RTL)
        print_lockstep(stdout, all, &self->totals, 0);
}

bool resonance_report(const settings *all, const resonance_point *points, srn_error *error) {
    const curve self = curve_of(all, points);
    (all->json ? print_json : print_text)(&self);
    if (!plot_snr(&self, error) || !plot_states(&self, error) || !plot_residence(&self, error) ||
        !write_tables(&self, error))
        return false;
    fprintf(stderr, "srn: wrote resonance, density and residence, each as .csv and .svg, in %s\n",
            all->out);
    return true;
}
