#include "report/json.h"

#include <math.h>

json_t *json_of_number(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *json_of_interval(estimate value) {
    return json_pack("[oo]", json_of_number(value.low), json_of_number(value.high));
}

static json_t *json_of_averages(const averages *all) {
    return json_pack("{so so so so so so}", "geomean", json_of_number(all->geomean.value), "mean",
                     json_of_number(all->mean.value), "median", json_of_number(all->median.value),
                     "geomean_ci", json_of_interval(all->geomean), "mean_ci",
                     json_of_interval(all->mean), "median_ci", json_of_interval(all->median));
}

json_t *json_of_lockstep(const harness_totals *totals) {
    return json_pack("{sI sI sI sI sI}", "compared", (json_int_t)totals->compared, "mismatches",
                     (json_int_t)totals->mismatches, "cycles", (json_int_t)totals->cycles, "steps",
                     (json_int_t)totals->steps, "widest_difference",
                     (json_int_t)totals->widest_difference);
}

json_t *json_of_saturations(const srn_saturations *clipped) {
    return json_pack("{sI sI sI sI}", "drive", (json_int_t)clipped->drive, "node",
                     (json_int_t)clipped->node, "readout", (json_int_t)clipped->readout, "analogue",
                     (json_int_t)clipped->analogue);
}

json_t *json_of_tuning(const experiment *setup) {
    const settings all = experiment_settled(setup);
    json_t *tuning =
        json_pack("{ss sf sf sf sf}", "source", setup->tuning, "radius", all.tuned.radius, "input",
                  all.tuned.input, "bias", all.tuned.bias, "ridge", all.tuned.ridge);
    if (all.node == NODE_SR)
        json_object_update_new(tuning, json_pack("{sf sf sf si}", "alpha", all.tuned.alpha, "beta",
                                                 all.beta, "node_noise", all.node_noise, "substeps",
                                                 all.tuned.substeps));
    if (all.node == NODE_LEAKY)
        json_object_set_new(tuning, "leak", json_real(all.tuned.leak));
    return tuning;
}

static json_t *json_of_configuration(const settings *all) {
    return json_pack("{ss ss si si ss ss si si}", "node", NODE_NAMES[all->node], "engine",
                     ENGINE_NAMES[all->engine], "neurons", all->neurons, "width",
                     all->format.state_bits, "task", all->data ? "data" : TASK_NAMES[all->task],
                     "mode", MODE_NAMES[mode_of(all)], "seed", all->seed, "trials", all->trials);
}

json_t *json_of_run(const experiment *setup, const summary *result) {
    json_t *run = json_of_configuration(&setup->settings);
    json_object_update_new(run, json_pack("{si si so so ss so so}", "diverged", result->diverged,
                                          "no_better_than_mean", result->no_better_than_mean, "mse",
                                          json_of_averages(&result->mse), "nmse",
                                          json_of_averages(&result->nmse), "digest", result->digest,
                                          "saturations",
                                          json_of_saturations(&result->totals.saturations),
                                          "tuning", json_of_tuning(setup)));
    json_object_update_new(run, json_pack("{so so}", "last_nrmse",
                                          json_of_number(result->last_nrmse.value), "last_nrmse_ci",
                                          json_of_interval(result->last_nrmse)));
    if (!isnan(result->capacity.value))
        json_object_update_new(run, json_pack("{sf so}", "capacity", result->capacity.value,
                                              "capacity_ci", json_of_interval(result->capacity)));
    if (setup->settings.engine == ENGINE_RTL)
        json_object_set_new(run, "rtl", json_of_lockstep(&result->totals));
    return run;
}

void json_print(json_t *object) {
    json_dumpf(object, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(object);
}

void json_print_failure(const settings *all, const harness_totals *totals, const srn_error *error) {
    json_t *failure = json_of_configuration(all);
    json_object_update_new(failure, json_pack("{so so}", "rtl", json_of_lockstep(totals), "failure",
                                              json_of_text(error->message)));
    json_print(failure);
}
