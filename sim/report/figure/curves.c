// A figure of curves with their intervals, against an axis or against the multiplications.
#include <math.h>

#include "experiment/multiplications.h"
#include "report/figure/drawing.h"
#include "report/gnuplot.h"
#include "report/plot.h"
#include "study/place.h"

enum { MOST_CURVES = 7, MOST_TICS = 12 };

typedef struct {
    drawing *owner;
    const char *key, *label;
    GPtrArray *values;
    bool is_numeric, is_logarithmic, is_ordered;
    long (*count)(const settings *all); // in place of the axis's value, unless NULL
    double lowest, highest;             // of what the plots show
} layout;

static double number_in(const char *key, const char *text) {
    const setting *row = strcmp(key, "case") == 0 ? NULL : setting_of_key(key, NULL);
    quantity value;
    return row && quantity_parse(text, row->dimension, &value) ? value.value : NAN;
}

// Words, and a 0 among numbers that span decades, are spaced evenly.
static void choose_scale(layout *self) {
    double least = INFINITY, most = -INFINITY;
    bool has_zero = false, has_word = false;
    for (guint v = 0; v < self->values->len; v++) {
        const double value = number_in(self->key, self->values->pdata[v]);
        has_word |= isnan(value);
        has_zero |= value <= 0;
        least = value > 0 ? fmin(least, value) : least;
        most = fmax(most, value);
    }
    self->is_ordered = isfinite(most);
    self->is_logarithmic = !has_word && !has_zero && most > 8 * least;
    self->is_numeric = !has_word && !(has_zero && most > 20 * least);
}

static double place_of(const layout *self, const char *value) {
    guint index = 0;
    if (self->is_numeric)
        return number_in(self->key, value);
    g_ptr_array_find_with_equal_func(self->values, value, g_str_equal, &index);
    return index;
}

static bool position_of(const layout *self, const mark *own, double *x, srn_error *error) {
    experiment setup;
    if (self->count && !store_read_cell(self->owner->results, own->own->cell, &setup, error))
        return false;
    *x = self->count ? (double)self->count(&setup.settings)
                     : place_of(self, mark_at(own, self->key));
    return true;
}

static void append_x_axis(const layout *self, GString *script) {
    if (self->count)
        return;
    double first = INFINITY, last = -INFINITY;
    const bool has_own_tics = !self->is_numeric || self->values->len <= MOST_TICS;
    const guint stride = 1 + (self->values->len - 1) / MOST_TICS;
    if (has_own_tics)
        gnuplot_start_tics(script, 'x');
    for (guint v = 0; v < self->values->len; v++) {
        const double x = place_of(self, self->values->pdata[v]);
        first = fmin(first, x);
        last = fmax(last, x);
        if (has_own_tics && v % stride == 0)
            gnuplot_add_tic(script, 'x', self->values->pdata[v], x);
    }
    const double margin = self->is_logarithmic ? pow(last / first, 0.04)
                          : last > first       ? (last - first) * (self->is_ordered ? 0.04 : 0.2)
                                               : fmax(fabs(first) / 2, first == 0);
    g_string_append_printf(script, "set xrange [%.9g:%.9g]\n",
                           self->is_logarithmic ? first / margin : first - margin,
                           self->is_logarithmic ? last * margin : last + margin);
}

// All panels share one range. An interval that reaches 0 runs to the foot of a logarithmic one.
static void choose_range(layout *self) {
    const GArray *marks = self->owner->marks;
    const bool is_logarithmic = shows_logarithm(self->owner->figure);
    double low = json_object_get(self->owner->figure, "against") ? 1 : INFINITY;
    double high = isfinite(low) ? 1 : 0;
    for (guint m = 0; m < marks->len; m++) {
        const estimate own = g_array_index(marks, mark, m).value;
        low = fmin(low, own.low > own.value / 100 ? own.low : own.value);
        high = fmax(high,
                    fmax(own.value, is_logarithmic ? fmin(own.high, own.value * 100) : own.high));
    }
    self->lowest = is_logarithmic ? fmax(low / 1.5, 1e-40) : 0;
    self->highest = is_logarithmic ? fmax(high * 1.5, 1e-39) : fmax(high * 1.05, 1e-9);
    if (figure_statistic_of(self->owner->figure) >= SHOW_ACCURACY)
        self->highest = fmax(self->highest, 0.05);
}

static void append_y_axis(const layout *self, GString *script) {
    g_string_append_printf(script, "set yrange [%.9g:%.9g]\n", self->lowest, self->highest);
    if (shows_logarithm(self->owner->figure) && self->highest < 400 * self->lowest)
        g_string_append_printf(script,
                               "unset mytics; do for [e=%.0f:%.0f] { set ytics add (1e0*10.**e, "
                               "2*10.**e, 3*10.**e, 5*10.**e) }\n",
                               floor(log10(self->lowest)), ceil(log10(self->highest)));
    if (json_object_get(self->owner->figure, "against"))
        g_string_append(script,
                        "set arrow from graph 0, first 1 to graph 1, first 1 nohead dt 2\n");
}

static int by_position(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool add_curve(const layout *self, plot *sheet, const mark_group *curve, srn_error *error) {
    const bool is_spread = figure_statistic_of(self->owner->figure) == SHOW_SPREAD;
    plot_curve(sheet, curve->name, !self->is_ordered ? AS_POINTS : is_spread ? AS_BAND : AS_JOINED);
    g_autofree struct {
        double x;
        estimate y;
    } *points = g_malloc_n(curve->marks->len, sizeof *points);
    for (guint m = 0; m < curve->marks->len; m++) {
        points[m].y = g_array_index(curve->marks, mark, m).value;
        if (!position_of(self, &g_array_index(curve->marks, mark, m), &points[m].x, error))
            return false;
    }
    qsort(points, curve->marks->len, sizeof *points, by_position);
    for (guint m = 0; m < curve->marks->len; m++) {
        const estimate y = points[m].y;
        plot_interval(sheet, points[m].x, y.value, y.low < self->lowest ? self->lowest : y.low,
                      y.high);
    }
    return true;
}

static bool draw_panel(const layout *self, const mark_group *panel, srn_error *error) {
    json_t *figure = self->owner->figure;
    const char *best = json_text_at(figure, "best"), *panels = json_text_at(figure, "panels");
    g_autoptr(GPtrArray) curves = marks_group(
        panel->marks, (const char *[]){self->key, best ? best : "", panels ? panels : "", NULL},
        NULL);
    g_autoptr(GString) axes = g_string_new(NULL);
    append_x_axis(self, axes);
    append_y_axis(self, axes);
    for (guint first = 0; first < curves->len && drawing_has_room(self->owner);
         first += MOST_CURVES) {
        plot sheet = {.title = panel->name,
                      .x_label = self->label,
                      .y_label = self->owner->value_name,
                      .log_x = self->count || self->is_logarithmic,
                      .log_y = shows_logarithm(figure),
                      .key = "below samplen 2 height 1.5",
                      .more = axes->str};
        bool is_added = true;
        for (guint c = first; is_added && c < MIN(first + MOST_CURVES, curves->len); c++)
            is_added = add_curve(self, &sheet, curves->pdata[c], error);
        if (!drawing_add(self->owner, plot_svg(&sheet, is_added ? error : NULL)) || !is_added)
            return false;
    }
    return true;
}

static bool draw_panels(const layout *self, srn_error *error) {
    const char *by = json_text_at(self->owner->figure, "panels");
    g_autoptr(GPtrArray) panels = marks_group(self->owner->marks, NULL, by ? by : "");
    for (guint p = 0; p < panels->len; p++)
        if (!draw_panel(self, panels->pdata[p], error))
            return false;
    return true;
}

bool draw_curves(drawing *self, srn_error *error) {
    const char *key = json_text_at(self->figure, "x");
    g_autoptr(GPtrArray) values = marks_values(self, self->marks, key);
    layout own = {.owner = self, .key = key, .label = axis_label(key), .values = values};
    choose_scale(&own);
    choose_range(&own);
    g_string_append(self->remarks, figure_statistic_of(self->figure) == SHOW_SPREAD
                                       ? " Bands are one standard deviation of the logarithm."
                                       : " Bars are 95% intervals.");
    if (figure_kind_of(self->figure) == FIGURE_CURVES)
        return draw_panels(&own, error);
    layout of_paper = own;
    of_paper.count = paper_multiplications;
    of_paper.label = "multiplications a step, as the paper counts them";
    own.count = datapath_multiplications;
    own.label = "multiplications a step in this datapath";
    return draw_panels(&of_paper, error) && draw_panels(&own, error);
}
