#include "wordlength/words.h"

#include "experiment/batch.h"
#include "tuning/defaults.h"
#include "tuning/search.h"

const char *const WORD_NAMES[] = {"state", "weight", "readout"};

// The seeds are apart from those of any search, and of its finalists.
enum { MOST_TRIALS = 64, FIRST_SEED = 1 << 29 };

static const int *width_of(const settings *all, word_kind which) {
    const int *const fields[] = {&all->format.state_bits, &all->format.weight_bits,
                                 &all->format.readout_bits};
    return fields[which];
}

bool word_is_held(const settings *all, word_kind which) {
    return settings_given(all, width_of(all, which));
}

int word_least_bits(word_kind which) {
    return which == WORD_STATE ? SRN_MIN_STATE_BITS : SRN_MIN_COEFFICIENT_BITS;
}

const word_trial *words_tried(const word_search *self, word_set words) {
    for (guint t = 0; t < self->tried->len; t++)
        if (memcmp(&g_array_index(self->tried, word_trial, t).words, &words, sizeof words) == 0)
            return &g_array_index(self->tried, word_trial, t);
    return NULL;
}

bool words_design(const word_search *self, word_set words, experiment *design, srn_error *error) {
    *design = self->base;
    settings *all = &design->settings;
    for (word_kind which = 0; which < WORD_COUNT; which++)
        *(int *)width_of(all, which) = words.bits[which];
    if (!settings_given(all, &all->format.sample_bits))
        all->format.sample_bits = AUTO;
    if (!experiment_check(all, error) || (!needs_search(all) && !defaults_apply(design, error)))
        return false;
    const word_trial *tried = words_tried(self, words);
    all->tuned = tried ? tried->tuned : all->tuned;
    return true;
}

// A short readout word cannot hold the large weights that a small ridge leaves.
static bool pick_ridge(experiment *design, srn_error *error) {
    enum { RUNGS = 6, RUNG = 100 };
    hyperparameters ladder[RUNGS] = {design->settings.tuned};
    int count = 1;
    for (; count < RUNGS && ladder[count - 1].ridge * RUNG <= 1; count++) {
        ladder[count] = ladder[0];
        ladder[count].ridge = to_digits(ladder[count - 1].ridge * RUNG, 3);
    }
    experiment brief = *design;
    brief.settings.tuning_trials = 1;
    if (!search_pick(&brief, ladder, count, error))
        return false;
    design->settings.tuned = brief.settings.tuned;
    return true;
}

static bool try_words(word_search *self, word_set words, word_trial *outcome, srn_error *error) {
    if (words_tried(self, words)) {
        *outcome = *words_tried(self, words);
        return true;
    }
    *outcome = (word_trial){.words = words, .error = {NAN, NAN, NAN}};
    experiment design;
    if (words_design(self, words, &design, NULL)) {
        const settings *all = &design.settings;
        const int trials = MIN(all->trials, MOST_TRIALS);
        trial_result results[MOST_TRIALS];
        if ((self->tunes_ridge && !pick_ridge(&design, error)) ||
            !batch_try(&design, 1, FIRST_TUNING_SEED + FIRST_SEED, trials, NULL, results, error))
            return false;
        const summary result = summary_of(results, trials);
        outcome->tuned = all->tuned;
        outcome->error = word_error(all, &result);
        outcome->passes = outcome->error.high <= word_target(all);
    }
    fprintf(stderr, "srn: state %d, weight %d, readout %d bits: %.2e, %s\n", words.bits[WORD_STATE],
            words.bits[WORD_WEIGHT], words.bits[WORD_READOUT], outcome->error.value,
            outcome->passes               ? "passes"
            : isnan(outcome->error.value) ? "refused"
                                          : "fails");
    g_array_append_vals(self->tried, outcome, 1);
    return true;
}

// States over 32 bits are much slower, so they are tried only if need be.
static bool find_wide(word_search *self, srn_error *error) {
    const settings *all = &self->base.settings;
    const word_set usual = {
        {SRN_DEFAULT_STATE_BITS, SRN_MAX_COEFFICIENT_BITS, SRN_MAX_COEFFICIENT_BITS}};
    for (word_kind which = 0; which < WORD_COUNT; which++)
        self->wide.bits[which] =
            word_is_held(all, which) ? *width_of(all, which) : usual.bits[which];
    word_trial widest;
    if (!try_words(self, self->wide, &widest, error))
        return false;
    if (!widest.passes && !word_is_held(all, WORD_STATE))
        self->wide.bits[WORD_STATE] = SRN_MAX_STATE_BITS;
    experiment design;
    if (!words_design(self, self->wide, &design, error) ||
        !try_words(self, self->wide, &widest, error))
        return false;
    return widest.passes ||
           srn_fail(error, SRN_CHECK_FAILED,
                    "no words meet the target of %g: the widest give %.3g, with an interval up to "
                    "%.3g. Try more neurons, or another node",
                    word_target(all), widest.error.value, widest.error.high);
}

static bool narrow_alone(word_search *self, word_kind which, srn_error *error) {
    int failing = word_least_bits(which) - 1, *passing = &self->alone.bits[which];
    *passing = self->wide.bits[which];
    while (*passing - failing > 1 && !word_is_held(&self->base.settings, which)) {
        word_set words = self->wide;
        words.bits[which] = (failing + *passing) / 2;
        word_trial outcome;
        if (!try_words(self, words, &outcome, error))
            return false;
        *(outcome.passes ? passing : &failing) = words.bits[which];
    }
    return true;
}

// Each bit goes to the word where it gains the most. The wide words pass, so this ends.
static bool widen_to_pass(word_search *self, srn_error *error) {
    word_trial best, outcome;
    if (!try_words(self, self->alone, &best, error))
        return false;
    while (!best.passes) {
        const word_set from = best.words;
        bool is_first = true;
        for (word_kind which = 0; which < WORD_COUNT; which++) {
            word_set words = from;
            if (++words.bits[which] > self->wide.bits[which])
                continue;
            if (!try_words(self, words, &outcome, error))
                return false;
            if (is_first || outcome.error.high < best.error.high)
                best = outcome;
            is_first = false;
        }
    }
    self->found = best.words;
    return true;
}

static bool trim(word_search *self, srn_error *error) {
    for (int which = 0; which < WORD_COUNT; which++) {
        word_set words = self->found;
        word_trial outcome;
        if (word_is_held(&self->base.settings, which) ||
            --words.bits[which] < word_least_bits(which))
            continue;
        if (!try_words(self, words, &outcome, error))
            return false;
        if (outcome.passes) {
            self->found = words;
            which = -1;
        }
    }
    return true;
}

bool words_search(word_search *self, srn_error *error) {
    self->tried = g_array_new(false, false, sizeof(word_trial));
    self->tunes_ridge = isnan(self->base.settings.tuned.ridge);
    if ((needs_search(&self->base.settings) && !search_run(&self->base, error)) ||
        !find_wide(self, error))
        return false;
    for (word_kind which = 0; which < WORD_COUNT; which++)
        if (!narrow_alone(self, which, error))
            return false;
    return widen_to_pass(self, error) && trim(self, error);
}
