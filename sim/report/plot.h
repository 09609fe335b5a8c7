// A plot of curves, as an SVG file.
#ifndef SRN_SIM_REPORT_PLOT_H
#define SRN_SIM_REPORT_PLOT_H

#include <glib.h>

#include "srn/error.h"

typedef enum { AS_LINE, AS_DASHES, AS_BARS, AS_POINTS, AS_JOINED, AS_BAND, AS_DOTS } curve_style;

typedef struct {
    const char *title, *x_label, *y_label;
    bool log_x, log_y;
    const char *key;  // its place, as gnuplot names it
    const char *more; // further commands of gnuplot, or NULL
    GString *data, *curves;
    int count, points;
} plot;

// Starts a curve. `title` may be NULL.
void plot_curve(plot *self, const char *title, curve_style style);

// A point that cannot be drawn is left out. The interval shows on AS_POINTS, AS_JOINED and AS_BAND,
// unless it is NAN.
void plot_point(plot *self, double x, double y);
void plot_interval(plot *self, double x, double y, double low, double high);

// Both also free what the plot holds. Free the SVG with g_free.
char *plot_svg(plot *self, srn_error *error);
bool plot_write(plot *self, const char *folder, const char *name, srn_error *error);

#endif
