// A plot of curves, as an SVG file.
#ifndef SRN_SIM_REPORT_PLOT_H
#define SRN_SIM_REPORT_PLOT_H

#include <glib.h>

#include "srn/error.h"

typedef enum { AS_LINE, AS_DASHES, AS_BARS, AS_POINTS } curve_style;

typedef struct {
    const char *title, *x_label, *y_label;
    bool log_x, log_y;
    const char *key; // its place, as gnuplot names it
    GString *data, *curves;
    int count, points;
} plot;

// Starts a curve. `title` may be NULL.
void plot_curve(plot *self, const char *title, curve_style style);

// A point that cannot be drawn is left out. The interval shows on AS_POINTS, unless it is NAN.
void plot_point(plot *self, double x, double y);
void plot_interval(plot *self, double x, double y, double low, double high);

// Also frees what the plot holds.
bool plot_write(plot *self, const char *folder, const char *name, srn_error *error);

#endif
