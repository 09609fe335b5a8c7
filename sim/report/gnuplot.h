// Plots, by the gnuplot program.
#ifndef SRN_SIM_REPORT_GNUPLOT_H
#define SRN_SIM_REPORT_GNUPLOT_H

#include <glib.h>

#include "srn/error.h"

bool gnuplot_check(srn_error *error);

// Appends `text` as a string that gnuplot can only show, whatever it holds.
void gnuplot_append_text(GString *script, const char *text);

// The SVG that a script draws. Free it with g_free.
char *gnuplot_svg(const char *script, srn_error *error);

#endif
