// A figure of heat maps over two axes, one for each place on the others.
#include <math.h>

#include "report/figure/drawing.h"
#include "report/gnuplot.h"
#include "study/place.h"

enum { MOST_TICS = 12, MOST_NUMBERED = 14 };

static double shade_of(const drawing *self, const mark *own) {
    return shows_logarithm(self->figure) ? log10(fmax(own->value.value, 1e-40)) : own->value.value;
}

static void append_axis(GString *script, char name, const GPtrArray *values) {
    const guint stride = 1 + (values->len - 1) / MOST_TICS;
    g_string_append_printf(script, "set %crange [-0.5:%u.5]\n", name, values->len - 1);
    gnuplot_start_tics(script, name);
    for (guint v = 0; v < values->len; v += stride)
        gnuplot_add_tic(script, name, values->pdata[v], v);
}

// Viridis, in one range for all panels.
static void append_colours(const drawing *self, GString *script, double *middle) {
    double low = INFINITY, high = -INFINITY;
    for (guint m = 0; m < self->marks->len; m++) {
        low = fmin(low, shade_of(self, &g_array_index(self->marks, mark, m)));
        high = fmax(high, shade_of(self, &g_array_index(self->marks, mark, m)));
    }
    high = fmax(high, low + 0.01);
    *middle = (low + high) / 2;
    g_string_append_printf(script,
                           "set cbrange [%g:%g]; set palette defined (0 '#440154', 1 '#3b528b', 2 "
                           "'#21918c', 3 '#5ec962', 4 '#fde725'); set cblabel ",
                           low, high);
    g_autofree char *label =
        g_strconcat(shows_logarithm(self->figure) ? "log10 of " : "", self->value_name, NULL);
    gnuplot_append_text(script, label);
    g_string_append_c(script, '\n');
}

static char *draw_panel(const drawing *self, const mark_group *panel, const char *const keys[2],
                        GPtrArray *const values[2], srn_error *error) {
    g_autoptr(GString) script = g_string_new(NULL), rows = g_string_new("$cells << END\n");
    double middle;
    gnuplot_append_labels(script, panel->name, axis_label(keys[0]), axis_label(keys[1]));
    append_axis(script, 'x', values[0]);
    append_axis(script, 'y', values[1]);
    append_colours(self, script, &middle);
    for (guint m = 0; m < panel->marks->len; m++) {
        const mark *own = &g_array_index(panel->marks, mark, m);
        guint at[2] = {0};
        for (int axis = 0; axis < 2; axis++)
            g_ptr_array_find_with_equal_func(values[axis], mark_at(own, keys[axis]), g_str_equal,
                                             &at[axis]);
        const double shade = shade_of(self, own);
        g_string_append_printf(rows, "%u %u %g\n", at[0], at[1], shade);
        if (MAX(values[0]->len, values[1]->len) > MOST_NUMBERED)
            continue;
        const bool is_share = figure_statistic_of(self->figure) >= SHOW_ACCURACY;
        const int diverged = own->own->result.diverged;
        g_string_append_printf(script, "set label \"%.*f", is_share ? 2 : 1, shade);
        g_string_append_printf(script, diverged ? " (%d)" : "%.0d", diverged);
        g_string_append_printf(script, "\" at %u,%u center front font ',%d' tc '%s'\n", at[0],
                               at[1], values[0]->len > 7 ? 9 : 12,
                               shade > middle ? "black" : "white");
    }
    g_string_append_printf(script,
                           "%sEND\nset tics scale 0; plot $cells using 1:2:(0.5):(0.5):3 with "
                           "boxxyerror fs solid noborder lc palette notitle\n",
                           rows->str);
    return gnuplot_svg(script->str, error);
}

bool draw_map(drawing *self, srn_error *error) {
    const char *best = json_text_at(self->figure, "best");
    const char *const keys[] = {json_text_at(self->figure, "x"), json_text_at(self->figure, "y"),
                                best, NULL};
    g_autoptr(GPtrArray) across = marks_values(self, self->marks, keys[0]);
    g_autoptr(GPtrArray) up = marks_values(self, self->marks, keys[1]);
    g_autoptr(GPtrArray) panels = marks_group(self->marks, keys, NULL);
    if (self->results->datapath == DATAPATH_RESERVOIR)
        g_string_append(self->remarks, " Trials that diverged are counted in brackets.");
    for (guint p = 0; p < panels->len && drawing_has_room(self); p++)
        if (!drawing_add(
                self, draw_panel(self, panels->pdata[p], keys, (GPtrArray *[]){across, up}, error)))
            return false;
    return true;
}
