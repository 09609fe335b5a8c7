#include "budget/budget.h"

#include <math.h>
#include <stdio.h>

#include "analogue/impairments.h"
#include "experiment/distance.h"
#include "io/progress.h"
#include "settings/arguments.h"
#include "tuning/defaults.h"

static bool is_fixed(const settings *all, impairment which) {
    return settings_given(all, &all->analogue.level[which]);
}

static bool take_names(const settings *all, bool *wanted, srn_error *error) {
    const name_list *names = &all->budget.impairments;
    for (int i = 0; i < names->count; i++) {
        const char *name = names->item[i].name;
        impairment which = 0;
        while (which < IMPAIRMENT_COUNT && strcmp(IMPAIRMENT_NAMES[which], name) != 0)
            which++;
        if (which == IMPAIRMENT_COUNT)
            return srn_fail(error, SRN_BAD_INPUT,
                            "there is no impairment '%.100s'; the nearest is %s", name,
                            nearest_spelling(name, IMPAIRMENT_NAMES));
        if (is_fixed(all, which))
            return srn_fail(error, SRN_BAD_INPUT, "analogue.%s is given, so it cannot be budgeted",
                            name);
        if (which == SPREAD && external_kind(&all->external) == EXTERNAL_NONE)
            return srn_fail(error, SRN_BAD_INPUT, "spread needs --external");
        wanted[which] = wanted[converter_of(which)] = true;
    }
    return true;
}

bool budget_list(const settings *all, impairment_list *list, srn_error *error) {
    bool wanted[IMPAIRMENT_COUNT] = {false};
    if (!take_names(all, wanted, error))
        return false;
    list->count = 0;
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++) {
        const impairment bits = converter_of(which);
        const bool is_usual = all->budget.impairments.count == 0 &&
                              IMPAIRMENTS[which].budget.is_usual &&
                              (which != SPREAD || external_kind(&all->external) != EXTERNAL_NONE);
        const bool is_ruled_out = is_fixed(all, bits) && impairment_level(all, bits) == 0;
        if ((wanted[which] || is_usual) && !is_fixed(all, which) && !is_ruled_out)
            list->item[list->count++] = which;
    }
    return list->count > 0 || srn_fail(error, SRN_BAD_INPUT, "no impairment is left to budget");
}

// Hyperparameters as for this much more noise on the outputs.
static bool design_for(const experiment *base, double noise, experiment *design, srn_error *error) {
    settings *all = &design->settings;
    *design = *base;
    impairment_set_level(all, OUTPUT_ADDITIVE,
                         hypot(impairment_level(all, OUTPUT_ADDITIVE), noise));
    if (!defaults_apply(design, error))
        return false;
    all->analogue = base->settings.analogue;
    return true;
}

static bool is_same_design(const hyperparameters *a, const hyperparameters *b) {
    return a->radius == b->radius && a->input == b->input && a->bias == b->bias &&
           a->ridge == b->ridge;
}

// A chip has one design, whatever ails it. Of the rows of the table of defaults, this takes the one
// that bears the most output noise on tuning seeds. A user's data or node is searched once, under
// some noise.
static bool choose_design(node_budget *self, srn_error *error) {
    static const double noises[] = {0, 1e-5, 1e-4, 1e-3, 1e-2};
    const experiment base = self->design;
    if (needs_search(&base.settings))
        return design_for(&base, 1e-3, &self->design, error);
    experiment candidates[G_N_ELEMENTS(noises)];
    int count = 0;
    for (size_t n = 0; n < G_N_ELEMENTS(noises); n++) {
        if (!design_for(&base, noises[n], &candidates[count], error))
            return false;
        count += count == 0 || !is_same_design(&candidates[count].settings.tuned,
                                               &candidates[count - 1].settings.tuned);
    }
    self->design = candidates[0];
    const impairment probe =
        is_fixed(&base.settings, OUTPUT_ADDITIVE) ? OUTPUT_MULTIPLICATIVE : OUTPUT_ADDITIVE;
    double most = 0;
    for (int c = 0; c < count && count > 1; c++) {
        tolerance borne;
        if (!tolerance_find(&candidates[c], probe, FIRST_TUNING_SEED, &borne, error))
            return false;
        if (borne.level > most)
            self->design = candidates[c];
        most = fmax(most, borne.level);
    }
    if (count > 1)
        self->design.tuning = "the row of the table of defaults that bears the most output noise";
    return true;
}

static int by_error(const void *a, const void *b) {
    const trial_result *first = a, *second = b;
    return (first->mse > second->mse) - (first->mse < second->mse);
}

static bool measure_ideal(node_budget *self, srn_error *error) {
    const settings *all = &self->design.settings;
    g_autofree trial_result *results = g_new(trial_result, all->trials);
    if (!error_of(&self->design, (uint32_t)all->seed, &self->ideal, results, error))
        return false;
    qsort(results, (size_t)all->trials, sizeof *results, by_error);
    self->typical_network = seed_or(all->network_seed, results[(all->trials - 1) / 2].seed);
    return true;
}

static bool measure_state_error(const experiment *setup, tolerance *entry, srn_error *error) {
    enum { NETWORKS = 4 };
    experiment impaired = *setup;
    impairment_set_level(&impaired.settings, entry->which, entry->level);
    double squares = 0;
    for (uint32_t n = 0; n < NETWORKS; n++) {
        distance apart;
        if (!distances_from(setup, &impaired, 1, (uint32_t)setup->settings.seed + n, &apart, error))
            return false;
        squares += apart.rms * apart.rms;
    }
    entry->state_error = sqrt(squares / NETWORKS);
    return true;
}

// A nonlinearity is tried on a converter with a bit to spare, unless the user has fixed the bits.
static double bits_for(const node_budget *self, impairment converter) {
    const tolerance *entry = budget_entry(self, converter);
    if (!entry)
        return impairment_level(&self->design.settings, converter);
    return entry->kind == LIMIT_UNMET ? IMPAIRMENTS[converter].budget.mild : ceil(entry->level) + 1;
}

static bool add_entry(node_budget *self, impairment which, srn_error *error) {
    experiment setup = self->design;
    tolerance *entry = &self->entry[self->count];
    *entry = (tolerance){.bits = NAN, .state_error = NAN};
    if (converter_of(which) != which) {
        entry->bits = bits_for(self, converter_of(which));
        impairment_set_level(&setup.settings, converter_of(which), entry->bits);
    }
    self->count++;
    return tolerance_find(&setup, which, (uint32_t)setup.settings.seed, entry, error) &&
           (entry->kind != LIMIT_FOUND || measure_state_error(&setup, entry, error));
}

static double rank_of(const tolerance *entry) {
    return entry->kind == LIMIT_FOUND   ? entry->state_error
           : entry->kind == LIMIT_UNMET ? -1
                                        : INFINITY;
}

static int by_rank(const void *a, const void *b) {
    const tolerance *first = a, *second = b;
    const int order = (rank_of(first) > rank_of(second)) - (rank_of(first) < rank_of(second));
    return order ? order : (int)first->which - (int)second->which;
}

bool budget_measure(node_budget *self, const impairment_list *list, srn_error *error) {
    g_autofree char *label =
        g_strdup_printf("%s impairments", NODE_NAMES[self->design.settings.node]);
    g_auto(progress) bar = progress_start(label, list->count);
    if (!choose_design(self, error) || !measure_ideal(self, error))
        return false;
    if (self->ideal.value > self->design.settings.max_mse)
        return true;
    for (int i = 0; i < list->count; i++, progress_advance(&bar))
        if (!add_entry(self, list->item[i], error))
            return false;
    qsort(self->entry, (size_t)self->count, sizeof *self->entry, by_rank);
    return true;
}
