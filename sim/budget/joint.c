#include <math.h>

#include "analogue/impairments.h"
#include "budget/budget.h"
#include "experiment/batch.h"
#include "experiment/jobs.h"
#include "experiment/ranges.h"

static const double TAIL = 0.025, LEAST_SHARE = 1e-4, SHARE_STEP = G_SQRT2 / 2;

static double level_for(const settings *all, const tolerance *entry, double share) {
    const impairment_traits *traits = &IMPAIRMENTS[entry->which];
    if (traits->dimension == AS_BITS)
        return fmin(ceil(entry->level - log2(share)), traits->most);
    if (traits->dimension == AS_LSB) // the same share of its size in volts
        return fmin(entry->level * share *
                        exp2(impairment_level(all, converter_of(entry->which)) - entry->bits),
                    traits->most);
    return more_is_milder(entry->which) ? fmin(entry->level / share, traits->budget.mild)
                                        : entry->level * share;
}

// Each level is the very one that its text in the report gives. One that cannot be allowed at all,
// or that the words would round to nothing, stays off.
static void set_level(settings *all, const tolerance *entry, double share) {
    const impairment which = entry->which;
    quantity *level = &all->analogue.level[which];
    *level = (quantity){0};
    settings_mark_given(all, level);
    if (entry->kind == LIMIT_UNMET ||
        (converter_of(which) != which && impairment_level(all, converter_of(which)) == 0))
        return;
    g_autofree char *text = impairment_sheet_text(all, which, level_for(all, entry, share));
    quantity_parse(text, IMPAIRMENTS[which].dimension, level);
    if (!check_level_is_held(all, which, 1, NULL) || !impairments_check(all, NULL))
        *level = (quantity){0};
}

static void set_levels(node_budget *self, const double *own_share, double share) {
    settings *all = &self->joint.setup.settings;
    for (int needs_bits = 0; needs_bits <= 1; needs_bits++)
        for (int i = 0; i < self->count; i++)
            if ((converter_of(self->entry[i].which) != self->entry[i].which) == needs_bits)
                set_level(all, &self->entry[i], own_share[i] * share);
}

// Stops soon after the first failure, if asked to.
static bool count_passes(const experiment *setup, uint32_t first_seed, int chips, bool stops_early,
                         int *passed, srn_error *error) {
    const int batch = (stops_early ? 4 : 32) * jobs_threads(&setup->settings);
    g_auto(progress) bar = progress_start("chips", chips);
    g_autofree trial_result *results = g_new(trial_result, batch);
    *passed = 0;
    for (int done = 0; done < chips && !(stops_early && *passed < done); done += batch) {
        const int count = MIN(batch, chips - done);
        if (!batch_try(setup, 1, first_seed + (uint32_t)done, count, &bar, results, error))
            return false;
        *passed += trials_within(results, count, setup->settings.max_mse);
    }
    return true;
}

// Each try has chips of its own, from the tuning seeds.
static bool all_pass(const experiment *setup, uint32_t *next_seed, int chips, bool *passes,
                     srn_error *error) {
    int passed;
    if (!count_passes(setup, *next_seed, chips, true, &passed, error))
        return false;
    *next_seed += (uint32_t)chips;
    *passes = passed == chips;
    return true;
}

static bool find_own_share(experiment *alone, const tolerance *entry, uint32_t *next_seed,
                           int chips, double *share, srn_error *error) {
    bool passes = false;
    for (*share = 2; !passes && *share > LEAST_SHARE;) {
        set_level(&alone->settings, entry, *share /= 2);
        if (!all_pass(alone, next_seed, chips, &passes, error))
            return false;
    }
    return true;
}

// Some impairments spoil a rare chip far below their limit for the mean. Halving each alone, until
// it brings the yield, keeps such a one from tightening all the others. A nonlinearity comes after
// its converter, and gets six bits more than that needed, so that it is judged alone.
static bool find_own_shares(const node_budget *self, uint32_t *next_seed, int chips, double *share,
                            srn_error *error) {
    g_auto(progress) bar = progress_start("shares", self->count);
    settings spare = self->joint.setup.settings;
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++) {
        const tolerance *entry = budget_entry(self, which);
        if (!entry)
            continue;
        experiment alone = self->joint.setup;
        const long place = entry - self->entry;
        alone.settings.analogue.level[converter_of(which)] =
            spare.analogue.level[converter_of(which)];
        if (!find_own_share(&alone, entry, next_seed, chips, &share[place], error))
            return false;
        set_level(&spare, entry, share[place] / 64);
        progress_advance(&bar);
    }
    return true;
}

// The levels are taken once so many chips pass, with no failure, that a lower yield is ruled out.
bool budget_join(node_budget *self, srn_error *error) {
    joint_budget *joint = &self->joint;
    *joint = (joint_budget){.setup = self->design};
    settings *all = &joint->setup.settings;
    all->network_seed = (int)self->typical_network;
    settings_mark_given(all, &all->network_seed);
    const int needed = (int)ceil(log(TAIL) / log(all->budget.yield));
    uint32_t next_seed = FIRST_TUNING_SEED;
    double own_share[IMPAIRMENT_COUNT] = {0}, share = 1;
    if (!find_own_shares(self, &next_seed, needed, own_share, error))
        return false;
    while (!joint->is_found && share >= LEAST_SHARE) {
        set_levels(self, own_share, share);
        if (!all_pass(&joint->setup, &next_seed, needed, &joint->is_found, error))
            return false;
        share *= SHARE_STEP;
    }
    if (!joint->is_found)
        return true;
    joint->chips = all->budget.chips;
    if (!count_passes(&joint->setup, (uint32_t)(all->seed + all->trials), joint->chips, false,
                      &joint->passed, error))
        return false;
    joint->yield = yield_of(joint->passed, joint->chips);
    return true;
}
