// The search for the narrowest words that meet an error target.
#ifndef SRN_SIM_WORDLENGTH_WORDS_H
#define SRN_SIM_WORDLENGTH_WORDS_H

#include <math.h>

#include "experiment/statistics.h"

typedef enum { WORD_STATE, WORD_WEIGHT, WORD_READOUT, WORD_COUNT } word_kind;
extern const char *const WORD_NAMES[];

typedef struct {
    int bits[WORD_COUNT];
} word_set;

// One set of words, tried on tuning seeds.
typedef struct {
    word_set words;
    hyperparameters tuned;
    estimate error; // the geometric mean of what the target limits; NAN if the words were refused
    bool passes;    // with the top of its interval
} word_trial;

typedef struct {
    experiment base;  // borrowed; its hyperparameters are `auto` where the table of defaults serves
    bool tunes_ridge; // for each set of words
    GArray *tried;    // of word_trial
    word_set wide;    // what the other words are while one is narrowed alone
    word_set alone;   // the least of each word
    word_set found;   // the least together: no one of them passes with a bit less
} word_search;

// Fails, as a check, if even the widest words miss the target. `self` starts with its `base`, and
// zeros. Words that the settings give are held.
bool words_search(word_search *self, srn_error *error);

// The trial of those words, or NULL.
const word_trial *words_tried(const word_search *self, word_set words);

// The experiment with those words, as it was tried.
bool words_design(const word_search *self, word_set words, experiment *design, srn_error *error);

// Whether the user gave the word's width.
bool word_is_held(const settings *all, word_kind which);
int word_least_bits(word_kind which);

static inline double word_target(const settings *all) {
    return isnan(all->max_nmse) ? all->max_mse : all->max_nmse;
}

static inline estimate word_error(const settings *all, const summary *result) {
    return isnan(all->max_nmse) ? result->mse.geomean : result->nmse.geomean;
}

#endif
