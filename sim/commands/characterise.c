// srn characterise: a subcircuit as a table with its noise, and how far that is from the circuit.
#include <math.h>
#include <stdio.h>

#include "analogue/impairments.h"
#include "analogue/noise_spectrum.h"
#include "circuit/sounding.h"
#include "commands/commands.h"
#include "experiment/distance.h"
#include "report/characterisation.h"
#include "report/files.h"
#include "tuning/defaults.h"

enum { SURVEYED_NETWORKS = 32, CHECK_WASHOUT = 100, CHECK_STEPS = 200 };

// One circuit must serve every network, so it gets the widest full scales that any of many needs.
static bool fix_full_scales(experiment *setup, srn_error *error) {
    double widest[SRN_TAP_COUNT] = {0};
    for (uint32_t n = 0; n < SURVEYED_NETWORKS; n++) {
        srn_real_node node;
        srn_analogue_settings analogue;
        if (!trial_survey(setup, FIRST_TUNING_SEED + n, &node, &analogue, error))
            return false;
        for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
            widest[tap] = fmax(widest[tap], analogue.tap[tap].full_scale);
    }
    settings *all = &setup->settings;
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++) {
        double *full_scale = &all->analogue.full_scale[tap];
        if (isnan(*full_scale))
            *full_scale = to_digits(widest[tap], 4);
        settings_mark_given(all, full_scale);
    }
    return true;
}

static bool measure_circuit(characterisation *result, srn_error *error) {
    const experiment *setup = result->setup;
    srn_real_node sampled;
    srn_analogue_settings analogue;
    if (!trial_survey(setup, 0, &sampled, &analogue, error))
        return false;
    result->node = continuous_node_of(&setup->settings, &sampled, &analogue);
    const spice_job job = spice_job_of(&setup->settings, &setup->nodes, &result->node);
    result->circuit = job.circuit;
    return sounding_take(job, &result->table, error) &&
           (result->noise = spice_noise(&job, &result->noise_points, error));
}

static double noise_rms(const characterisation *result) {
    const double rate = result->setup->settings.analogue.sample_rate;
    const int count = result->noise_points;
    g_autofree double *scaled = g_new(double, 2 * (gsize)count);
    for (int i = 0; i < count; i++) {
        scaled[i] = result->noise[i] / rate;
        scaled[count + i] = result->noise[count + i] * result->noise[count + i] * rate;
    }
    double correlation[SRN_SHAPED_LAGS + 1];
    autocorrelation_of(count, scaled, scaled + count, correlation);
    return sqrt(correlation[0]);
}

// The same reservoir, with no impairments, on the circuit, the table and the C model.
static bool measure_distances(characterisation *result, srn_error *error) {
    g_autoptr(node_table) refined = sounding_refine(&result->table);
    experiment on_circuit = *result->setup;
    settings *all = &on_circuit.settings;
    memset(all->analogue.level, 0, sizeof all->analogue.level);
    memset(all->analogue.shaped, 0, sizeof all->analogue.shaped);
    all->washout = MIN(all->washout, CHECK_WASHOUT);
    all->train = result->steps = MIN(all->train, CHECK_STEPS);
    experiment others[] = {on_circuit, on_circuit};
    others[0].settings.external.kind = EXTERNAL_TABLE;
    others[0].nodes.table = refined;
    others[1].settings.external.kind = EXTERNAL_MODEL;
    result->has_model = netlist_takes(result->circuit, "tau");
    return distances_from(&on_circuit, others, 1 + result->has_model, (uint32_t)all->seed,
                          result->from_circuit, error);
}

bool command_characterise(settings *all, srn_error *error) {
    if (all->external.table ||
        (all->external.kind != EXTERNAL_AUTO && all->external.kind != EXTERNAL_SPICE))
        return srn_fail(error, SRN_BAD_INPUT,
                        "characterise takes a netlist, or the shipped circuit");
    all->external.kind = EXTERNAL_SPICE;
    g_auto(experiment) setup = {0};
    g_autofree characterisation *result = g_new0(characterisation, 1);
    result->setup = &setup;
    if (!results_check(all, error) || !experiment_check(all, error) ||
        !experiment_open(all, &setup, error) || !defaults_apply(&setup, error) ||
        !fix_full_scales(&setup, error) || !measure_circuit(result, error))
        return false;
    g_autofree double *noise = result->noise;
    result->noise_rms = noise_rms(result);
    return measure_distances(result, error) && characterisation_report(result, error);
}
