// srn resonance: the SNR of a weak tone against the noise, beside theory.
#include <gsl/gsl_sort_double.h>
#include <math.h>

#include "circuit/sounding.h"
#include "commands/commands.h"
#include "experiment/jobs.h"
#include "experiment/on_rtl.h"
#include "report/files.h"
#include "report/resonance.h"

static const double USUAL_PERIOD = 0.05, PERIOD_IN_SPICE = 0.2, MOST_STEPS = 4e9,
                    MOST_AVERAGES = 1e8;
enum { LEAST_STEPS_A_PERIOD = 16 };

static void settle(settings *all) {
    resonance_settings *own = &all->resonance;
    const bool in_spice = external_kind(&all->external) == EXTERNAL_SPICE;
    own->periods = own->periods != AUTO ? own->periods : in_spice ? 16 : 32;
    own->copies = own->copies != AUTO ? own->copies : in_spice ? 8 : 64;
    gsl_sort(own->intensities.level, 1, (size_t)own->intensities.count);
    all->tuned.alpha = isnan(all->tuned.alpha) ? 1 : all->tuned.alpha;
    all->beta = isnan(all->beta) ? all->tuned.alpha : all->beta;
    all->tuned.substeps = all->tuned.substeps == AUTO ? 1 : all->tuned.substeps;
    all->period = settings_given(all, &all->period) ? all->period
                  : in_spice                        ? PERIOD_IN_SPICE
                                                    : USUAL_PERIOD;
    all->external.steps = in_spice && all->external.steps == AUTO ? 2 : all->external.steps;
    // The network of the copies.
    all->neurons = 2 * own->copies;
    all->connectivity = 0;
    all->mode = MODE_PREDICT;
}

static bool check(const settings *all, srn_error *error) {
    const resonance_settings *own = &all->resonance;
    if (all->tuned.alpha <= 0)
        return srn_fail(error, SRN_BAD_INPUT, "sr.alpha is %g; for two wells it must be above 0",
                        all->tuned.alpha);
    const double steps = 1 / (own->frequency * all->period);
    if (steps < LEAST_STEPS_A_PERIOD || steps * (own->periods + 1) > MOST_STEPS)
        return srn_fail(error, SRN_BAD_INPUT,
                        "a period of the tone is %.3g samples; it must be at least %d, and all the "
                        "periods at most %g",
                        steps, LEAST_STEPS_A_PERIOD, MOST_STEPS);
    if (64.0 * own->periods * own->copies > MOST_AVERAGES)
        return srn_fail(error, SRN_BAD_INPUT, "periods times copies must be at most %.0f",
                        MOST_AVERAGES / 64);
    // Beyond a slope of 2 over the step, the integrator throws the state outwards.
    const well strongest = resonance_strongest(all);
    const double slope = 3 * all->beta * pow(well_reach(strongest, 20), 2) - all->tuned.alpha;
    return external_kind(&all->external) != EXTERNAL_NONE ||
           slope * all->period / all->tuned.substeps <= 2 ||
           srn_fail(error, SRN_BAD_INPUT,
                    "at an intensity of %g the integrator is unstable: sr.period over sr.substeps "
                    "must be at most %.2g",
                    strongest.intensity, 2 / slope);
}

static bool tabulate_circuit(experiment *setup, srn_error *error) {
    settings *all = &setup->settings;
    const srn_real_network strongest = {.node = resonance_node(all, resonance_strongest(all))};
    ranges found;
    g_autofree sounding *sounded = g_new(sounding, 1);
    if (!resonance_ranges(all, &strongest, &found, error))
        return false;
    const srn_continuous_node node = continuous_node_of(all, &strongest.node, &found.analogue);
    if (!sounding_take(spice_job_of(all, &setup->nodes, &node), sounded, error))
        return false;
    setup->nodes.table = sounding_refine(sounded);
    all->external.kind = EXTERNAL_TABLE;
    return true;
}

// A table with no file is made of the circuit, here and now.
static bool open_nodes(settings *all, experiment *setup, srn_error *error) {
    if (all->external.kind != EXTERNAL_TABLE || all->external.table)
        return experiment_check(all, error) && experiment_open_bench(all, setup, error);
    all->external.kind = EXTERNAL_SPICE;
    return experiment_check(all, error) && experiment_open_bench(all, setup, error) &&
           tabulate_circuit(setup, error);
}

typedef struct {
    const experiment *setup;
    progress bar;
    resonance_point points[MAX_LEVELS];
} sweep;

static bool measure_point(void *context, long job, srn_error *error) {
    sweep *self = context;
    return resonance_measure(self->setup, self->setup->settings.resonance.intensities.level[job],
                             &self->bar, &self->points[job], error);
}

bool command_resonance(settings *all, srn_error *error) {
    settle(all);
    g_auto(experiment) setup = {0};
    if (!check(all, error) || !results_check(all, error) || !on_rtl_settle(all, error) ||
        !open_nodes(all, &setup, error) || !experiment_build_harness(&setup, error))
        return false;
    const long count = all->resonance.intensities.count;
    sweep self = {.setup = &setup,
                  .bar = progress_start("periods", count * (all->resonance.periods + 1))};
    const bool measured = jobs_run(all, count, measure_point, &self, error) == count;
    progress_clear(&self.bar);
    return measured && resonance_report(&setup.settings, self.points, error);
}
