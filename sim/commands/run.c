// srn run and srn cosim: trials of one configuration.
#include <math.h>
#include <stdio.h>

#include "commands/commands.h"
#include "experiment/batch.h"
#include "experiment/error_limit.h"
#include "experiment/on_rtl.h"
#include "report/files.h"
#include "report/json.h"
#include "report/text.h"
#include "tuning/defaults.h"

enum { USUAL_TRIALS = 20 };

static bool run_and_report(const experiment *setup, srn_error *error) {
    const settings *all = &setup->settings;
    g_autofree trial_result *results = g_new0(trial_result, all->trials);
    if (!batch_run(setup, 1, (uint32_t)all->seed, all->trials, "trials", results, error)) {
        const harness_totals totals = totals_of(results, all->trials);
        if (all->json && error->status == SRN_CHECK_FAILED)
            json_print_failure(all, &totals, error);
        return false;
    }
    const summary result = summary_of(results, all->trials);
    const int within = trials_within(results, all->trials, all->max_mse);
    const estimate yield = yield_of(within, all->trials);
    if (all->json) {
        json_t *run = json_of_run(setup, &result);
        if (!isnan(all->max_mse))
            json_object_update_new(run, json_pack("{sf so}", "yield", yield.value, "yield_ci",
                                                  json_of_interval(yield)));
        json_print(run);
    } else {
        print_run(setup, &result);
        if (!isnan(all->max_mse))
            printf("Yield:       %d of %d trials are within %g: %.1f%%, with an interval of %.1f "
                   "to %.1f%%\n",
                   within, all->trials, all->max_mse, 100 * yield.value, 100 * yield.low,
                   100 * yield.high);
        if (all->engine == ENGINE_RTL) {
            putchar('\n');
            print_lockstep(stdout, all, &result.totals, all->trials);
        }
    }
    return (!all->out || trials_write(all->out, setup, 1, all->source, results, error)) &&
           error_limit_check(all, &result, error);
}

bool command_run(settings *all, srn_error *error) {
    if (all->trials == AUTO)
        all->trials = is_slow(all) ? 1 : USUAL_TRIALS;
    g_auto(experiment) setup = {0};
    return on_rtl_settle(all, error) && experiment_check(all, error) &&
           experiment_open(all, &setup, error) && experiment_build_harness(&setup, error) &&
           defaults_apply(&setup, error) && run_and_report(&setup, error);
}

bool command_cosim(settings *all, srn_error *error) {
    all->engine = ENGINE_RTL;
    return command_run(all, error);
}
