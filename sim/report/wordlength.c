#include "report/wordlength.h"

#include <gsl/gsl_statistics_double.h>

#include "report/files.h"
#include "report/json.h"
#include "report/plot.h"
#include "report/text.h"
#include "tuning/ini_text.h"

static const struct {
    const char *name, *key;
    size_t offset;
} RANGES[] = {
    {"peak state", "state_peak", offsetof(magnitudes, peaks.state)},
    {"full state word", "state_scale", offsetof(magnitudes, scales.state)},
    {"peak drive", "drive_peak", offsetof(magnitudes, peaks.drive)},
    {"full drive word", "drive_scale", offsetof(magnitudes, scales.drive)},
    {"largest drive weight", "weight", offsetof(magnitudes, weight)},
    {"largest readout weight", "readout", offsetof(magnitudes, readout)},
};

// Over the trials: the median, the least and the most.
static estimate range_of(const wordlength_report *self, size_t which) {
    const size_t trials = (size_t)self->result.trials;
    g_autofree double *values = g_new(double, trials);
    for (size_t t = 0; t < trials; t++)
        memcpy(&values[t], (const char *)&self->results[t].largest + RANGES[which].offset,
               sizeof(double));
    estimate range;
    gsl_stats_minmax(&range.low, &range.high, values, 1, trials);
    range.value = gsl_stats_median(values, 1, trials);
    return range;
}

static const char *measure_name(const settings *all) {
    return isnan(all->max_nmse) ? "MSE" : "NMSE";
}

// The top of its interval; NAN if it was not tried.
static double error_with_a_bit_less(const word_search *search, word_kind which) {
    word_set words = search->found;
    words.bits[which]--;
    const word_trial *tried = words_tried(search, words);
    return tried ? tried->error.high : NAN;
}

static void print_words(const word_search *search) {
    const settings *all = &search->base.settings;
    printf("Target:      %s of %g, for the top of the geometric mean's interval\n\n",
           measure_name(all), word_target(all));
    printf("  %-8s %5s %6s  That top with a bit less\n", "Word", "Bits", "Alone");
    for (word_kind which = 0; which < WORD_COUNT; which++) {
        const int bits = search->found.bits[which];
        const double less = error_with_a_bit_less(search, which);
        printf("  %-8s %5d %6d  ", WORD_NAMES[which], bits, search->alone.bits[which]);
        if (isnan(less))
            puts(word_is_held(all, which)         ? "held as given"
                 : bits == word_least_bits(which) ? "the datapath has no narrower word"
                                                  : "a setting would round to nothing");
        else
            printf("%.2e\n", less);
    }
}

void wordlength_print(const wordlength_report *self) {
    print_words(self->search);
    puts("\nWith those words, on seeds that the search never saw:");
    print_run(&self->design, &self->result);
    printf("\n  %-23s %10s %10s %10s\n", "Over the trials", "least", "median", "most");
    for (size_t r = 0; r < G_N_ELEMENTS(RANGES); r++) {
        const estimate range = range_of(self, r);
        printf("  %-23s %10.3g %10.3g %10.3g\n", RANGES[r].name, range.low, range.value,
               range.high);
    }
    if (self->replays > 0) {
        putchar('\n');
        print_lockstep(stdout, &self->design.settings, &self->lockstep, self->replays);
    }
}

void wordlength_print_json(const wordlength_report *self) {
    const word_search *search = self->search;
    json_t *run = json_of_run(&self->design, &self->result), *words = json_object(),
           *spans = json_object();
    for (word_kind which = 0; which < WORD_COUNT; which++)
        json_object_set_new(words, WORD_NAMES[which],
                            json_pack("{si si so}", "bits", search->found.bits[which], "alone",
                                      search->alone.bits[which], "error_with_a_bit_less",
                                      json_of_number(error_with_a_bit_less(search, which))));
    for (size_t r = 0; r < G_N_ELEMENTS(RANGES); r++) {
        const estimate range = range_of(self, r);
        json_object_set_new(spans, RANGES[r].key,
                            json_pack("{so so so}", "least", json_of_number(range.low), "median",
                                      json_of_number(range.value), "most",
                                      json_of_number(range.high)));
    }
    json_object_update_new(
        run, json_pack("{sf so so so*}", "target", word_target(&self->design.settings), "words",
                       words, "ranges", spans, "rtl",
                       self->replays ? json_of_lockstep(&self->lockstep) : NULL));
    json_print(run);
}

static char *ini_of(const wordlength_report *self) {
    settings all = self->design.settings;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "; The narrowest words for an %s of %g.\n", measure_name(&all),
                    word_target(&all));
    settings_mark_given(&all, &all.format.state_bits);
    settings_mark_given(&all, &all.format.weight_bits);
    settings_mark_given(&all, &all.format.readout_bits);
    ini_append_given(text, &all);
    ini_append_tuned(text, &all);
    return g_string_free(text, FALSE);
}

static char *csv_of(const word_search *search) {
    GString *text = g_string_new("state,weight,readout,passes,error,error_low,error_high,ridge\n");
    for (guint t = 0; t < search->tried->len; t++) {
        const word_trial *own = &g_array_index(search->tried, word_trial, t);
        const int *bits = own->words.bits;
        g_string_append_printf(text, "%d,%d,%d,%d", bits[0], bits[1], bits[2], own->passes);
        csv_end_row(text,
                    (double[]){own->error.value, own->error.low, own->error.high, own->tuned.ridge},
                    4);
    }
    return g_string_free(text, FALSE);
}

static bool write_plot(const word_search *search, const char *folder, srn_error *error) {
    const settings *all = &search->base.settings;
    plot sheet = {.title = "Each word narrowed alone",
                  .x_label = "bits",
                  .y_label = isnan(all->max_nmse) ? "MSE, geometric mean" : "NMSE, geometric mean",
                  .log_y = true};
    for (word_kind which = 0; which < WORD_COUNT; which++) {
        plot_curve(&sheet, WORD_NAMES[which], AS_JOINED);
        word_set words = search->wide;
        for (words.bits[which] = 1; words.bits[which] <= SRN_MAX_STATE_BITS; words.bits[which]++) {
            const word_trial *own = words_tried(search, words);
            if (own)
                plot_interval(&sheet, words.bits[which], own->error.value, own->error.low,
                              own->error.high);
        }
    }
    plot_curve(&sheet, "target", AS_DASHES);
    plot_point(&sheet, SRN_MIN_COEFFICIENT_BITS - 1, word_target(all));
    plot_point(&sheet, MAX(search->wide.bits[WORD_STATE], SRN_MAX_COEFFICIENT_BITS) + 1,
               word_target(all));
    return plot_write(&sheet, folder, "wordlength.svg", error);
}

bool wordlength_write(const wordlength_report *self, srn_error *error) {
    const char *folder = self->design.settings.out;
    g_autofree char *ini = ini_of(self), *csv = csv_of(self->search);
    return file_write(folder, "wordlength.ini", ini, error) &&
           file_write(folder, "wordlength.csv", csv, error) &&
           write_plot(self->search, folder, error);
}
