#include "experiment/batch.h"

#include <omp.h>
#include <string.h>

#include "experiment/on_rtl.h"

static void explain(const experiment *setup, uint32_t seed, const srn_error *cause,
                    srn_error *error) {
    g_autofree char *replay = experiment_replay_command(setup, seed);
    if (cause->status == SRN_CHECK_FAILED)
        srn_fail(error, cause->status, "%s\nReplay it with a waveform:\n  %s", cause->message,
                 replay);
    else
        srn_fail(error, cause->status, "%s (%s node, seed %u)", cause->message,
                 NODE_NAMES[setup->settings.node], seed);
}

int batch_threads(const settings *all) {
    return all->threads == AUTO ? omp_get_max_threads() : all->threads;
}

static bool run_all(const experiment *setups, int count, uint32_t first_seed, int trials,
                    bool forgives_refusals, progress *bar, trial_result *results,
                    srn_error *error) {
    const long jobs = (long)count * trials;
    long first_failure = jobs;
#pragma omp parallel for schedule(dynamic) num_threads(MIN(jobs, batch_threads(&setups->settings)))
    for (long job = 0; job < jobs; job++) {
        long failed;
#pragma omp atomic read
        failed = first_failure;
        if (job > failed)
            continue;
        const experiment *setup = &setups[job / trials];
        const uint32_t seed = first_seed + (uint32_t)(job % trials);
        srn_error cause;
        if (trial_run(setup, seed, &results[job], &cause)) {
            progress_advance(bar);
        } else if (forgives_refusals && cause.status == SRN_BAD_INPUT) {
            results[job] = (trial_result){.seed = seed, .mse = 1, .diverged = true};
            progress_advance(bar);
        } else {
#pragma omp critical(batch_failure)
            if (job < first_failure) {
#pragma omp atomic write
                first_failure = job;
                explain(setup, seed, &cause, error);
            }
        }
    }
    if (first_failure == jobs)
        return true;
    memset(results + first_failure + 1, 0, (size_t)(jobs - first_failure - 1) * sizeof *results);
    return false;
}

bool batch_run(const experiment *setups, int count, uint32_t first_seed, int trials,
               const char *label, trial_result *results, srn_error *error) {
    g_auto(progress) bar = progress_start(label, (long)count * trials);
    return run_all(setups, count, first_seed, trials, false, &bar, results, error);
}

bool batch_try(const experiment *setups, int count, uint32_t first_seed, int trials, progress *bar,
               trial_result *results, srn_error *error) {
    return run_all(setups, count, first_seed, trials, true, bar, results, error);
}
