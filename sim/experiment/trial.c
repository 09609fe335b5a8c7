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
    task *work;
    srn_real_network *network;
    ranges found;
    engine *core;
} trial;

static void trial_clear(trial *self) {
    g_autoptr(task) work = self->work;
    g_autoptr(srn_real_network) network = self->network;
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(trial, trial_clear)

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
    return self->core->set_analogue(self->core, on ? &self->found.analogue : &ideal, error);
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
static int given_steps(const settings *all) {
    return all->mode == MODE_PREDICT ? all->test : 1;
}

static bool test(const trial *self, double *y, srn_error *error) {
    const settings *all = self->all;
    const int first = all->washout + all->train;
    const int given = given_steps(all);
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
    const harness_options options = on_rtl_options(all, network->seed);
    return word_engine_open(network, &all->format, scales,
                            all->engine == ENGINE_RTL ? harness : NULL, &options, error);
}

static bool trial_open(trial *self, const experiment *setup, uint32_t seed, srn_error *error) {
    self->work = task_create(self->all, &setup->data, seed);
    self->network = network_draw(self->all, seed);
    return ranges_measure(self->all, self->network, self->work, &self->found, error) &&
           (self->core =
                open_engine(self->all, setup->harness, self->network, self->found.scales, error));
}

bool trial_run(const experiment *setup, uint32_t seed, trial_result *result, srn_error *error) {
    const settings all = experiment_settled(setup);
    *result = (trial_result){.seed = seed};
    g_auto(trial) self = {.all = &all};
    if (!trial_open(&self, setup, seed, error))
        return false;
    g_autofree double *y = g_new0(double, all.test);
    const bool ran = train(&self, error) && test(&self, y, error);
    if (!self.core->close(self.core, &result->totals, ran ? error : NULL) || !ran)
        return false;
    score(self.work, y, result);
    return true;
}

bool trial_train(const experiment *setup, uint32_t seed,
                 bool (*use)(const settings *all, const trained_network *trained, srn_error *error),
                 srn_error *error) {
    const settings all = experiment_settled(setup);
    g_auto(trial) self = {.all = &all};
    if (!trial_open(&self, setup, seed, error))
        return false;
    trained_network trained = {.scales = self.found.scales,
                               .given = self.work->seen + all.washout + all.train,
                               .given_steps = given_steps(&all),
                               .steps = all.test};
    bool done = train(&self, error);
    if (done) {
        word_engine_snapshot(self.core, &trained.network, &trained.readout);
        done = use(&all, &trained, error);
    }
    self.core->close(self.core, &(harness_totals){0}, NULL);
    return done;
}
