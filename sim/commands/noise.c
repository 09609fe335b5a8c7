// srn noise: the statistics of a noise generator.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "commands/commands.h"
#include "experiment/on_rtl.h"
#include "noise/sources.h"
#include "noise/verdict.h"
#include "report/files.h"
#include "report/json.h"
#include "report/text.h"

static const double USUAL_SAMPLES = 1e8, SAMPLES_ON_RTL = 4e6;

static bool passes(const noise_verdict *verdict, const noise_test *test) {
    return test->chance >= verdict->least_chance;
}

static const char *source_name(const settings *all) {
    return all->data ? "file" : all->engine == ENGINE_RTL ? "rtl" : "model";
}

static void print_json(const settings *all, const noise_verdict *verdict,
                       const harness_totals *totals) {
    json_t *tests = json_array();
    for (const noise_test *test = verdict->test; test < verdict->test + verdict->count; test++)
        json_array_append_new(tests, json_pack("{ss so so so sb}", "name", test->name, "measured",
                                               json_of_number(test->measured), "expected",
                                               json_of_number(test->expected), "chance",
                                               json_of_number(test->chance), "passed",
                                               passes(verdict, test)));
    json_print(json_pack("{ss sI sf sf si so so*}", "source", source_name(all), "samples",
                         (json_int_t)verdict->samples, "farthest", verdict->farthest,
                         "least_chance", verdict->least_chance, "failed", verdict->failed, "tests",
                         tests, "rtl",
                         all->engine == ENGINE_RTL ? json_of_lockstep(totals) : NULL));
}

static void print_text(const settings *all, const noise_verdict *verdict,
                       const harness_totals *totals) {
    printf("Samples: %" PRIu64
           " from the %s; the farthest is %.2f sigma out\n\n  %-28s%-14s%-14s%s\n",
           verdict->samples, source_name(all), verdict->farthest, "", "measured", "expected",
           "chance");
    for (const noise_test *test = verdict->test; test < verdict->test + verdict->count; test++)
        printf("  %-28s%-14.7g%-14.7g%.2g%s\n", test->name, test->measured, test->expected,
               test->chance, passes(verdict, test) ? "" : "  FAIL");
    printf("\n%s. A test fails below a chance of %.1e, so a perfect generator fails one run in "
           "%.0f.\n",
           verdict->failed ? "FAIL" : "PASS", verdict->least_chance, 1 / FALSE_ALARMS);
    if (all->engine == ENGINE_RTL)
        print_lockstep(stdout, all, totals, 0);
}

static bool write_table(const char *folder, const noise_verdict *verdict, srn_error *error) {
    g_autoptr(GString) text = g_string_new("test,measured,expected,chance,passed\n");
    for (const noise_test *test = verdict->test; test < verdict->test + verdict->count; test++) {
        g_string_append_printf(text, "\"%s\"", test->name);
        csv_end_row(text,
                    (double[]){test->measured, test->expected, test->chance, passes(verdict, test)},
                    4);
    }
    return file_write(folder, "noise.csv", text->str, error);
}

static bool take_samples(settings *all, noise_tally *tally, harness_totals *totals,
                         srn_error *error) {
    if (all->data && (all->engine != ENGINE_FIXED || all->rtl.source || !isnan(all->noise.samples)))
        return srn_fail(error, SRN_BAD_INPUT, "--data is tested whole, and takes no engine");
    if (all->data)
        return noise_read(all, tally, error);
    if (all->column || settings_given(all, &all->noise.sigma))
        return srn_fail(error, SRN_BAD_INPUT, "--column and noise.sigma need --data");
    if (isnan(all->noise.samples))
        all->noise.samples = all->engine == ENGINE_RTL ? SAMPLES_ON_RTL : USUAL_SAMPLES;
    all->neurons = NOISE_NEURONS;
    if (!on_rtl_settle(all, error) || !experiment_check(all, error))
        return false;
    if (all->engine == ENGINE_RTL && all->format.state_bits < SRN_GAUSS_BITS)
        return srn_fail(error, SRN_BAD_INPUT,
                        "a state of %d bits cannot show a sample, which has %d",
                        all->format.state_bits, SRN_GAUSS_BITS);
    experiment setup = {.settings = *all};
    return experiment_build_harness(&setup, error) && noise_draw(&setup, tally, totals, error);
}

bool command_noise(settings *all, srn_error *error) {
    g_autoptr(noise_tally) tally = tally_create();
    harness_totals totals = {0};
    if (!take_samples(all, tally, &totals, error))
        return false;
    const noise_verdict verdict = verdict_of(tally);
    (all->json ? print_json : print_text)(all, &verdict, &totals);
    return (!all->out || write_table(all->out, &verdict, error)) &&
           (verdict.failed == 0 ||
            srn_fail(error, SRN_CHECK_FAILED, "the samples fail %d of %d tests", verdict.failed,
                     verdict.count));
}
