#include "experiment/trial.h"

#include <math.h>

#include "engine/engine.h"
#include "experiment/draw.h"
#include "experiment/fit.h"
#include "experiment/on_rtl.h"
#include "experiment/ranges.h"

// Steps that go to the engine, and rows to the fit, at a time. With 256, the panels that BLAS packs
// fall on the same cache sets, and the fit takes half as long again.
enum { BLOCK_STEPS = 200 };

typedef struct {
    const settings *all;
    const task *work;
    engine *core;
    const srn_analogue_settings *analogue;
} trial;

// Steps first to end - 1. They are given their samples unless they run free, and add their states
// to `fit` and their outputs to `y` unless these are NULL.
static bool run_steps(const trial *self, int first, int end, bool runs_free, readout_fit *fit,
                      double *y, srn_error *error) {
    const bool predicts = self->all->mode == MODE_PREDICT;
    g_autofree double *x = fit ? g_new(double, (gsize)BLOCK_STEPS * self->all->neurons) : NULL;
    double unused[BLOCK_STEPS];
    for (int n = first; n < end; n += BLOCK_STEPS) {
        const double *given = runs_free ? NULL : self->work->seen + n;
        const engine_block block = {MIN(BLOCK_STEPS, end - n), predicts ? given : NULL,
                                    predicts ? NULL : given, x, y ? y + (n - first) : unused};
        if (!self->core->run(self->core, &block, error))
            return false;
        if (fit)
            fit_add(fit, block.steps, x, self->work->seen + n + 1);
    }
    return true;
}

static bool switch_noise(const trial *self, bool on, srn_error *error) {
    const srn_analogue_settings ideal = {0};
    return self->core->set_analogue(self->core, on ? self->analogue : &ideal, error);
}

static bool train(const trial *self, srn_error *error) {
    const settings *all = self->all;
    g_autoptr(readout_fit) fit = fit_create(all->solver, all->neurons, 1);
    g_autofree double *weight = g_new(double, 1 + all->neurons);
    g_autofree double *mean_state = g_new(double, all->neurons);
    return switch_noise(self, all->noise_phase != NOISE_IN_TEST, error) &&
           run_steps(self, 0, all->washout, false, NULL, NULL, error) &&
           run_steps(self, all->washout, all->washout + all->train, false, fit, NULL, error) &&
           fit_solve(fit, all->tuned.ridge, weight, mean_state, error) &&
           self->core->set_readout(self->core, weight, mean_state, error);
}

// A generator is given the last training sample, and runs free from there.
static bool test(const trial *self, double *y, srn_error *error) {
    const settings *all = self->all;
    const int first = all->washout + all->train;
    const int given = all->mode == MODE_PREDICT ? all->test : 1;
    return switch_noise(self, all->noise_phase != NOISE_IN_TRAINING, error) &&
           run_steps(self, first, first + given, false, NULL, y, error) &&
           run_steps(self, first + given, first + all->test, true, NULL, y + given, error);
}

static void score(const task *work, const double *y, trial_result *result) {
    double squares = 0, squares_of_mean = 0;
    for (int n = 0; n < work->test; n++) {
        squares += (y[n] - work->truth[n]) * (y[n] - work->truth[n]);
        squares_of_mean += (work->mean - work->truth[n]) * (work->mean - work->truth[n]);
    }
    result->diverged = result->totals.saturations.readout > 0 || !(squares <= work->test);
    result->no_better_than_mean = result->diverged || squares >= squares_of_mean;
    result->mse = result->diverged ? 1 : squares / work->test;
    result->nmse = result->mse / work->variance;

    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(hash, (const guchar *)y, (gssize)sizeof(double) * work->test);
    g_checksum_get_digest(hash, result->digest, &(gsize){DIGEST_BYTES});
}

static engine *open_engine(const settings *all, const char *harness,
                           const srn_real_network *network, srn_scales scales, srn_error *error) {
    if (all->engine == ENGINE_FLOAT)
        return float_engine_open(network, error);
    const harness_traffic traffic = on_rtl_traffic(all, network->seed);
    return word_engine_open(network, &all->format, scales,
                            all->engine == ENGINE_RTL ? harness : NULL, &traffic, error);
}

bool trial_run(const experiment *setup, uint32_t seed, trial_result *result, srn_error *error) {
    const settings all = experiment_settled(setup);
    *result = (trial_result){.seed = seed};
    g_autoptr(task) work = task_create(&all, &setup->data, seed);
    g_autoptr(srn_real_network) network = network_draw(&all, seed);
    ranges found;
    if (!ranges_measure(&all, network, work, &found, error))
        return false;
    engine *core = open_engine(&all, setup->harness, network, found.scales, error);
    if (!core)
        return false;
    const trial self = {&all, work, core, &found.analogue};
    g_autofree double *y = g_new0(double, all.test);
    const bool ran = train(&self, error) && test(&self, y, error);
    if (!core->close(core, &result->totals, ran ? error : NULL) || !ran)
        return false;
    score(work, y, result);
    return true;
}
