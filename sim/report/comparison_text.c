#include <math.h>
#include <stdio.h>

#include "analogue/impairments.h"
#include "report/comparison.h"
#include "report/text.h"

outcome outcome_of(estimate ratio) {
    return ratio.high < 1 ? SR_WINS : ratio.low > 1 ? SR_LOSES : TOO_CLOSE;
}

// Lists the levels with one outcome, and returns how many there are.
static int list_levels(const comparison *study, node_choice rival, outcome wanted, GString *list) {
    const level_list *levels = &study->settings->levels;
    int count = 0;
    for (int level = 0; level < levels->count; level++)
        if (outcome_of(comparison_ratio(study, level, rival)) == wanted)
            g_string_append_printf(list, "%s%g", count++ ? ", " : "noise ", levels->level[level]);
    if (count > 1 && count == levels->count)
        g_string_assign(list, "every noise level");
    return count;
}

char *comparison_verdict(const comparison *study) {
    static const char *const verbs[] = {"wins", "loses", "is too close to call"};
    if (study->settings->trials < 2)
        return g_strdup("One trial gives no verdict.");
    GString *text = g_string_new(NULL);
    for (node_choice rival = NODE_SIGMOID; rival < NODE_COUNT; rival++) {
        g_string_append_printf(text, "%sAgainst the %s node, the SR node", text->len ? " " : "",
                               NODE_NAMES[rival]);
        const char *joint = " ";
        for (outcome kind = SR_WINS; kind <= TOO_CLOSE; kind++) {
            g_autoptr(GString) list = g_string_new(NULL);
            if (list_levels(study, rival, kind, list) == 0)
                continue;
            g_string_append_printf(text, "%s%s at %s", joint, verbs[kind], list->str);
            joint = "; it ";
        }
        g_string_append_c(text, '.');
    }
    return g_string_free(text, FALSE);
}

static void print_conditions(const comparison *study) {
    const settings *all = study->settings;
    g_autofree char *work = describe_task(all);
    const bool is_noise = IMPAIRMENTS[all->source].owner == OF_THE_RUN;
    printf("Task:   %s\n%s %s, %s%s\n", work,
           is_noise ? "Noise: " : "Chip:  ", IMPAIRMENT_NAMES[all->source],
           is_noise ? "" : "with the readout ",
           is_noise ? describe_noise_phase(all) : describe_readout(all));
    print_analogue(all, all->source, 8);
    printf("Trials: %d a cell, from seed %d, on the %s engine\n", all->trials, all->seed,
           ENGINE_NAMES[all->engine]);
    const experiment *setup = study->setup;
    if (setup[NODE_SR].tuning == setup[NODE_SIGMOID].tuning &&
        setup[NODE_SR].tuning == setup[NODE_LEAKY].tuning)
        printf("Tuning: for each cell, %s\n", setup->tuning);
    else
        for (int node = 0; node < NODE_COUNT; node++)
            printf("Tuning: for %s, %s\n", NODE_NAMES[node], setup[node].tuning);
}

static void print_table(const comparison *study) {
    printf("\n%-18s%-63s%s\n", "", "MSE", "no better");
    printf("%-9s%-9s%-11s%-22s%-10s%-10s%-10s%s\n", "noise", "node", "geomean", "95% interval",
           "mean", "median", "diverged", "than the mean");
    for (int cell = 0; cell < study->cells; cell++) {
        const summary *row = &study->summary[cell];
        const estimate geomean = row->mse.geomean;
        g_autofree char *interval =
            isnan(geomean.low) ? g_strdup("-")
                               : g_strdup_printf("%.2e to %.2e", geomean.low, geomean.high);
        printf("%-8g %-9s%-11.2e%-22s%-10.2e%-10.2e%-10d%d\n",
               study->settings->levels.level[cell / NODE_COUNT], NODE_NAMES[cell % NODE_COUNT],
               geomean.value, interval, row->mse.mean.value, row->mse.median.value, row->diverged,
               row->no_better_than_mean);
    }
}

static void print_ratios(const comparison *study) {
    printf("\nThe SR node's error, seed by seed, with 95%% intervals:\n%-9s%-40s%s\n", "noise",
           "against sigmoid", "against leaky");
    for (int level = 0; level < study->settings->levels.count; level++) {
        printf("%-8g ", study->settings->levels.level[level]);
        for (node_choice rival = NODE_SIGMOID; rival < NODE_COUNT; rival++) {
            const estimate ratio = comparison_ratio(study, level, rival);
            const estimate times = ratio.value > 1
                                       ? ratio
                                       : (estimate){1 / ratio.value, 1 / ratio.high, 1 / ratio.low};
            g_autofree char *text =
                g_strdup_printf("%.3g times %s (%.3g to %.3g)", times.value,
                                ratio.value > 1 ? "higher" : "lower", times.low, times.high);
            printf(rival + 1 < NODE_COUNT ? "%-39s " : "%s\n", text);
        }
    }
}

void comparison_print(const comparison *study) {
    print_conditions(study);
    print_table(study);
    if (study->settings->trials > 1)
        print_ratios(study);
    g_autofree char *verdict = comparison_verdict(study);
    printf("\nVerdict: ");
    print_wrapped(verdict, sizeof "Verdict: " - 1);
    putchar('\n');
    if (study->replays > 0)
        print_lockstep(stdout, study->settings, &study->all_lockstep,
                       study->replays * study->replayed_cells);
    else
        puts("RTL: NOT CHECKED, since compare.replays is 0.");
    if (study->replays > 0 && study->replayed_cells < study->cells)
        printf("%d of the %d cells were NOT CHECKED: the core lacks their node, or open taps for "
               "their noise.\n",
               study->cells - study->replayed_cells, study->cells);
}
