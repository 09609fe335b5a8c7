#include "tuning/search.h"

#include <float.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "experiment/batch.h"
#include "experiment/statistics.h"
#include "tuning/evolution.h"

// Nodes can be slow beside the sample period, which suits Mackey-Glass, or settle within it.
typedef enum { SLOW, FAST, REGIMES } regime;

// Each axis is searched in log10, from a regime's `start` with a deviation of `spread` decades.
typedef struct {
    unsigned nodes;
    size_t offset;
    double start[REGIMES], spread[REGIMES], low, high;
} axis;

enum { SR = 1 << NODE_SR, LEAKY = 1 << NODE_LEAKY, SIGMOIDS = 1 << NODE_SIGMOID | LEAKY };
#define AT(field) offsetof(hyperparameters, field)

// A slow SR node integrates its drive, so it needs a far smaller radius than a sigmoid. A fast one
// gets its speed from a bias that holds it high on the cubic, where it has only one state to settle
// in.
static const axis AXES[] = {
    {SR, AT(radius), {0.04, 1.8}, {0.5, 0.15}, 1e-4, 10},
    {SIGMOIDS, AT(radius), {0.8, 0.9}, {0.15, 0.1}, 0.03, 5},
    {SR, AT(input), {1, 3}, {0.35, 0.45}, 0.01, 50},
    {SIGMOIDS, AT(input), {1, 0.7}, {0.35, 0.45}, 0.01, 50},
    {SR, AT(bias), {0.3, 10}, {0.35, 0.15}, 1e-3, 50},
    {SIGMOIDS, AT(bias), {0.3, 0.6}, {0.35, 0.35}, 1e-3, 20},
    {SR | SIGMOIDS, AT(ridge), {1e-8, 1e-9}, {2, 2}, 1e-15, 1},
    {SR, AT(alpha), {0.01, 0.06}, {0.3, 0.3}, 1e-3, 2},
    {LEAKY, AT(leak), {0.4, 0.9}, {0.2, 0.2}, 0.02, 1},
    {SR, AT(substeps), {2, 10}, {0.15, 0.1}, 1, SRN_MAX_SUBSTEPS},
};

typedef struct {
    const axis *free[MAX_DIMENSIONS];
    int count;
} space;

static space space_of(const settings *all) {
    space open = {.count = 0};
    for (const axis *a = AXES; a < AXES + G_N_ELEMENTS(AXES); a++) {
        const void *field = (const char *)&all->tuned + a->offset;
        const bool is_auto =
            a->offset == AT(substeps) ? all->tuned.substeps == AUTO : isnan(*(const double *)field);
        if (a->nodes & 1U << all->node && is_auto)
            open.free[open.count++] = a;
    }
    return open;
}

bool search_has_work(const settings *all) {
    return space_of(all).count > 0;
}

// Three digits are plenty, and keep the table and the replay commands short.
static void place(const space *open, const double *point, hyperparameters *tuned) {
    for (int d = 0; d < open->count; d++) {
        const axis *a = open->free[d];
        if (a->offset == AT(substeps))
            tuned->substeps = (int)lrint(pow(10, point[d]));
        else
            *(double *)(void *)((char *)tuned + a->offset) = to_digits(pow(10, point[d]), 3);
    }
}

// A file's training part is split again, and each seed takes another stretch of it.
static void keep_to_training_part(experiment *setup) {
    enum { MOST_WASHOUT = 300, MOST_TRAIN = 4000, MOST_TEST = 1500 };
    settings *all = &setup->settings;
    const int steps = all->washout + all->train;
    all->washout = MIN(all->washout, MOST_WASHOUT);
    all->test = MAX(1, MIN(MIN(all->test, MOST_TEST), all->train / 4));
    all->train = MAX(1, MIN((steps - all->washout - all->test) * 4 / 5, MOST_TRAIN));
    setup->data.slack = steps - all->washout - all->train - all->test;
}

// Mackey-Glass running free is the paper's task. Its node keeps one slow step a sample.
static bool is_papers_task(const settings *all) {
    return !all->data && all->task == TASK_MACKEY_GLASS && all->mode != MODE_PREDICT;
}

// The geometric mean alone would shrug at a rare divergence, which ruins the plain mean. Where the
// ridge hardly matters, the larger one wins: it keeps the readout safe in conditions near these.
// And a node that leans on its word's rails is no longer the node under study.
static double cost_of(const settings *candidate, const trial_result *results, int trials) {
    const summary all = summary_of(results, trials);
    const double updates =
        (double)trials * candidate->neurons * (candidate->washout + candidate->train);
    const double error = candidate->task == TASK_MEMORY
                             ? -4 * log10(all.capacity.value + 0.01)
                             : log10(all.mse.geomean.value) + log10(all.mse.mean.value + DBL_MIN);
    // An error that has a floor moves by per cents, where one that runs free moves by decades.
    const double lean = candidate->mode == MODE_PREDICT || candidate->data ? 0.005 : 0.04;
    return error - lean * log10(candidate->tuned.ridge + DBL_MIN) +
           log10(1 + 1e4 * (double)all.totals.saturations.node / updates);
}

typedef struct {
    space open;
    experiment base;
    int trials;    // of each candidate
    uint32_t seed; // the next, counted from the first tuning seed
    progress bar;
} contest;

// Candidates meet on equal seeds, which are new in each round so that none is learnt.
static bool run_round(contest *self, const evolution *search, double *cost, srn_error *error) {
    experiment candidates[POPULATION];
    for (int c = 0; c < POPULATION; c++) {
        candidates[c] = self->base;
        place(&self->open, search->candidate[c], &candidates[c].settings.tuned);
    }
    g_autofree trial_result *results = g_new(trial_result, (gsize)POPULATION * self->trials);
    if (!batch_try(candidates, POPULATION, FIRST_TUNING_SEED + self->seed % (1U << 30),
                   self->trials, &self->bar, results, error))
        return false;
    self->seed += (uint32_t)self->trials;
    for (long c = 0; c < POPULATION; c++)
        cost[c] = cost_of(&candidates[c].settings, results + c * self->trials, self->trials);
    return true;
}

static evolution start_in(const contest *self, regime where) {
    evolution_axis axes[MAX_DIMENSIONS];
    for (int d = 0; d < self->open.count; d++) {
        const axis *a = self->open.free[d];
        axes[d] = (evolution_axis){log10(a->start[where]), a->spread[where], log10(a->low),
                                   log10(a->high)};
    }
    return evolution_start(self->open.count, axes, (uint32_t)self->base.settings.seed);
}

// The first round is run in each regime, and the search goes on in the one with the best candidate.
static bool evolve(contest *self, int regimes, int generations, evolution *search,
                   srn_error *error) {
    const uint32_t first_seed = self->seed;
    double cost[POPULATION], least = INFINITY;
    for (int where = SLOW; where < regimes; where++) {
        evolution rival = start_in(self, (regime)where);
        evolution_propose(&rival);
        self->seed = first_seed;
        if (!run_round(self, &rival, cost, error))
            return false;
        evolution_select(&rival, cost);
        const double best = gsl_stats_min(cost, 1, POPULATION);
        if (where == SLOW || best < least)
            *search = rival;
        least = fmin(least, best);
    }
    for (int generation = 1; generation < generations; generation++) {
        evolution_propose(search);
        if (!run_round(self, search, cost, error))
            return false;
        evolution_select(search, cost);
    }
    return true;
}

// Large networks and long tests differ less from seed to seed, and cost far more.
static int trials_of(const settings *all) {
    if (all->tuning_trials != AUTO)
        return all->tuning_trials;
    if (all->data || all->task == TASK_MEMORY || all->neurons > 600)
        return 2;
    return all->neurons > 300 || !is_papers_task(all) ? 4 : 8;
}

bool search_run(experiment *setup, srn_error *error) {
    settings *all = &setup->settings;
    if ((is_papers_task(all) || external_kind(&all->external) != EXTERNAL_NONE) &&
        all->tuned.substeps == AUTO)
        all->tuned.substeps = 1;
    // A table has its own dynamics, so there is no node constant to search.
    if (external_kind(&all->external) == EXTERNAL_TABLE) {
        all->tuned.alpha = all->node == NODE_SR && isnan(all->tuned.alpha) ? 0 : all->tuned.alpha;
        all->tuned.leak = all->node == NODE_LEAKY && isnan(all->tuned.leak) ? 1 : all->tuned.leak;
    }
    contest self = {.open = space_of(all), .base = *setup, .seed = (uint32_t)all->seed};
    setup->tuning = "given";
    if (self.open.count == 0)
        return true;
    if (all->weights[WEIGHTS_READOUT])
        return srn_fail(error, SRN_BAD_INPUT,
                        "weights.readout needs the %s that it was trained with",
                        all->node == NODE_SR ? "sr.alpha" : "leaky.leak");
    if (!check_can_search(all, error))
        return false;
    self.base.settings.engine = all->engine == ENGINE_FLOAT ? ENGINE_FLOAT : ENGINE_FIXED;
    if (all->data)
        keep_to_training_part(&self.base);
    self.trials = trials_of(all);
    const int generations = all->generations != AUTO ? all->generations : all->data ? 16 : 24;
    const int regimes = !is_papers_task(all) || is_users_node(all) ? REGIMES : 1;
    const int budget = (regimes + generations - 1) * POPULATION * self.trials;

    g_autofree char *label = g_strdup_printf("tuning %s", NODE_NAMES[all->node]);
    self.bar = progress_start(label, budget);
    evolution search;
    const bool evolved = evolve(&self, regimes, generations, &search, error);
    progress_clear(&self.bar);
    if (!evolved)
        return false;
    place(&self.open, search.mean, &all->tuned);
    g_autofree char *words = g_strdup_printf("searched in %d trials on %s", budget,
                                             all->data ? "the training part" : "tuning seeds");
    setup->tuning = g_intern_string(words);
    return true;
}

bool search_pick(experiment *setup, const hyperparameters *finalists, int count, srn_error *error) {
    enum { SEEDS_A_TRIAL = 24, FIRST_SEED = 1 << 30 }; // above those of any search
    settings *all = &setup->settings;
    const int trials = SEEDS_A_TRIAL * trials_of(all);
    g_auto(progress) bar = progress_start("finalists", (long)count * trials);
    g_autofree trial_result *results = g_new(trial_result, trials);
    experiment candidate = *setup;
    if (all->data)
        keep_to_training_part(&candidate);
    double least = INFINITY;
    for (int c = 0; c < count; c++) {
        candidate.settings.tuned = finalists[c];
        if (!batch_try(&candidate, 1, FIRST_TUNING_SEED + FIRST_SEED, trials, &bar, results, error))
            return false;
        const double cost = cost_of(&candidate.settings, results, trials);
        if (cost < least)
            all->tuned = finalists[c];
        least = fmin(least, cost);
    }
    return true;
}
