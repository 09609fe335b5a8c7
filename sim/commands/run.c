// srn run and srn cosim: trials of one configuration.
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
    if (all->json) {
        json_print(json_of_run(setup, &result));
    } else {
        print_run(setup, &result);
        if (all->engine == ENGINE_RTL) {
            putchar('\n');
            print_lockstep(all, &result.totals, all->trials);
        }
    }
    return (!all->out || trials_write(all->out, setup, 1, all->source, results, error)) &&
           error_limit_check(all, &result, error);
}

bool command_run(settings *all, srn_error *error) {
    if (all->rtl.source && all->engine != ENGINE_RTL)
        return srn_fail(error, SRN_BAD_INPUT, "--rtl needs --engine rtl, or it would go unchecked");
    if (all->trials == AUTO)
        all->trials = all->engine == ENGINE_RTL ? 1 : USUAL_TRIALS;
    dataset data;
    if ((all->engine == ENGINE_RTL && !on_rtl_adopt_format(all, error)) ||
        !experiment_check(all, error) || !dataset_load(all, &data, error))
        return false;
    experiment setup = {.settings = *all, .data = data};
    const bool done = experiment_build_harness(&setup, error) && defaults_apply(&setup, error) &&
                      run_and_report(&setup, error);
    g_free(data.sample);
    return done;
}

bool command_cosim(settings *all, srn_error *error) {
    all->engine = ENGINE_RTL;
    return command_run(all, error);
}
