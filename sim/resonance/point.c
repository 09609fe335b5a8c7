#include "resonance/point.h"

#include <math.h>

#include "experiment/chip.h"
#include "resonance/line.h"

enum { BLOCK_STEPS = 64, AVERAGES_A_PERIOD = 32, DENSITY_STRIDE = 8 };

// A diffusion that is seen only at samples crosses a level late, as if the level were this many
// deviations of a step farther: -zeta(1/2) / sqrt(2 pi), after Siegmund.
static const double OVERSHOOT = 0.5826;

typedef struct {
    resonance_point *result;
    int copies;
    double period_steps, threshold;
    long washout, steps; // the second counts from the end of the first
    double *side;        // -1 or 1: the well that each copy last reached
    long *arrived;       // the step at which it did
    int span;            // steps in an average
    double *averages;    // a row of the copies with the tone, for each span
    long sampled;
} watcher;

static void note_passage(watcher *self, int copy, long step) {
    resonance_point *result = self->result;
    const double periods = (double)(step - self->arrived[copy]) / self->period_steps;
    if (step >= 0 && copy >= self->copies)
        result->passages++;
    if (step >= 0 && copy < self->copies && self->arrived[copy] != LONG_MIN / 2) {
        result->residences++;
        if (periods < RESIDENCE_PERIODS)
            result->residence[(int)(periods * RESIDENCE_BINS / RESIDENCE_PERIODS)]++;
    }
    self->side[copy] = -self->side[copy];
    self->arrived[copy] = step;
}

static void note_states(watcher *self, const double *x) {
    resonance_point *result = self->result;
    const double per_state = DENSITY_BINS / (2 * result->density_reach);
    for (int copy = 0; copy < self->copies; copy++) {
        const double place = (x[copy] + result->density_reach) * per_state;
        result->mean_square += x[copy] * x[copy];
        if (place >= 0 && place < DENSITY_BINS)
            result->density[(int)place]++;
    }
    self->sampled += self->copies;
}

static void watch(watcher *self, long step, const double *restrict x) {
    for (int copy = 0; copy < 2 * self->copies; copy++)
        if (self->side[copy] * x[copy] < -self->threshold)
            note_passage(self, copy, step);
    if (step < 0)
        return;
    double *restrict sums = self->averages + step / self->span * self->copies;
    for (int copy = 0; copy < self->copies; copy++)
        sums[copy] += x[copy];
    if (step % DENSITY_STRIDE == 0)
        note_states(self, x + self->copies);
}

static bool run(chip *device, watcher *self, progress *bar, srn_error *error) {
    const long neurons = 2L * self->copies;
    g_autofree double *x = g_new(double, BLOCK_STEPS *neurons);
    double u[BLOCK_STEPS], y[BLOCK_STEPS], shown = -self->period_steps;
    for (long first = -self->washout; first < self->steps; first += BLOCK_STEPS) {
        const engine_block block = {(int)MIN(BLOCK_STEPS, self->steps - first), u, NULL, x, y};
        for (int n = 0; n < block.steps; n++)
            u[n] = srn_cos_turns(((double)(first + n) + 0.5) / self->period_steps);
        if (!chip_run(device, &block, error))
            return false;
        for (int n = 0; n < block.steps; n++)
            watch(self, first + n, x + n * neurons);
        while (shown + 0.99 * self->period_steps <= (double)(first + block.steps)) {
            shown += self->period_steps;
            progress_advance(bar);
        }
    }
    return true;
}

// A quantile of the gamma distribution, by Wilson and Hilferty's cube.
static double poisson_limit(double count, double deviations) {
    return count * pow(1 - 1 / (9 * count) + deviations / (3 * sqrt(count)), 3);
}

// Passages end one another, so their mean is the time over their count. No passage time varies more
// than an exponential one, whose count is Poisson's.
static void sum_up(const settings *all, watcher *self) {
    resonance_point *result = self->result;
    const double time = (double)self->steps * self->copies * all->period;
    const double count = (double)result->passages;
    result->passage_time = (estimate){time / count, time / poisson_limit(count + 1, 1.96),
                                      count > 0 ? time / poisson_limit(count, -1.96) : INFINITY};
    result->mean_square /= (double)self->sampled;
    for (int bin = 0; bin < DENSITY_BINS; bin++)
        result->density[bin] *= DENSITY_BINS / (2 * result->density_reach * (double)self->sampled);
    for (int bin = 0; bin < RESIDENCE_BINS; bin++)
        result->residence[bin] *=
            RESIDENCE_BINS / (RESIDENCE_PERIODS * (double)MAX(result->residences, 1));
    result->snr_db = line_snr_db(self->averages, (int)(self->steps / self->span), self->copies,
                                 self->span * all->period, all->resonance.frequency);
}

well resonance_strongest(const settings *all) {
    const level_list *intensities = &all->resonance.intensities;
    return (well){all->tuned.alpha, all->beta, intensities->level[intensities->count - 1]};
}

srn_real_node resonance_node(const settings *all, well theory) {
    return (srn_real_node){SRN_NODE_SR,
                           all->method,
                           all->tuned.substeps,
                           all->period,
                           theory.alpha,
                           theory.beta,
                           .noise = sqrt(2 * theory.intensity / all->period)};
}

// An external node takes its noise through its drive.
bool resonance_ranges(const settings *all, const srn_real_network *network, ranges *found,
                      srn_error *error) {
    const well strongest = resonance_strongest(all);
    const double kick = sqrt(2 * strongest.intensity * all->tuned.substeps / all->period);
    const double drive =
        all->resonance.amplitude + (external_kind(&all->external) != EXTERNAL_NONE) * 4 * kick;
    const double state =
        fmax(well_reach(strongest, 20),
             well_minimum(strongest) + srn_exp(srn_log(all->resonance.amplitude / all->beta) / 3));
    if (!ranges_fit(all, network, (swing){drive, {-drive, drive}}, (swing){state, {-state, state}},
                    found, error))
        return false;
    found->analogue.chip_seed = seed_or(all->analogue.chip_seed, network->seed);
    found->analogue.age = 0;
    return true;
}

static bool run_network(const experiment *setup, watcher *self, progress *bar, srn_error *error) {
    const settings *all = &setup->settings;
    const well theory = self->result->theory;
    const int neurons = 2 * self->copies;
    g_autofree int32_t *row_start = g_new(int32_t, neurons + 1), *column = g_new(int32_t, neurons);
    g_autofree double *weight = g_new(double, neurons), *state = g_new(double, neurons);
    for (int i = 0; i < neurons; i++) {
        row_start[i] = MIN(i, self->copies);
        column[i] = SRN_COLUMN_INPUT;
        weight[i] = all->resonance.amplitude;
        self->side[i] = i % 2 ? 1 : -1;
        self->arrived[i] = LONG_MIN / 2;
        state[i] = self->side[i] * well_minimum(theory);
    }
    row_start[neurons] = self->copies;
    const srn_real_network network = {.topology = {neurons, 1, 1, row_start, column},
                                      .weight = weight,
                                      .node = resonance_node(all, theory),
                                      .initial_state = state,
                                      .seed = (uint32_t)all->seed};
    ranges found;
    chip device = {0};
    const bool ran = resonance_ranges(all, &network, &found, error) &&
                     chip_open(&device, setup, &network, found.scales, error) &&
                     chip_impair(&device, &found.analogue, error) && run(&device, self, bar, error);
    return chip_close(&device, ran, &self->result->totals, error);
}

bool resonance_measure(const experiment *setup, double intensity, progress *bar,
                       resonance_point *result, srn_error *error) {
    const settings *all = &setup->settings;
    const well theory = {all->tuned.alpha, all->beta, intensity};
    *result = (resonance_point){.theory = theory, .density_reach = well_reach(theory, 9)};
    const double minimum = well_minimum(theory);
    watcher self = {.result = result,
                    .copies = all->resonance.copies,
                    .period_steps = 1 / (all->resonance.frequency * all->period),
                    .threshold =
                        fmax(minimum - OVERSHOOT * sqrt(2 * intensity * all->period), minimum / 4)};
    self.span = (int)fmax(1, self.period_steps / AVERAGES_A_PERIOD);
    self.washout = lrint(self.period_steps);
    self.steps = lrint(all->resonance.periods * self.period_steps / self.span) * self.span;
    g_autofree double *side = self.side = g_new(double, 2L * self.copies);
    g_autofree long *arrived = self.arrived = g_new(long, 2L * self.copies);
    g_autofree double *sums = self.averages = g_new0(double, self.steps / self.span * self.copies);
    if (!run_network(setup, &self, bar, error))
        return false;
    sum_up(all, &self);
    return true;
}
