// Trains the network that the options of srn run describe, and prints the seconds that each of its
// teacher-forced steps then takes.
#include <stdio.h>

#include "experiment/trial.h"
#include "process.h"
#include "settings/arguments.h"
#include "tuning/defaults.h"

enum { BLOCK_STEPS = 100, LEAST_MICROSECONDS = 200000 };

static bool time_steps(const trained_network *trained, srn_error *error) {
    double samples[BLOCK_STEPS * SRN_MAX_CHANNELS], y[G_N_ELEMENTS(samples)];
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
        samples[i] = (double)(i % 20) / 50 - 0.2;
    const engine_block block = {BLOCK_STEPS, trained->u ? samples : NULL, samples, NULL, y};
    chip device;
    bool ran = trained_open(trained, &device, error);
    const gint64 started = g_get_monotonic_time();
    gint64 steps = 0, spent = 0;
    for (; ran && spent < LEAST_MICROSECONDS; spent = g_get_monotonic_time() - started) {
        ran = chip_run(&device, &block, error);
        steps += BLOCK_STEPS;
    }
    if (ran)
        printf("%g\n", (double)spent / G_USEC_PER_SEC / (double)steps);
    return chip_close(&device, ran, &(harness_totals){0}, error);
}

int main(int argc, const char **argv) {
    settings all;
    bool wants_help;
    srn_error error;
    trial_result result;
    g_autoptr(GPtrArray) operands = g_ptr_array_new();
    g_auto(experiment) setup = {0};
    g_auto(trained_network) trained = {0};
    if (process_prepare(&error) &&
        arguments_parse(FOR_RUN, argc, argv, &all, operands, &wants_help, &error) &&
        experiment_check(&all, &error) && experiment_open(&all, &setup, &error) &&
        defaults_apply(&setup, &error) && trial_train(&setup, 1, 1, &trained, &result, &error) &&
        time_steps(&trained, &error))
        return SRN_OK;
    fprintf(stderr, "%s\n", error.message);
    return error.status;
}
