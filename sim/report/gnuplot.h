// Plots, by the gnuplot program.
#ifndef SRN_SIM_REPORT_GNUPLOT_H
#define SRN_SIM_REPORT_GNUPLOT_H

#include <glib.h>

#include "srn/error.h"

bool gnuplot_check(srn_error *error);

// Appends `text` as a string that gnuplot can only show, whatever it holds.
void gnuplot_append_text(GString *script, const char *text);

void gnuplot_append_labels(GString *script, const char *title, const char *x, const char *y);

// Tics of the caller's own, on the axis 'x' or 'y'.
void gnuplot_start_tics(GString *script, char axis);
void gnuplot_add_tic(GString *script, char axis, const char *label, double place);

// The SVG that a script draws. Free it with g_free.
char *gnuplot_svg(const char *script, srn_error *error);

#endif
