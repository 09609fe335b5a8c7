#include "srn/continuous.h"

#include <math.h>

#include "analogue/streams.h"
#include "check.h"
#include "kernel/kernels.h"
#include "srn/elementary.h"

// A step spans at most this many of the node's shortest time constants. Its error is then 0.1% of
// a change that is dying away.
static const double LONGEST_STEP = 0.7;
enum { MOST_STEPS = 4096 };

struct srn_continuous {
    srn_arena arena;
    const srn_kernels *kernels;
    srn_continuous_node nominal;
    int neurons, steps;
    srn_neuron_constants each;
    double *scratch;
    double most_rate, most_alpha, most_beta;
};

srn_continuous_node srn_continuous_of_neuron(const srn_continuous_node *nominal,
                                             const srn_analogue_settings *chip, int neuron) {
    srn_continuous_node node = *nominal;
    double *constants[] = {&node.tau, &node.alpha, &node.beta, &node.gain, &node.swing};
    for (uint32_t c = 0; chip->spread > 0 && c < sizeof constants / sizeof *constants; c++)
        *constants[c] *=
            srn_exp(chip->spread * normal_at(address_of(chip, SRN_TAP_STATE, SPREAD, c), neuron));
    return node;
}

static bool check_grid(const char *name, srn_grid grid, srn_error *error) {
    return srn_check_range(name, grid.count, 2, 4096, error) &&
           srn_check_real("a grid's span", grid.high - grid.low, 1e-50, 1e50, error);
}

static bool check_node(const srn_continuous_node *node, srn_error *error) {
    return srn_check_range("kind", node->kind, SRN_CONTINUOUS_SR, SRN_CONTINUOUS_TABLE, error) &&
           srn_check_real("tau", node->tau, 1e-50, 1e50, error) &&
           srn_check_real("beta", node->beta, 0, 1e50, error) &&
           srn_check_real("a constant", node->alpha + node->gain + node->swing + node->lift, -1e50,
                          1e50, error) &&
           (node->kind != SRN_CONTINUOUS_TABLE || (check_grid("states", node->table.state, error) &&
                                                   check_grid("drives", node->table.drive, error)));
}

// The largest |d slope / d state|.
static double steepness_of(const srn_slope_table *table) {
    const int columns = table->state.count;
    double most = 0;
    for (long row = 0; row < table->drive.count; row++) {
        const double *slope = table->slope + row * columns;
        for (int column = 1; column < columns; column++)
            most = fmax(most, fabs(slope[column] - slope[column - 1]));
    }
    return most * (columns - 1) / (table->state.high - table->state.low);
}

static int steps_for(const srn_continuous *self, double steepness) {
    const double needed = ceil(self->most_rate * steepness / LONGEST_STEP);
    return (int)fmin(fmax(self->steps, needed), MOST_STEPS);
}

static void draw_constants(srn_continuous *self, const srn_analogue_settings *chip,
                           double duration) {
    for (int i = 0; i < self->neurons; i++) {
        const srn_continuous_node node = srn_continuous_of_neuron(&self->nominal, chip, i);
        const double rate = duration / node.tau;
        self->each.rate[i] = node.kind == SRN_CONTINUOUS_SIGMOID ? 1 - srn_exp(-rate) : rate;
        self->each.alpha[i] = node.alpha;
        self->each.beta[i] = node.beta;
        self->each.gain[i] = node.gain;
        self->each.swing[i] = node.swing;
        self->most_rate = fmax(self->most_rate, rate);
        self->most_alpha = fmax(self->most_alpha, fabs(node.alpha));
        self->most_beta = fmax(self->most_beta, node.beta);
    }
}

srn_continuous *srn_continuous_create(const srn_continuous_node *nominal,
                                      const srn_analogue_settings *chip, int neurons,
                                      double duration, int least_steps, srn_error *error) {
    if (!check_node(nominal, error) ||
        !srn_check_range("neurons", neurons, 1, SRN_MAX_NEURONS, error) ||
        !srn_check_real("duration", duration, 1e-50, 1e50, error) ||
        !srn_check_range("least_steps", least_steps, 1, MOST_STEPS, error) ||
        !srn_check_real("spread", chip->spread, 0, 1, error))
        return NULL;
    srn_continuous draft = {.kernels = srn_kernels_best(NULL),
                            .nominal = *nominal,
                            .neurons = neurons,
                            .steps = least_steps};
    double **vectors[] = {&draft.each.rate, &draft.each.alpha, &draft.each.beta,
                          &draft.each.gain, &draft.each.swing, &draft.scratch};
    for (size_t v = 0; v < sizeof vectors / sizeof *vectors; v++)
        *vectors[v] = ARENA_NEW(&draft.arena, double, neurons);
    srn_continuous *self = ARENA_NEW(&draft.arena, srn_continuous, 1);
    if (!srn_arena_check(&draft.arena, error))
        return NULL;
    *self = draft;
    draw_constants(self, chip, duration);
    if (nominal->kind == SRN_CONTINUOUS_TABLE)
        self->steps = steps_for(self, steepness_of(&nominal->table));
    if (self->steps < MOST_STEPS)
        return self;
    srn_continuous_destroy(self);
    srn_fail(error, SRN_BAD_INPUT, "the node is too fast for its samples: each needs over %d steps",
             MOST_STEPS);
    return NULL;
}

void srn_continuous_destroy(srn_continuous *nodes) {
    if (nodes)
        srn_arena_free(nodes->arena);
}

static void hold_sigmoids(srn_continuous *self, const double *drive, double *restrict state) {
    double *target = self->scratch;
    for (int i = 0; i < self->neurons; i++)
        target[i] = self->each.gain[i] * drive[i];
    self->kernels->real_tanh_of_each(self->neurons, target, target);
    for (int i = 0; i < self->neurons; i++)
        state[i] +=
            self->each.rate[i] * (self->each.swing[i] * target[i] + self->nominal.lift - state[i]);
}

// A well is steepest where the state starts, or where the strongest drive would take it.
static int steps_for_wells(const srn_continuous *self, const double *drive, const double *state) {
    double farthest = 0, strongest = 0;
    for (int i = 0; i < self->neurons; i++) {
        farthest = fabs(state[i]) > farthest ? fabs(state[i]) : farthest;
        strongest = fabs(drive[i]) > strongest ? fabs(drive[i]) : strongest;
    }
    const double pushed = farthest + self->most_rate * strongest;
    const double balanced = srn_exp(srn_log(strongest / (self->most_beta + 1e-100) + 1e-100) / 3);
    farthest = fmax(farthest, fmin(pushed, balanced));
    return steps_for(self, self->most_alpha + 3 * self->most_beta * farthest * farthest);
}

void srn_continuous_hold(void *nodes, const double *drive, double *state) {
    srn_continuous *self = nodes;
    if (self->nominal.kind == SRN_CONTINUOUS_SIGMOID)
        hold_sigmoids(self, drive, state);
    else if (self->nominal.kind == SRN_CONTINUOUS_SR)
        self->kernels->integrate_wells(&self->each, self->neurons,
                                       steps_for_wells(self, drive, state), drive, state);
    else
        self->kernels->integrate_table(&self->nominal.table, &self->each, self->neurons,
                                       self->steps, drive, state);
}
