#include "tuning/search.h"

#include <float.h>
#include <math.h>

#include "experiment/batch.h"
#include "experiment/statistics.h"
#include "tuning/evolution.h"

// Each axis is searched in log10, from `start` with a deviation of `spread` decades.
typedef struct {
    unsigned nodes;
    size_t offset;
    double start, spread, low, high;
} axis;

enum { SR = 1 << NODE_SR, LEAKY = 1 << NODE_LEAKY, SIGMOIDS = 1 << NODE_SIGMOID | LEAKY };
#define AT(field) offsetof(hyperparameters, field)

// The SR node integrates its drive, so it needs a far smaller radius than a sigmoid.
static const axis AXES[] = {
    {SR, AT(radius), 0.04, 0.5, 1e-4, 3},          {SIGMOIDS, AT(radius), 0.8, 0.15, 0.03, 5},
    {SR | SIGMOIDS, AT(input), 1, 0.35, 0.01, 50}, {SR | SIGMOIDS, AT(bias), 0.3, 0.35, 1e-3, 20},
    {SR | SIGMOIDS, AT(ridge), 1e-8, 2, 1e-15, 1}, {SR, AT(alpha), 0.01, 0.3, 1e-3, 2},
    {LEAKY, AT(leak), 0.4, 0.2, 0.02, 1},          {SR, AT(substeps), 2.5, 0.25, 1, 8},
};
G_STATIC_ASSERT(G_N_ELEMENTS(AXES) <= MAX_DIMENSIONS);

typedef struct {
    const axis *free[G_N_ELEMENTS(AXES)];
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

// Three digits are plenty, and keep the table and the replay commands short.
static void place(const space *open, const double *point, hyperparameters *tuned) {
    for (int d = 0; d < open->count; d++) {
        const axis *a = open->free[d];
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(text, sizeof text, "%.3g", pow(10, point[d]));
        if (a->offset == AT(substeps))
            tuned->substeps = (int)lrint(pow(10, point[d]));
        else
            *(double *)(void *)((char *)tuned + a->offset) = g_ascii_strtod(text, NULL);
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

// The geometric mean alone would shrug at a rare divergence, which ruins the plain mean. Where the
// ridge hardly matters, the larger one wins: it keeps the readout safe in conditions near these.
static double cost_of(const experiment *candidate, const trial_result *results, int trials) {
    const averages mse = summary_of(results, trials).mse;
    return log10(mse.geomean.value) + log10(mse.mean.value + DBL_MIN) -
           0.04 * log10(candidate->settings.tuned.ridge + DBL_MIN);
}

bool search_run(experiment *setup, srn_error *error) {
    settings *all = &setup->settings;
    if (!all->data && all->tuned.substeps == AUTO)
        all->tuned.substeps = 1;
    const space open = space_of(all);
    setup->tuning = "given";
    if (open.count == 0)
        return true;
    const int generations = all->generations != AUTO ? all->generations : all->data ? 16 : 24;
    const int trials = all->tuning_trials != AUTO ? all->tuning_trials : all->data ? 2 : 8;

    evolution_axis axes[MAX_DIMENSIONS];
    for (int d = 0; d < open.count; d++) {
        const axis *a = open.free[d];
        axes[d] = (evolution_axis){log10(a->start), a->spread, log10(a->low), log10(a->high)};
    }
    evolution search = evolution_start(open.count, axes, (uint32_t)all->seed);
    experiment base = *setup, candidates[POPULATION];
    base.settings.engine = all->engine == ENGINE_FLOAT ? ENGINE_FLOAT : ENGINE_FIXED;
    if (all->data)
        keep_to_training_part(&base);

    g_autofree char *label = g_strdup_printf("tuning %s", NODE_NAMES[all->node]);
    g_auto(progress) bar = progress_start(label, (long)generations * POPULATION * trials);
    g_autofree trial_result *results = g_new(trial_result, (gsize)POPULATION * trials);
    for (int generation = 0; generation < generations; generation++) {
        evolution_propose(&search);
        for (int c = 0; c < POPULATION; c++) {
            candidates[c] = base;
            place(&open, search.candidate[c], &candidates[c].settings.tuned);
        }
        // Candidates meet on equal seeds, which are new in each generation so that none is learnt.
        const uint32_t seed =
            FIRST_TUNING_SEED | (uint32_t)(all->seed + (long)generation * trials) % (1U << 30);
        if (!batch_try(candidates, POPULATION, seed, trials, &bar, results, error))
            return false;
        double cost[POPULATION];
        for (long c = 0; c < POPULATION; c++)
            cost[c] = cost_of(&candidates[c], results + c * trials, trials);
        evolution_select(&search, cost);
    }
    place(&open, search.mean, &all->tuned);
    g_autofree char *words =
        g_strdup_printf("searched in %d trials on %s", generations * POPULATION * trials,
                        all->data ? "the training part" : "tuning seeds");
    setup->tuning = g_intern_string(words);
    return true;
}
