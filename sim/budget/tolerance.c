// Bisection, on the same seeds at every level. A `place` runs from 0 at the mildest level to 1 at
// the harshest, evenly in the log of the level, or in bits.
#include "budget/tolerance.h"

#include <math.h>

#include "analogue/impairments.h"
#include "experiment/batch.h"

// Between points this close, the log of the error is taken as a straight line.
static const double CLOSE_DECADES = 0.25;
enum { MOST_POINTS = 64 };
enum { CURVE_HIGH, CURVE_MEAN, CURVE_LOW, CURVES };

typedef struct {
    double place, excess[CURVES]; // the log of the error over the target
} point;

typedef struct {
    experiment setup;
    impairment which;
    double mild, harsh;
    uint32_t first_seed;
    int count;
    point points[MOST_POINTS]; // in order of place
} search;

bool error_of(const experiment *setup, uint32_t first_seed, estimate *mse, trial_result *results,
              srn_error *error) {
    const int trials = setup->settings.trials;
    g_autofree trial_result *own = results ? NULL : g_new(trial_result, trials);
    if (!batch_try(setup, 1, first_seed, trials, NULL, results ? results : own, error))
        return false;
    *mse = summary_of(results ? results : own, trials).mse.geomean;
    return true;
}

static bool is_bits(const search *self) {
    return IMPAIRMENTS[self->which].dimension == AS_BITS;
}

static double level_at(const search *self, double place) {
    if (is_bits(self))
        return self->mild + place * (self->harsh - self->mild);
    return place == 1 ? self->harsh
                      : self->mild * srn_exp(place * srn_log(self->harsh / self->mild));
}

static bool add_point(search *self, int index, double place, srn_error *error) {
    settings *all = &self->setup.settings;
    impairment_set_level(all, self->which, level_at(self, place));
    estimate mse;
    if (!error_of(&self->setup, self->first_seed, &mse, NULL, error))
        return false;
    memmove(&self->points[index + 1], &self->points[index],
            (size_t)(self->count++ - index) * sizeof(point));
    self->points[index] = (point){
        place,
        {log(mse.high / all->max_mse), log(mse.value / all->max_mse), log(mse.low / all->max_mse)}};
    return true;
}

// The first point past the target, or `count`.
static int first_excess(const search *self, int curve) {
    int index = 0;
    while (index < self->count && !(self->points[index].excess[curve] > 0))
        index++;
    return index;
}

// Both ends are there already. Leaves a place below 0 or above 1 if the curve does not cross.
static bool find_crossing(search *self, int curve, double *place, srn_error *error) {
    const double decades = is_bits(self) ? (self->mild - self->harsh) * log10(2)
                                         : fabs(log10(self->harsh / self->mild));
    const double close = fmin(CLOSE_DECADES / decades, 1.0 / 16);
    for (;;) {
        const int index = first_excess(self, curve);
        if (index == 0 || index == self->count) {
            *place = index == 0 ? -1 : 2;
            return true;
        }
        const point before = self->points[index - 1], after = self->points[index];
        if (after.place - before.place <= close * 1.001 || self->count == MOST_POINTS) {
            *place = before.place + (after.place - before.place) * before.excess[curve] /
                                        (before.excess[curve] - after.excess[curve]);
            return true;
        }
        if (!add_point(self, index, (before.place + after.place) / 2, error))
            return false;
    }
}

bool tolerance_find(const experiment *setup, impairment which, uint32_t first_seed,
                    tolerance *result, srn_error *error) {
    g_autofree search *self = g_new(search, 1);
    *self = (search){*setup, which, IMPAIRMENTS[which].budget.mild, IMPAIRMENTS[which].budget.harsh,
                     .first_seed = first_seed};
    // An INL is followed up to a sixteenth of the converter's span.
    if (converter_of(which) != which)
        self->harsh =
            fmin(self->harsh, exp2(impairment_level(&setup->settings, converter_of(which)) - 4));
    double place[CURVES] = {0};
    if (!add_point(self, 0, 0, error) || !add_point(self, 1, 1, error))
        return false;
    // A later curve's points can move an earlier one's first crossing, so go on until none is
    // added.
    for (int known = 0; known < self->count;) {
        known = self->count;
        for (int curve = 0; curve < CURVES; curve++)
            if (!find_crossing(self, curve, &place[curve], error))
                return false;
    }
    result->which = which;
    result->kind = place[CURVE_MEAN] < 0   ? LIMIT_UNMET
                   : place[CURVE_MEAN] > 1 ? LIMIT_NONE
                                           : LIMIT_FOUND;
    double *levels[] = {&result->safe, &result->level, &result->doubtful};
    for (int curve = 0; curve < CURVES; curve++)
        *levels[curve] = place[curve] < 0 ? NAN : level_at(self, fmin(place[curve], 1));
    return true;
}
