#include "report/plot.h"

#include <math.h>

#include "report/files.h"
#include "report/gnuplot.h"

void plot_curve(plot *self, const char *title, curve_style style) {
    // Okabe and Ito's colours.
    static const char *const colours[] = {"#0072B2", "#D55E00", "#009E73", "#CC79A7",
                                          "#E69F00", "#56B4E9", "#000000"};
    static const char *const styles[] = {"1:2 with lines lw 1.5", "1:2 with lines dt 2 lw 2",
                                         "1:2 with boxes fs solid 0.5 noborder",
                                         "1:2:3:4 with yerrorbars pt 7 ps 0.6 lw 1.5"};
    if (self->count == 0) {
        self->data = g_string_new(NULL);
        self->curves = g_string_new(NULL);
    }
    g_string_append_printf(self->data, "%s$curve%d << END\n", self->count ? "END\n" : "",
                           self->count);
    g_string_append_printf(self->curves, "%s$curve%d using %s lc '%s' title ",
                           self->count ? ", " : "plot ", self->count, styles[style],
                           colours[(size_t)self->count % G_N_ELEMENTS(colours)]);
    gnuplot_append_text(self->curves, title ? title : "");
    self->count++;
}

void plot_interval(plot *self, double x, double y, double low, double high) {
    if (!isfinite(x) || !isfinite(y) || (self->log_x && x <= 0) || (self->log_y && y <= 0))
        return;
    g_string_append_printf(self->data, "%.9g %.7g %.7g %.7g\n", x, y, isfinite(low) ? low : y,
                           isfinite(high) ? high : y);
    self->points++;
}

void plot_point(plot *self, double x, double y) {
    plot_interval(self, x, y, y, y);
}

static void append_label(GString *script, const char *name, const char *text) {
    g_string_append_printf(script, "set %s ", name);
    gnuplot_append_text(script, text);
    g_string_append_c(script, '\n');
}

bool plot_write(plot *self, const char *folder, const char *name, srn_error *error) {
    g_autoptr(GString) script = g_steal_pointer(&self->data);
    g_autoptr(GString) curves = g_steal_pointer(&self->curves);
    g_string_append(script, "END\n");
    append_label(script, "title", self->title);
    append_label(script, "xlabel", self->x_label);
    append_label(script, "ylabel", self->y_label);
    g_string_append_printf(script,
                           "set border 3; set tics nomirror; set grid lt 1 lc '#dddddd'\n"
                           "set format '%%g'; set key %s reverse Left\n%s%s%s\n",
                           self->key ? self->key : "top right",
                           self->log_x ? "set logscale x\n" : "",
                           self->log_y ? "set logscale y\n" : "",
                           self->points ? curves->str : "plot [1:10] [1:10] NaN notitle");
    g_autofree char *svg = gnuplot_svg(script->str, error);
    return svg && file_write(folder, name, svg, error);
}
