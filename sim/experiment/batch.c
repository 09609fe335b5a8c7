#include "experiment/batch.h"

#include <string.h>

#include "experiment/jobs.h"
#include "experiment/on_rtl.h"

void batch_explain(const experiment *setup, uint32_t seed, const srn_error *cause,
                   srn_error *error) {
    g_autofree char *replay = experiment_replay_command(setup, seed);
    if (cause->status == SRN_CHECK_FAILED)
        srn_fail(error, cause->status, "%s\nReplay it with a waveform:\n  %s", cause->message,
                 replay);
    else
        srn_fail(error, cause->status, "%s (%s node, seed %u)", cause->message,
                 NODE_NAMES[setup->settings.node], seed);
}

typedef struct {
    const experiment *setups;
    uint32_t first_seed;
    int trials;
    bool forgives_refusals;
    progress *bar;
    trial_result *results;
} batch;

static bool run_one(void *context, long job, srn_error *error) {
    const batch *self = context;
    const experiment *setup = &self->setups[job / self->trials];
    const uint32_t seed = self->first_seed + (uint32_t)(job % self->trials);
    srn_error cause;
    if (!trial_run(setup, seed, &self->results[job], &cause)) {
        if (!self->forgives_refusals || cause.status != SRN_BAD_INPUT) {
            batch_explain(setup, seed, &cause, error);
            return false;
        }
        self->results[job] = refused_trial(&setup->settings, seed);
    }
    if (self->bar)
        progress_advance(self->bar);
    return true;
}

static bool run_all(batch self, int count, srn_error *error) {
    const long jobs = (long)count * self.trials;
    const long failed = jobs_run(&self.setups->settings, jobs, run_one, &self, error);
    if (failed == jobs)
        return true;
    memset(self.results + failed + 1, 0, (size_t)(jobs - failed - 1) * sizeof *self.results);
    return false;
}

bool batch_run(const experiment *setups, int count, uint32_t first_seed, int trials,
               const char *label, trial_result *results, srn_error *error) {
    g_auto(progress) bar = progress_start(label, (long)count * trials);
    return run_all((batch){setups, first_seed, trials, false, &bar, results}, count, error);
}

bool batch_try(const experiment *setups, int count, uint32_t first_seed, int trials, progress *bar,
               trial_result *results, srn_error *error) {
    return run_all((batch){setups, first_seed, trials, true, bar, results}, count, error);
}
