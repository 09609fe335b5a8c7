// One node's budget: a design, what it tolerates of each impairment alone, and of all together.
#ifndef SRN_SIM_BUDGET_H
#define SRN_SIM_BUDGET_H

#include "budget/tolerance.h"

typedef struct {
    bool is_found;
    experiment setup;  // one network, with every level set
    int chips, passed; // fresh ones
    estimate yield;
} joint_budget;

typedef struct {
    experiment design;
    estimate ideal;           // its MSE with only the impairments that the user has fixed
    uint32_t typical_network; // the seed with the median of that error
    int count;
    tolerance entry[IMPAIRMENT_COUNT]; // ranked: the most harmful kind of error first
    joint_budget joint;
} node_budget;

// NULL if it has none.
static inline const tolerance *budget_entry(const node_budget *self, impairment which) {
    for (const tolerance *entry = self->entry; entry < self->entry + self->count; entry++)
        if (entry->which == which)
            return entry;
    return NULL;
}

typedef struct {
    int count;
    impairment item[IMPAIRMENT_COUNT]; // a converter's bits come before its nonlinearities
} impairment_list;

// Those that the user names, or else the usual ones, less any that the user has fixed.
bool budget_list(const settings *all, impairment_list *list, srn_error *error);

// `design` is set, but for hyperparameters that are `auto`.
bool budget_measure(node_budget *self, const impairment_list *list, srn_error *error);

// Finds levels for all the entries together that bring the yield, and checks them on fresh chips.
bool budget_join(node_budget *self, srn_error *error);

#endif
