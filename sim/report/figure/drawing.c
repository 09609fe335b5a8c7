#include "report/figure/drawing.h"

#include <float.h>
#include <math.h>

#include "study/place.h"

// A cell that is not on an axis is not narrowed by it, unless the figure is drawn along it.
static bool is_chosen(json_t *figure, const cell_result *own) {
    const char *key;
    json_t *values;
    json_object_foreach(json_object_get(figure, "only"), key, values) {
        const char *value = json_text_at(own->place, key);
        if (value && !json_object_get(values, value))
            return false;
    }
    for (const char *const *role = (const char *[]){"x", "y", NULL}; *role; role++)
        if (json_text_at(figure, *role) && !json_text_at(own->place, json_text_at(figure, *role)))
            return false;
    return has_result(own);
}

static estimate statistic_of(const summary *result, figure_statistic which) {
    const double geomean = result->mse.geomean.value, spread = pow(10, result->log_spread);
    const estimate all[] = {result->mse.geomean,  result->mse.mean,
                            result->mse.median,   {geomean, geomean / spread, geomean * spread},
                            result->nmse.geomean, result->last_nrmse,
                            result->capacity};
    if (which >= SHOW_ACCURACY)
        return result->shares[which - SHOW_ACCURACY];
    if (which != SHOW_DIVERGED)
        return all[which];
    const estimate share = yield_of(result->diverged, result->trials);
    return (estimate){100 * share.value, 100 * share.low, 100 * share.high};
}

// Cells by their places.
typedef struct {
    GHashTable *by_text;
    GPtrArray *patterns; // a place of each case, for the axes that it is on
} cell_index;

static cell_index index_cells(const GArray *cells) {
    const cell_index all = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                            g_ptr_array_new()};
    for (guint c = 0; c < cells->len; c++) {
        const cell_result *own = &g_array_index(cells, cell_result, c);
        g_hash_table_insert(all.by_text, place_text(own->place), (void *)own);
        if (c == 0 ||
            g_strcmp0(json_text_at(own->place, "case"), json_text_at(own[-1].place, "case")) != 0)
            g_ptr_array_add(all.patterns, own->place);
    }
    return all;
}

static void cell_index_clear(cell_index *all) {
    g_hash_table_unref(all->by_text);
    g_ptr_array_unref(all->patterns);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cell_index, cell_index_clear)

// The cell at `wanted`, or NULL. It may be on fewer axes, as another case often is.
static const cell_result *cell_at_place(const cell_index *all, json_t *wanted) {
    for (guint p = 0; p < all->patterns->len; p++) {
        g_autoptr(json_t) place = json_copy(all->patterns->pdata[p]);
        bool is_on_its_axes = true;
        const char *key;
        json_t *unused;
        json_object_foreach(place, key, unused) {
            is_on_its_axes &= json_object_get(wanted, key) != NULL;
        }
        json_object_update_existing(place, wanted);
        g_autofree char *text = place_text(place);
        if (is_on_its_axes && g_hash_table_contains(all->by_text, text))
            return g_hash_table_lookup(all->by_text, text);
    }
    return NULL;
}

static json_t *rival_place(json_t *figure) {
    json_t *place = json_object(), *values;
    const char *key;
    json_object_foreach(json_object_get(figure, "against"), key, values) {
        json_object_set_new(place, key,
                            json_string(json_object_iter_key(json_object_iter(values))));
    }
    return place;
}

typedef struct {
    double *mse; // for each seed of the study; 0 where a trial is missing
    uint32_t first_seed;
} error_list;

static void keep_error(void *context, const stored_trial *trial) {
    error_list *list = context;
    list->mse[trial->result.seed - list->first_seed] = fmax(trial->result.mse, DBL_MIN);
}

// Seed by seed, over those that both cells have.
static bool ratio_to_rival(const drawing *self, const cell_index *rivals, mark *own,
                           srn_error *error) {
    const store *results = self->results;
    g_autoptr(json_t) place = json_copy(own->own->place);
    json_object_update_new(place, rival_place(self->figure));
    const cell_result *sides[] = {own->own, cell_at_place(rivals, place)};
    own->value.value = NAN;
    if (!sides[1] || !has_result(sides[1]))
        return true;
    g_autofree double *mse = g_new0(double, 2L * results->trials);
    for (long side = 0; side < 2; side++)
        if (!store_each_trial(results, sides[side]->cell, 0, UINT32_MAX, keep_error,
                              &(error_list){mse + side * results->trials, (uint32_t)results->seed},
                              error))
            return false;
    int pairs = 0;
    for (int t = 0; t < results->trials; t++)
        if (mse[t] > 0 && mse[results->trials + t] > 0)
            mse[pairs++] = mse[t] / mse[results->trials + t];
    own->value = geomean_of(mse, pairs);
    return true;
}

static void group_free(void *item) {
    mark_group *group = item;
    g_free(group->name);
    g_array_unref(group->marks);
    g_free(group);
}

static json_t *place_within(const mark *own, const char *const *ignored, const char *only) {
    json_t *place = json_object(), *value;
    const char *key;
    json_object_foreach(own->own->place, key, value) {
        if (only ? strcmp(key, only) == 0 : !g_strv_contains(ignored, key))
            json_object_set(place, key, value);
    }
    return place;
}

GPtrArray *marks_group(const GArray *marks, const char *const *ignored, const char *only) {
    GPtrArray *groups = g_ptr_array_new_with_free_func(group_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint m = 0; m < marks->len; m++) {
        g_autoptr(json_t) place = place_within(&g_array_index(marks, mark, m), ignored, only);
        g_autofree char *name = place_text(place);
        mark_group *group = g_hash_table_lookup(by_name, name);
        if (!group) {
            g_ptr_array_add(groups, group = g_new(mark_group, 1));
            *group = (mark_group){g_steal_pointer(&name), g_array_new(false, false, sizeof(mark))};
            g_hash_table_insert(by_name, group->name, group);
        }
        g_array_append_vals(group->marks, &g_array_index(marks, mark, m), 1);
    }
    return groups;
}

GPtrArray *marks_values(const drawing *self, const GArray *marks, const char *key) {
    g_autoptr(GHashTable) present = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint m = 0; m < marks->len; m++)
        g_hash_table_add(present, (void *)mark_at(&g_array_index(marks, mark, m), key));
    GPtrArray *values = g_ptr_array_new();
    const char *value;
    json_t *unused;
    json_object_foreach(json_object_get(json_object_get(self->results->description, "axes"), key),
                        value, unused) {
        if (g_hash_table_contains(present, value))
            g_ptr_array_add(values, (void *)value);
    }
    return values;
}

static void keep_best(drawing *self, const char *over) {
    const figure_statistic shown = figure_statistic_of(self->figure);
    const double sign =
        shown == SHOW_CAPACITY || shown == SHOW_ACCURACY || shown == SHOW_DETECTION ? -1 : 1;
    g_autoptr(GPtrArray) groups = marks_group(self->marks, (const char *[]){over, NULL}, NULL);
    g_array_set_size(self->marks, 0);
    for (guint g = 0; g < groups->len; g++) {
        const GArray *rivals = ((mark_group *)groups->pdata[g])->marks;
        const mark *best = &g_array_index(rivals, mark, 0);
        for (guint m = 1; m < rivals->len; m++)
            if (sign * g_array_index(rivals, mark, m).value.value < sign * best->value.value)
                best = &g_array_index(rivals, mark, m);
        g_array_append_vals(self->marks, best, 1);
    }
}

static void name_value(drawing *self) {
    static const char *const names[] = {"MSE, geometric mean",
                                        "MSE, mean",
                                        "MSE, median",
                                        "MSE, geometric mean",
                                        "NMSE, geometric mean",
                                        "NRMSE at the last step",
                                        "memory capacity",
                                        "trials that diverged, %",
                                        "accuracy",
                                        "detection rate",
                                        "false alarms on black images"};
    g_autoptr(json_t) rival = rival_place(self->figure);
    g_autofree char *where = place_text(rival);
    self->value_name = *where ? g_strconcat("MSE over that of ", where, NULL)
                              : g_strdup(names[figure_statistic_of(self->figure)]);
}

bool drawing_make(drawing *self, srn_error *error) {
    self->marks = g_array_new(false, false, sizeof(mark));
    self->svgs = g_ptr_array_new_with_free_func(g_free);
    self->remarks = g_string_new(NULL);
    name_value(self);
    g_auto(cell_index) rivals = index_cells(self->cells);
    for (guint c = 0; c < self->cells->len; c++) {
        mark own = {.own = &g_array_index(self->cells, cell_result, c)};
        if (!is_chosen(self->figure, own.own))
            continue;
        own.value = statistic_of(&own.own->result, figure_statistic_of(self->figure));
        if (json_object_get(self->figure, "against") && !ratio_to_rival(self, &rivals, &own, error))
            return false;
        if (isfinite(own.value.value))
            g_array_append_vals(self->marks, &own, 1);
    }
    if (json_text_at(self->figure, "best"))
        keep_best(self, json_text_at(self->figure, "best"));
    const figure_kind kind = figure_kind_of(self->figure);
    if (self->marks->len == 0 || (kind <= FIGURE_COST && !json_text_at(self->figure, "x")) ||
        (kind == FIGURE_MAP && !json_text_at(self->figure, "y"))) {
        g_string_append(self->remarks, " No cell has a result for this figure.");
        return true;
    }
    return kind == FIGURE_MAP        ? draw_map(self, error)
           : kind <= FIGURE_COST     ? draw_curves(self, error)
           : kind == FIGURE_EXAMPLES ? draw_examples(self, error)
                                     : draw_trials(self, error);
}

void drawing_clear(drawing *self) {
    g_array_unref(self->marks);
    g_ptr_array_unref(self->svgs);
    g_string_free(self->remarks, TRUE);
    g_free(self->value_name);
}

bool drawing_has_room(drawing *self) {
    static const char remark[] = " Further plots are left out: narrow the figure with only.";
    if (self->svgs->len >= MOST_PLOTS && !strstr(self->remarks->str, remark))
        g_string_append(self->remarks, remark);
    return self->svgs->len < MOST_PLOTS;
}

bool drawing_add(drawing *self, char *svg) {
    if (svg)
        g_ptr_array_add(self->svgs, svg);
    return svg != NULL;
}
