#include "study/figure.h"

#include "data/cell.h"
#include "settings/arguments.h"
#include "study/axis.h"

static const char *const KINDS[] = {"curves",   "map",      "cost", "prediction",
                                    "transfer", "examples", NULL};
static const char *const STATISTICS[] = {"geomean",  "mean",       "median",      "spread",
                                         "nmse",     "last_nrmse", "capacity",    "diverged",
                                         "accuracy", "detection",  "false_alarm", NULL};
static const char *const KEYS[] = {"kind", "show",    "x",     "y",    "panels", "best",
                                   "only", "against", "steps", "note", NULL};

static int index_of(const char *const *names, const char *name) {
    int index = 0;
    while (names[index] && g_strcmp0(names[index], name) != 0)
        index++;
    return names[index] ? index : 0;
}

figure_kind figure_kind_of(const json_t *figure) {
    return (figure_kind)index_of(KINDS, json_text_at(figure, "kind"));
}

figure_statistic figure_statistic_of(const json_t *figure) {
    return (figure_statistic)index_of(STATISTICS, json_text_at(figure, "show"));
}

void description_append(json_t *object, const char *key, const char *text) {
    const char *earlier = json_text_at(object, key);
    g_autofree char *whole = earlier ? g_strconcat(earlier, " ", text, NULL) : g_strdup(text);
    json_object_set_new(object, key, json_of_text(whole));
}

json_t *figure_new(const char *title, int line) {
    return json_pack("{so si}", "title", json_of_text(title), "line", line);
}

static bool check_name(const char *what, const char *name, const char *const *names,
                       srn_error *error) {
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    return g_strv_contains(names, name) ||
           srn_fail(error, SRN_BAD_INPUT, "a figure has no %s '%.100s'; it has %s", what, name,
                    list);
}

bool figure_take(json_t *figure, const ini_line *line, srn_error *error) {
    g_autofree char *key = g_ascii_strdown(line->name, -1), *value = ini_value(NULL, line->value);
    const bool is_kind = strcmp(key, "kind") == 0, is_note = strcmp(key, "note") == 0;
    if (!check_name("key", key, KEYS, error))
        return false;
    if (!is_note && json_object_get(figure, key))
        return srn_fail(error, SRN_BAD_INPUT, "%s comes twice in this figure", key);
    if ((is_kind || strcmp(key, "show") == 0) &&
        !check_name(is_kind ? "kind" : "statistic", value, is_kind ? KINDS : STATISTICS, error))
        return false;
    description_append(figure, key, value);
    return true;
}

static const char *find_axis(json_t *axes, const char *name, const setting **row,
                             srn_error *error) {
    *row = NULL;
    const char *key = strcmp(name, "case") == 0 ? "case" : axis_key(name, row, error);
    if (key && !json_object_get(axes, key)) {
        srn_fail(error, SRN_BAD_INPUT, "%s is no axis of the grid", key);
        return NULL;
    }
    return key;
}

static bool add_choice(json_t *axes, char *pair, json_t *choices, srn_error *error) {
    char *equals = strchr(pair, '=');
    if (!equals)
        return srn_fail(error, SRN_BAD_INPUT, "'%.100s' must be AXIS=VALUE", pair);
    *equals = '\0';
    const setting *row;
    const char *key = find_axis(axes, g_strstrip(pair), &row, error), *value;
    const char *wanted = g_strstrip(equals + 1);
    if (!key)
        return false;
    if (!json_object_get(choices, key))
        json_object_set_new(choices, key, json_object());
    json_t *unused;
    bool is_found = false;
    json_object_foreach(json_object_get(axes, key), value, unused) {
        if (row ? !axis_values_equal(row, value, wanted) : strcmp(value, wanted) != 0)
            continue;
        json_object_set_new(json_object_get(choices, key), value, json_true());
        is_found = true;
    }
    return is_found || srn_fail(error, SRN_BAD_INPUT, "%s has no value '%.100s'", key, wanted);
}

static bool settle_choices(json_t *figure, const char *name, json_t *axes, srn_error *error) {
    if (!json_object_get(figure, name))
        return true;
    g_autoptr(GPtrArray) pairs = cells_of(json_text_at(figure, name), ',');
    json_object_set_new(figure, name, json_object());
    for (guint p = 0; p < pairs->len; p++)
        if (!add_choice(axes, pairs->pdata[p], json_object_get(figure, name), error))
            return false;
    return true;
}

static bool settle_steps(json_t *figure, srn_error *error) {
    const char *given = json_text_at(figure, "steps");
    g_autoptr(GPtrArray) items = cells_of(given ? given : "1, 10, 1000", ',');
    json_object_set_new(figure, "steps", json_array());
    for (int i = 0; i < (int)items->len; i++) {
        guint64 step;
        if (!g_ascii_string_to_unsigned(cell_at(items, i), 10, 1, MAX_STEPS, &step, NULL))
            return srn_fail(error, SRN_BAD_INPUT, "the step '%.100s' is no whole number from 1",
                            cell_at(items, i));
        json_array_append_new(json_object_get(figure, "steps"), json_integer((json_int_t)step));
    }
    return true;
}

// Of the axes that the figure has not yet used, the one of numbers with the most values.
static const char *free_axis(json_t *axes, const json_t *figure) {
    const char *key, *best = NULL;
    json_t *values;
    size_t most = 0;
    json_object_foreach(axes, key, values) {
        const setting *row = strcmp(key, "case") == 0 ? NULL : setting_of_key(key, NULL);
        const bool is_number = row && row->type != TYPE_CHOICE && !setting_is_text(row);
        const size_t worth = json_object_size(values) * (is_number ? MAX_CELLS_OF_STUDY : 1);
        bool is_used = json_object_size(values) < 2 && best;
        for (const char *const *role = (const char *[]){"x", "y", "panels", "best", NULL}; *role;
             role++)
            is_used |= g_strcmp0(json_text_at(figure, *role), key) == 0;
        if (!is_used && worth > most) {
            best = key;
            most = worth;
        }
    }
    return best;
}

static bool need_axis(json_t *figure, const char *role, json_t *axes, srn_error *error) {
    if (json_object_get(figure, role))
        return true;
    const char *key = free_axis(axes, figure);
    return key ? json_object_set_new(figure, role, json_string(key)) == 0
               : srn_fail(error, SRN_BAD_INPUT, "the grid has no axis left for its %s", role);
}

static bool settle_datapath(json_t *figure, datapath_choice datapath, srn_error *error) {
    const bool is_lstm = datapath == DATAPATH_LSTM;
    const figure_kind kind = figure_kind_of(figure);
    if (is_lstm && json_object_get(figure, "against"))
        return srn_fail(error, SRN_BAD_INPUT,
                        "against shows a ratio of MSEs, which the LSTM lacks");
    if (is_lstm && !json_object_get(figure, "show"))
        json_object_set_new(figure, "show", json_string(STATISTICS[SHOW_ACCURACY]));
    const bool has_kind = kind <= FIGURE_MAP || (kind == FIGURE_EXAMPLES) == is_lstm;
    return (has_kind && (figure_statistic_of(figure) >= SHOW_ACCURACY) == is_lstm) ||
           srn_fail(error, SRN_BAD_INPUT, "%s is only for a study of the %s",
                    json_text_at(figure, has_kind ? "show" : "kind"),
                    is_lstm ? "reservoir" : "LSTM");
}

static bool settle(json_t *figure, json_t *axes, datapath_choice datapath, srn_error *error) {
    if (!settle_datapath(figure, datapath, error))
        return false;
    for (const char *const *role = (const char *[]){"x", "y", "panels", "best", NULL}; *role;
         role++) {
        const setting *row;
        const char *name = json_text_at(figure, *role);
        const char *key = name ? find_axis(axes, name, &row, error) : NULL;
        if (name && !key)
            return false;
        if (key)
            json_object_set_new(figure, *role, json_string(key));
    }
    const figure_kind kind = figure_kind_of(figure);
    if (json_object_get(figure, "against") && json_object_get(figure, "show"))
        return srn_fail(error, SRN_BAD_INPUT, "against shows a ratio of MSEs, so it takes no show");
    if (json_object_get(figure, "y") && kind != FIGURE_MAP)
        return srn_fail(error, SRN_BAD_INPUT, "only a map has a y; a statistic is chosen by show");
    return settle_choices(figure, "only", axes, error) &&
           settle_choices(figure, "against", axes, error) &&
           (kind != FIGURE_TRANSFER || settle_steps(figure, error)) &&
           (kind > FIGURE_COST || need_axis(figure, "x", axes, error)) &&
           (kind != FIGURE_MAP || need_axis(figure, "y", axes, error));
}

static void add_usual_figures(json_t *figures, json_t *axes, datapath_choice datapath) {
    static const struct {
        const char *title;
        figure_kind kind;
        figure_statistic statistic;
    } usual[] = {{"Error", FIGURE_CURVES, SHOW_GEOMEAN},
                 {"Map of the error", FIGURE_MAP, SHOW_GEOMEAN},
                 {"Trials that diverged", FIGURE_CURVES, SHOW_DIVERGED},
                 {"Prediction and truth", FIGURE_PREDICTION, SHOW_GEOMEAN},
                 {"Accuracy", FIGURE_CURVES, SHOW_ACCURACY},
                 {"Detection", FIGURE_CURVES, SHOW_DETECTION},
                 {"False alarms", FIGURE_CURVES, SHOW_FALSE_ALARM},
                 {"Examples", FIGURE_EXAMPLES, SHOW_ACCURACY}};
    for (size_t f = 0; f < G_N_ELEMENTS(usual); f++) {
        g_autoptr(json_t) figure =
            json_pack("{ss ss ss}", "title", usual[f].title, "kind", KINDS[usual[f].kind], "show",
                      STATISTICS[usual[f].statistic]);
        if (settle(figure, axes, datapath, NULL))
            json_array_append(figures, figure);
    }
}

bool figures_settle(json_t *description, datapath_choice datapath, bool is_narrowed,
                    const char *path, srn_error *error) {
    json_t *figures = json_object_get(description, "figures"), *figure;
    json_t *axes = json_object_get(description, "axes");
    size_t f;
    json_array_foreach(figures, f, figure) {
        srn_error cause;
        if (settle(figure, axes, datapath, &cause))
            continue;
        if (is_narrowed)
            json_array_remove(figures, f--);
        else
            return srn_fail(error, SRN_BAD_INPUT, "%s, the figure on line %d: %s", path,
                            (int)json_integer_value(json_object_get(figure, "line")),
                            cause.message);
    }
    if (json_array_size(figures) == 0)
        add_usual_figures(figures, axes, datapath);
    return true;
}
