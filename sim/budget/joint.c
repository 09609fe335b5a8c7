#include <math.h>

#include "analogue/impairments.h"
#include "budget/budget.h"
#include "experiment/batch.h"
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

static void set_levels(node_budget *self, double share) {
    settings *all = &self->joint.setup.settings;
    for (int needs_bits = 0; needs_bits <= 1; needs_bits++)
        for (const tolerance *entry = self->entry; entry < self->entry + self->count; entry++)
            if ((converter_of(entry->which) != entry->which) == needs_bits)
                set_level(all, entry, share);
}

// Stops soon after the first failure, if asked to.
static bool count_passes(const experiment *setup, uint32_t first_seed, int chips, bool stops_early,
                         int *passed, srn_error *error) {
    enum { BATCH = 32 };
    g_auto(progress) bar = progress_start("chips", chips);
    trial_result results[BATCH];
    *passed = 0;
    for (int done = 0; done < chips && !(stops_early && *passed < done); done += BATCH) {
        const int count = MIN(BATCH, chips - done);
        if (!batch_try(setup, 1, first_seed + (uint32_t)done, count, &bar, results, error))
            return false;
        *passed += trials_within(results, count, setup->settings.max_mse);
    }
    return true;
}

// A share is taken if so many chips pass, with no failure, that a lower yield is ruled out. Each
// share tried has chips of its own, from the tuning seeds.
bool budget_join(node_budget *self, srn_error *error) {
    joint_budget *joint = &self->joint;
    *joint = (joint_budget){.share = 1, .setup = self->design};
    settings *all = &joint->setup.settings;
    all->network_seed = (int)self->typical_network;
    settings_mark_given(all, &all->network_seed);
    const int needed = (int)ceil(log(TAIL) / log(all->budget.yield));
    for (uint32_t first = FIRST_TUNING_SEED; joint->share >= LEAST_SHARE;
         first += (uint32_t)needed) {
        set_levels(self, joint->share);
        int passed;
        if (!count_passes(&joint->setup, first, needed, true, &passed, error))
            return false;
        if ((joint->is_found = passed == needed))
            break;
        joint->share *= SHARE_STEP;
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
