#include "report/text.h"

#include "analogue/impairments.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

char *describe_task(const settings *all) {
    g_autofree char *name = all->data ? g_filename_display_basename(all->data)
                                      : g_strdup(BUILTIN_TASKS[all->task].title);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d neurons, ", all->neurons);
    if (all->engine == ENGINE_FLOAT)
        g_string_append(text, "float64");
    else
        g_string_append_printf(text, "%d-bit states", all->format.state_bits);
    const task_shape shape = shape_of(all);
    g_string_append_printf(text, "; %s, %d steps ", name, all->test);
    if (all->task == TASK_MEMORY)
        g_string_append_printf(text, "for each of %d delays", shape.banks * shape.outputs);
    else if (shape.fed_back || all->horizon == 0)
        g_string_append(text, shape.fed_back ? "running free" : "from the inputs");
    else if (all->horizon == 1)
        g_string_append(text, "each predicted one ahead");
    else
        g_string_append_printf(text, "each predicted %d ahead", all->horizon);
    if (!isnan(all->train_snr))
        g_string_append_printf(text, "; training data at %g dB", all->train_snr);
    return g_string_free(text, FALSE);
}

const char *describe_noise_phase(const settings *all) {
    static const char *const phases[] = {"on in training and at test", "on in training only",
                                         "on at test only"};
    return phases[all->analogue.when];
}

static const char *describe_external(const settings *all) {
    static const char *const kinds[] = {[EXTERNAL_MODEL] = "a C model in continuous time",
                                        [EXTERNAL_SPICE] = "a subcircuit in ngspice",
                                        [EXTERNAL_TABLE] = "a table"};
    return kinds[external_kind(&all->external)];
}

void print_analogue(const settings *all, impairment left_out, int indent) {
    const analogue_settings *own = &all->analogue;
    const bool is_trained = runs_trials(all);
    if (external_kind(&all->external) != EXTERNAL_NONE)
        printf("%-*sexternal, %s\n", indent, "Nodes:", describe_external(all));
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++) {
        if (which == left_out || own->level[which].value == 0)
            continue;
        const double level = impairment_level(all, which);
        g_autofree char *sheet = impairment_sheet_text(all, which, level);
        const bool is_noise = IMPAIRMENTS[which].owner == OF_THE_RUN;
        printf("%-*s%s ", indent, is_noise ? "Noise:" : "Chip:", IMPAIRMENT_NAMES[which]);
        if (is_of_full_scale(which))
            printf("%g (%s)", level, sheet);
        else
            fputs(sheet, stdout);
        printf(is_noise && is_trained ? ", %s\n" : "\n", describe_noise_phase(all));
    }
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++)
        if (own->spectrum[tap])
            printf("%-*s%s_spectrum, %.3g of full scale\n", indent, "Noise:", TAP_NAMES[tap],
                   sqrt(own->shaped[tap][0]));
    if (is_trained && has_impairments(all, OF_THE_CHIP))
        printf("%-*sthe readout is %s\n", indent, "Chip:", describe_readout(all));
}

const char *describe_readout(const settings *all) {
    return all->analogue.readout == READOUT_IDEAL ? "trained on the ideal design"
                                                  : "calibrated on each chip";
}

static void print_estimates(const char *name, estimate mse, estimate nmse) {
    printf("  %-15s %9.3e", name, mse.value);
    if (isnan(mse.low))
        printf("  %-22s", "too few trials");
    else
        printf("  %9.3e to %9.3e", mse.low, mse.high);
    printf("  %9.3e\n", nmse.value);
}

void print_design(const experiment *setup) {
    const settings all = experiment_settled(setup);
    printf("Settings:    radius %g, input %g, bias %g, ridge %g", all.tuned.radius, all.tuned.input,
           all.tuned.bias, all.tuned.ridge);
    if (all.node == NODE_LEAKY)
        printf(", leak %g", all.tuned.leak);
    if (all.node == NODE_SR)
        printf(",\n             alpha %g, beta %g, D %g, substeps %d", all.tuned.alpha, all.beta,
               all.node_noise, all.tuned.substeps);
    printf("\nTuning:      %s\n", setup->tuning);
}

void print_run(const experiment *setup, const summary *result) {
    const settings *all = &setup->settings;
    g_autofree char *work = describe_task(all);
    printf("Node:        %s, on the %s engine\nTask:        %s\n", NODE_NAMES[all->node],
           ENGINE_NAMES[all->engine], work);
    print_design(setup);
    print_analogue(all, IMPAIRMENT_COUNT, 13);
    printf("Trials:      %d from seed %d; %d diverged, %d no better than the mean\n\n",
           result->trials, all->seed, result->diverged, result->no_better_than_mean);
    printf("  %-15s %-9s  %-22s  %s\n", "", "MSE", "95% interval", "NMSE");
    print_estimates("geometric mean", result->mse.geomean, result->nmse.geomean);
    print_estimates("mean", result->mse.mean, result->nmse.mean);
    print_estimates("median", result->mse.median, result->nmse.median);
    if (!isnan(result->capacity.value))
        printf(isnan(result->capacity.low)
                   ? "\nCapacity:    %.2f"
                   : "\nCapacity:    %.2f, with an interval of %.2f to %.2f",
               result->capacity.value, result->capacity.low, result->capacity.high);
    putchar('\n');
    print_saturations(stdout, &result->totals.saturations);
    printf("Digest:      %s\n", result->digest);
}

void print_saturations(FILE *stream, const srn_saturations *clipped) {
    fprintf(stream,
            "Saturations: %" PRIu64 " drive, %" PRIu64 " node, %" PRIu64 " readout, %" PRIu64
            " analogue\n",
            clipped->drive, clipped->node, clipped->readout, clipped->analogue);
}

void print_lockstep(FILE *stream, const settings *all, const harness_totals *totals, int trials) {
    if (all->rtl.tolerance > 0)
        fprintf(stream,
                "RTL: PASS. Each step is within %" PRIu64
                " LSB of the C model, where %d would do: ",
                totals->widest_difference, all->rtl.tolerance);
    else
        fprintf(stream, "RTL: PASS. It matches the C model bit for bit%s: ",
                all->rtl.own_noise ? ", given its own noise" : "");
    fprintf(stream, "%" PRIu64 " words compared, %" PRIu64 " mismatches,\nin ", totals->compared,
            totals->mismatches);
    if (trials > 0)
        fprintf(stream, "%d trial%s, ", trials, trials == 1 ? "" : "s");
    fprintf(stream, "%" PRIu64 " steps and %" PRIu64 " cycles.\n", totals->steps, totals->cycles);
}
