#include <inttypes.h>
#include <math.h>

#include "report/comparison.h"
#include "report/json.h"

static json_t *json_of_ratios(const comparison *study) {
    static const char *const outcomes[] = {"sr wins", "sr loses", "too close"};
    const level_list *levels = &study->settings->levels;
    json_t *ratios = json_array();
    for (int level = 0; level < levels->count; level++) {
        for (node_choice rival = NODE_SIGMOID; rival < NODE_COUNT; rival++) {
            const estimate ratio = comparison_ratio(study, level, rival);
            json_array_append_new(
                ratios, json_pack("{sf ss sf so ss}", "noise", levels->level[level], "rival",
                                  NODE_NAMES[rival], "ratio", ratio.value, "ratio_ci",
                                  json_of_interval(ratio), "outcome", outcomes[outcome_of(ratio)]));
        }
    }
    return ratios;
}

void comparison_print_json(const comparison *study) {
    json_t *cells = json_array();
    for (int index = 0; index < study->cells; index++) {
        json_t *cell = json_of_run(&study->setup[index], &study->summary[index]);
        json_object_set_new(cell, "noise",
                            json_real(study->settings->levels.level[index / NODE_COUNT]));
        if (study->is_replayed[index])
            json_object_set_new(cell, "rtl", json_of_lockstep(&study->lockstep[index]));
        json_array_append_new(cells, cell);
    }
    g_autofree char *verdict = comparison_verdict(study);
    json_print(json_pack("{ss so so ss so*}", "source", IMPAIRMENT_NAMES[study->settings->source],
                         "cells", cells, "ratios", json_of_ratios(study), "verdict", verdict, "rtl",
                         study->replays > 0 ? json_of_lockstep(&study->all_lockstep) : NULL));
}

static void append_estimate(GString *text, estimate value) {
    g_string_append_printf(text, ",%.6e", value.value);
    if (isnan(value.low))
        g_string_append(text, ",,");
    else
        g_string_append_printf(text, ",%.6e,%.6e", value.low, value.high);
}

char *comparison_csv(const comparison *study) {
    GString *text = g_string_new(
        "node,noise,neurons,width,trials,diverged,no_better_than_mean,mse_geomean,mse_geomean_low,"
        "mse_geomean_high,mse_mean,mse_mean_low,mse_mean_high,mse_median,mse_median_low,"
        "mse_median_high,nmse_geomean,rtl_compared,rtl_mismatches,digest\n");
    const settings *all = study->settings;
    for (int cell = 0; cell < study->cells; cell++) {
        const summary *row = &study->summary[cell];
        g_string_append_printf(text, "%s,%.15g,%d,%d,%d,%d,%d", NODE_NAMES[cell % NODE_COUNT],
                               all->levels.level[cell / NODE_COUNT], all->neurons,
                               all->format.state_bits, row->trials, row->diverged,
                               row->no_better_than_mean);
        append_estimate(text, row->mse.geomean);
        append_estimate(text, row->mse.mean);
        append_estimate(text, row->mse.median);
        g_string_append_printf(text, ",%.6e,%" PRIu64 ",%" PRIu64 ",%s\n", row->nmse.geomean.value,
                               study->lockstep[cell].compared, study->lockstep[cell].mismatches,
                               row->digest);
    }
    return g_string_free(text, FALSE);
}
