#include "report/plot.h"

#include <math.h>

#include "report/files.h"
#include "report/gnuplot.h"

void plot_curve(plot *self, const char *title, curve_style style) {
    // Okabe and Ito's colours.
    static const char *const colours[] = {"#0072B2", "#D55E00", "#009E73", "#CC79A7",
                                          "#E69F00", "#56B4E9", "#000000"};
    static const char *const styles[] = {"1:2 with lines lw 1.5",
                                         "1:2 with lines dt 2 lw 2",
                                         "1:2 with boxes fs solid 0.5 noborder",
                                         "1:2:3:4 with yerrorbars ps 0.6 lw 1.5",
                                         "1:2:3:4 with yerrorlines ps 0.6 lw 2",
                                         "1:2 with linespoints ps 0.6 lw 2",
                                         "1:2 with points ps 0.4"};
    // Where curves are told apart by their points, no reader then depends on hue.
    static const int markers[] = {7, 5, 9, 11, 13};
    const char *colour = colours[(size_t)self->count % G_N_ELEMENTS(colours)];
    if (self->count == 0) {
        self->data = g_string_new(NULL);
        self->curves = g_string_new(NULL);
    }
    g_string_append_printf(self->data, "%s$curve%d << END\n", self->count ? "END\n" : "",
                           self->count);
    g_string_append(self->curves, self->count ? ", " : "plot ");
    if (style == AS_BAND)
        g_string_append_printf(self->curves,
                               "$curve%d using 1:3:4 with filledcurves fs transparent solid 0.15 "
                               "noborder lc '%s' notitle, ",
                               self->count, colour);
    g_string_append_printf(self->curves, "$curve%d using %s lc '%s'", self->count, styles[style],
                           colour);
    if (style >= AS_POINTS)
        g_string_append_printf(
            self->curves, " pt %d",
            markers[style == AS_POINTS ? 0 : (size_t)self->count % G_N_ELEMENTS(markers)]);
    g_string_append(self->curves, " title ");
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

char *plot_svg(plot *self, srn_error *error) {
    g_autoptr(GString) script = g_steal_pointer(&self->data);
    g_autoptr(GString) curves = g_steal_pointer(&self->curves);
    g_string_append(script, "END\n");
    gnuplot_append_labels(script, self->title, self->x_label, self->y_label);
    g_string_append_printf(script,
                           "set border 3; set tics nomirror; set grid lt 1 lc '#dddddd'\n"
                           "set format '%%g'; set key %s reverse Left\n%s%s%s\n%s\n",
                           self->key ? self->key : "top right",
                           self->log_x ? "set logscale x\n" : "",
                           self->log_y ? "set logscale y\n" : "", self->more ? self->more : "",
                           self->points ? curves->str : "plot [1:10] [1:10] NaN notitle");
    return gnuplot_svg(script->str, error);
}

bool plot_write(plot *self, const char *folder, const char *name, srn_error *error) {
    g_autofree char *svg = plot_svg(self, error);
    return svg && file_write(folder, name, svg, error);
}
