#include "experiment/trial.h"

#include <math.h>

#include "analogue/impairments.h"
#include "experiment/chip.h"
#include "experiment/draw.h"
#include "experiment/fit.h"
#include "experiment/ranges.h"

// Steps that go to the engine, and rows to the fit, at a time. With 256, the panels that BLAS packs
// fall on the same cache sets, and the fit takes half as long again.
enum { BLOCK_STEPS = 200 };

typedef struct {
    const settings *all;
    task *work;
    srn_real_network *network;
    ranges found;
    chip device;
} trial;

static void trial_clear(trial *self) {
    g_autoptr(task) work = self->work;
    g_autoptr(srn_real_network) network = self->network;
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(trial, trial_clear)

// Where the states and outputs of some steps go. Any may be NULL.
typedef struct {
    readout_fit *fit;
    double *x, *y;
} destination;

// Steps first to end - 1, which are given their samples unless they run free.
static bool run_steps(trial *self, int first, int end, bool runs_free, destination to,
                      srn_error *error) {
    const bool predicts = self->all->mode == MODE_PREDICT;
    const long neurons = self->all->neurons;
    g_autofree double *for_fit = to.fit ? g_new(double, BLOCK_STEPS *neurons) : NULL;
    double unused[BLOCK_STEPS];
    for (int n = first; n < end; n += BLOCK_STEPS) {
        const double *given = runs_free ? NULL : self->work->seen + n;
        const engine_block block = {
            MIN(BLOCK_STEPS, end - n), predicts ? given : NULL, predicts ? NULL : given,
            to.x ? to.x + (n - first) * neurons : for_fit, to.y ? to.y + (n - first) : unused};
        if (!chip_run(&self->device, &block, error))
            return false;
        if (to.fit)
            fit_add(to.fit, block.steps, block.x, self->work->seen + n + 1);
    }
    return true;
}

static bool impair(trial *self, bool in_training, srn_error *error) {
    const analogue_settings *own = &self->all->analogue;
    srn_analogue_settings analogue = self->found.analogue;
    if (own->when == (in_training ? NOISE_IN_TEST : NOISE_IN_TRAINING))
        impairments_switch_off(&analogue, OF_THE_RUN);
    if (in_training && own->readout == READOUT_IDEAL)
        impairments_switch_off(&analogue, OF_THE_CHIP);
    analogue.age = in_training ? 0 : analogue.age;
    return chip_impair(&self->device, &analogue, error);
}

// A chip that is not the one that was trained is first washed out, on the end of the training data.
static bool change_to_test(trial *self, srn_error *error) {
    const settings *all = self->all;
    const bool is_another =
        (all->analogue.readout == READOUT_IDEAL && has_impairments(all, OF_THE_CHIP)) ||
        (self->found.analogue.weight_drift > 0 && all->analogue.age > 0);
    return impair(self, false, error) &&
           (!is_another ||
            run_steps(self, all->train, all->washout + all->train, false, (destination){0}, error));
}

static bool train(trial *self, srn_error *error) {
    const settings *all = self->all;
    const int end = all->washout + all->train;
    engine *core = self->device.core;
    g_autoptr(readout_fit) fit = fit_create(all->solver, all->neurons, 1);
    g_autofree double *weight = g_new(double, 1 + all->neurons);
    g_autofree double *mean_state = g_new(double, all->neurons);
    return impair(self, true, error) &&
           run_steps(self, 0, all->washout, false, (destination){0}, error) &&
           run_steps(self, all->washout, end, false, (destination){.fit = fit}, error) &&
           fit_solve(fit, all->tuned.ridge, weight, mean_state, error) &&
           change_to_test(self, error) && core->set_readout(core, weight, mean_state, error);
}

// A generator is given the last training sample, and runs free from there.
static int given_steps(const settings *all) {
    return all->mode == MODE_PREDICT ? all->test : 1;
}

static bool test(trial *self, double *y, srn_error *error) {
    const settings *all = self->all;
    const int first = all->washout + all->train;
    const int given = given_steps(all);
    return run_steps(self, first, first + given, false, (destination){.y = y}, error) &&
           run_steps(self, first + given, first + all->test, true, (destination){.y = y + given},
                     error);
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

static bool trial_draw(trial *self, const experiment *setup, uint32_t seed, srn_error *error) {
    const settings *all = self->all;
    self->work = task_create(all, &setup->data, seed_or(all->network_seed, seed));
    self->network = network_draw(all, seed_or(all->network_seed, seed));
    self->network->seed = seed_or(all->analogue.run_seed, seed);
    if (!ranges_measure(all, self->network, self->work, &self->found, error))
        return false;
    self->found.analogue.chip_seed = seed_or(all->analogue.chip_seed, seed);
    return true;
}

static bool trial_open(trial *self, const experiment *setup, uint32_t seed, srn_error *error) {
    return trial_draw(self, setup, seed, error) &&
           chip_open(&self->device, setup, self->network, self->found.scales, error);
}

bool trial_run(const experiment *setup, uint32_t seed, trial_result *result, srn_error *error) {
    const settings all = experiment_settled(setup);
    *result = (trial_result){.seed = seed};
    g_auto(trial) self = {.all = &all};
    g_autofree double *y = g_new0(double, all.test);
    const bool ran =
        trial_open(&self, setup, seed, error) && train(&self, error) && test(&self, y, error);
    if (!chip_close(&self.device, ran, &result->totals, error))
        return false;
    score(self.work, y, result);
    return true;
}

bool trial_train(const experiment *setup, uint32_t seed,
                 bool (*use)(const settings *all, const trained_network *trained, srn_error *error),
                 srn_error *error) {
    const settings all = experiment_settled(setup);
    g_auto(trial) self = {.all = &all};
    bool done = trial_open(&self, setup, seed, error) && train(&self, error);
    if (done) {
        trained_network trained = {.scales = self.found.scales,
                                   .given = self.work->seen + all.washout + all.train,
                                   .given_steps = given_steps(&all),
                                   .steps = all.test};
        word_engine_snapshot(self.device.core, &trained.network, &trained.readout);
        done = use(&all, &trained, error);
    }
    return chip_close(&self.device, done, &(harness_totals){0}, error);
}

bool trial_survey(const experiment *setup, uint32_t seed, srn_real_node *node,
                  srn_analogue_settings *analogue, srn_error *error) {
    const settings all = experiment_settled(setup);
    g_auto(trial) self = {.all = &all};
    if (!trial_draw(&self, setup, seed, error))
        return false;
    *node = self.network->node;
    *analogue = self.found.analogue;
    return true;
}

bool trial_observe(const experiment *setup, uint32_t seed, observation *wanted, srn_error *error) {
    const settings all = experiment_settled(setup);
    g_auto(trial) self = {.all = &all};
    bool ran = trial_open(&self, setup, seed, error) && impair(&self, false, error) &&
               run_steps(&self, 0, all.washout, false, (destination){0}, error);
    if (ran) {
        srn_analogue_watch(self.device.core->analogue, &wanted->probe);
        wanted->full_scale = self.found.analogue.tap[SRN_TAP_OUTPUT].full_scale;
        ran = impair(&self, false, error) && run_steps(&self, all.washout, all.washout + all.train,
                                                       false, (destination){.x = wanted->x}, error);
    }
    return chip_close(&self.device, ran, &wanted->totals, error);
}
