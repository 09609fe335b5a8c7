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
    const experiment *setup;
    const settings *all;
    trial_record record;
    task *work;
    srn_real_network *network;
    ranges found;
    chip device;
    uint32_t steps_run;
    double largest_readout;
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

// Steps first to end - 1, which are given their teacher unless they run free.
static bool run_steps(trial *self, int first, int end, bool runs_free, destination to,
                      srn_error *error) {
    const task *work = self->work;
    const long neurons = self->all->neurons, outputs = work->shape.outputs;
    const int look_at = self->record.xi ? self->record.look_at : 0;
    g_autofree double *for_fit = to.fit ? g_new(double, BLOCK_STEPS *neurons) : NULL;
    double unused[BLOCK_STEPS * SRN_MAX_CHANNELS];
    for (int n = first, steps; n < end; n += steps) {
        steps = MIN(BLOCK_STEPS, (n < look_at ? MIN(look_at, end) : end) - n);
        const engine_block block = {steps, task_inputs(work, n),
                                    runs_free ? NULL : task_teacher(work, n),
                                    to.x ? to.x + (n - first) * neurons : for_fit,
                                    to.y ? to.y + (n - first) * outputs : unused};
        if (!chip_run(&self->device, &block, error))
            return false;
        self->steps_run += (uint32_t)steps;
        if (to.fit)
            fit_add(to.fit, steps, block.x, work->seen + (n + 1) * work->stride, work->stride);
        if (n + steps == look_at)
            self->device.core->look(self->device.core, self->record.s, self->record.xi);
    }
    return true;
}

static bool impair(trial *self, bool in_training, srn_error *error) {
    const srn_analogue_settings analogue =
        impairments_in_phase(self->all, &self->found.analogue, in_training);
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

// From the fit, or with none from the user's file.
static bool make_readout(trial *self, readout_fit *fit, srn_error *error) {
    const settings *all = self->all;
    const task_shape shape = self->work->shape;
    const long bank_weights = shape.outputs * (1L + all->neurons);
    g_autofree double *weight = g_new(double, shape.banks *bank_weights);
    g_autofree double *mean_state = fit ? g_new(double, all->neurons) : NULL;
    if (!fit)
        import_readout(all, &self->setup->imported, &self->setup->data, weight);
    else if (!fit_solve(fit, all->tuned.ridge, weight, mean_state, error))
        return false;
    for (long i = 0; i < shape.banks * bank_weights; i++)
        self->largest_readout = fmax(self->largest_readout, fabs(weight[i]));
    engine *core = self->device.core;
    guint8 *held =
        g_byte_array_set_size(self->record.readout, (guint)(shape.banks * core->readout_bytes))
            ->data;
    for (long bank = 0; bank < shape.banks; bank++)
        if (!core->encode_readout(core, weight + bank * bank_weights, mean_state,
                                  held + bank * (long)core->readout_bytes, error))
            return false;
    return true;
}

static bool train(trial *self, srn_error *error) {
    const settings *all = self->all;
    const task_shape shape = self->work->shape;
    const guint held = self->record.readout->len;
    if (held > 0 && held != shape.banks * self->device.core->readout_bytes)
        return srn_fail(error, SRN_BAD_INPUT, "the stored readout does not fit its network");
    g_autoptr(readout_fit) fit =
        held > 0 || all->weights[WEIGHTS_READOUT]
            ? NULL
            : fit_create(all->solver, all->neurons, shape.banks * shape.outputs);
    return impair(self, true, error) &&
           run_steps(self, 0, all->washout, false, (destination){0}, error) &&
           run_steps(self, all->washout, all->washout + all->train, false,
                     (destination){.fit = fit}, error) &&
           (held > 0 || make_readout(self, fit, error)) && change_to_test(self, error);
}

// A network with feedback is given the last training target, and runs free from there.
static bool test(trial *self, double *y, srn_error *error) {
    const settings *all = self->all;
    const task_shape shape = self->work->shape;
    const int given = shape.fed_back ? 1 : all->test;
    engine *core = self->device.core;
    for (int bank = 0; bank < shape.banks; bank++, y += (long)all->test * shape.outputs) {
        const int first = all->washout + all->train + bank * all->test;
        if (!core->set_readout(core, self->record.readout->data + bank * core->readout_bytes,
                               error) ||
            !run_steps(self, first, first + given, false, (destination){.y = y}, error) ||
            !run_steps(self, first + given, first + all->test, true,
                       (destination){.y = y + (long)given * shape.outputs}, error))
            return false;
    }
    return true;
}

static bool trial_draw(trial *self, const experiment *setup, uint32_t seed, srn_error *error) {
    const settings *all = self->all;
    const uint32_t network_seed = seed_or(all->network_seed, seed);
    self->setup = setup;
    self->work = task_create(all, &setup->data, network_seed);
    self->network = all->weights[WEIGHTS_RECURRENT]
                        ? import_network(all, &setup->imported, &setup->data, network_seed)
                        : network_draw(all, network_seed);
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

static void hand_over(const trial *self, const double *y, trial_result *result) {
    const task *work = self->work;
    const srn_topology *topology = &self->network->topology;
    result->largest = (magnitudes){self->found.peaks, self->found.scales, 0, self->largest_readout};
    for (int e = 0; e < topology->row_start[topology->neurons]; e++)
        result->largest.weight = MAX(result->largest.weight, fabs(self->network->weight[e]));
    const double *truth = work->truth + (work->washout + work->train + 1) * work->stride;
    for (long n = 0; self->record.y && n < work->test; n++) {
        for (long k = 0; k < topology->outputs; k++) {
            self->record.y[n * topology->outputs + k] = y[n * topology->outputs + k];
            self->record.truth[n * topology->outputs + k] = truth[n * work->stride + k];
        }
    }
}

// Tests and closes a trial, whose training has succeeded if `ran`.
static bool finish(trial *self, bool ran, trial_result *result, srn_error *error) {
    const task_shape shape = shape_of(self->all);
    g_autofree double *y = g_new0(double, (long)shape.banks * self->all->test * shape.outputs);
    if (!chip_close(&self->device, ran && test(self, y, error), &result->totals, error))
        return false;
    score_test(self->all, self->work, y, result);
    hand_over(self, y, result);
    return true;
}

bool trial_run_with(const experiment *setup, uint32_t seed, const trial_record *record,
                    trial_result *result, srn_error *error) {
    const settings all = experiment_settled(setup);
    *result = (trial_result){.seed = seed};
    g_autoptr(GByteArray) unkept = g_byte_array_new();
    g_auto(trial) self = {.all = &all, .record = *record};
    self.record.readout = record->readout ? record->readout : unkept;
    return finish(&self, trial_open(&self, setup, seed, error) && train(&self, error), result,
                  error);
}

bool trial_run(const experiment *setup, uint32_t seed, trial_result *result, srn_error *error) {
    return trial_run_with(setup, seed, &(trial_record){0}, result, error);
}

static void keep_test(const task *work, int most_steps, trained_network *trained) {
    const long first = work->washout + work->train;
    trained->steps = MIN(work->test, most_steps);
    trained->u = g_memdup2(task_inputs(work, first),
                           sizeof(double) * (gsize)trained->steps * (gsize)work->shape.inputs);
    for (int k = 0; k < work->shape.fed_back; k++)
        trained->teacher[k] = task_teacher(work, first)[k];
}

bool trial_train(const experiment *setup, uint32_t seed, int most_steps, trained_network *trained,
                 trial_result *result, srn_error *error) {
    trained->setup = (experiment){.settings = experiment_settled(setup), .tuning = setup->tuning};
    memcpy(trained->setup.data.channels, setup->data.channels, sizeof setup->data.channels);
    const settings *all = &trained->setup.settings;
    if (shape_of(all).banks > 1)
        return srn_fail(error, SRN_BAD_INPUT,
                        "a network has at most %d outputs: give --set data.delays=%d",
                        SRN_MAX_CHANNELS, SRN_MAX_CHANNELS);
    *result = (trial_result){.seed = seed};
    trained->readout = g_byte_array_new();
    g_auto(trial) self = {.all = all, .record.readout = trained->readout};
    const bool ran = trial_open(&self, setup, seed, error) && train(&self, error);
    if (ran) {
        self.device.core->look(self.device.core, NULL, (double *)self.network->initial_state);
        self.network->first_step = self.steps_run;
        trained->found = self.found;
        keep_test(self.work, most_steps, trained);
    }
    const bool done = finish(&self, ran, result, error);
    trained->network = g_steal_pointer(&self.network);
    return done;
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
