#include <math.h>

#include "analogue/impairments.h"
#include "report/comparison.h"
#include "report/gnuplot.h"
#include "report/text.h"

// The noise axis is logarithmic, with level 0 a decade below the next.
static double place_of(const level_list *levels, int level) {
    if (levels->level[level] > 0)
        return log10(levels->level[level]);
    return levels->count > 1 ? log10(levels->level[1]) - 1 : 0;
}

static void append_axes(GString *script, const comparison *study) {
    const settings *all = study->settings;
    const level_list *levels = &all->levels;
    g_autofree char *work = describe_task(all);
    g_string_append(script, "set title ");
    gnuplot_append_text(script, work);
    const bool is_noise = IMPAIRMENTS[all->source].owner == OF_THE_RUN;
    g_autofree char *source = g_strdelimit(g_strdup(IMPAIRMENT_NAMES[all->source]), "_", ' ');
    g_string_append_printf(script, "; set xlabel '%s%s %s'; set xtics nomirror (", source,
                           is_noise ? " noise," : ", with the readout",
                           is_noise ? describe_noise_phase(all) : describe_readout(all));
    for (int level = 0; level < levels->count; level++)
        g_string_append_printf(script, "%s'%g' %g", level ? ", " : "", levels->level[level],
                               place_of(levels, level));
    double low = INFINITY, high = -INFINITY;
    for (int cell = 0; cell < study->cells; cell++) {
        const estimate geomean = study->summary[cell].mse.geomean;
        low = fmin(low, fmin(geomean.value, geomean.low));
        high = fmax(high, fmax(geomean.value, geomean.high));
    }
    g_string_append_printf(
        script,
        "); set xrange [%g:%g]; set logscale y; set yrange [1e%.0f:1e%.0f]; set format y '1e%%T'; "
        "set ytics nomirror; set ylabel 'MSE: geometric mean of %d trials, 95%% interval'; "
        "set border 3; set grid ytics lt 1 lc '#dddddd'; set key top left reverse Left; ",
        place_of(levels, 0) - 0.3, place_of(levels, levels->count - 1) + 0.3,
        floor(log10(fmax(low, 1e-40))), floor(log10(fmin(high, 1))) + 1, all->trials);
}

char *comparison_svg(const comparison *study, srn_error *error) {
    // Okabe and Ito's colours, with a marker each, so that no reader depends on hue.
    static const char *const styles[] = {"lc '#0072B2' pt 7", "lc '#D55E00' pt 5",
                                         "lc '#009E73' pt 9"};
    static const char *const titles[] = {"SR", "sigmoid", "leaky sigmoid"};
    const level_list *levels = &study->settings->levels;
    g_autoptr(GString) script = g_string_new(NULL);
    append_axes(script, study);
    for (int node = 0; node < NODE_COUNT; node++) {
        g_string_append_printf(script, "set print $%s; ", NODE_NAMES[node]);
        for (int level = 0; level < levels->count; level++) {
            const estimate mse = study->summary[level * NODE_COUNT + node].mse.geomean;
            g_string_append_printf(script, "print '%g %g %g %g'; ", place_of(levels, level),
                                   mse.value, fmin(mse.value, mse.low), fmax(mse.value, mse.high));
        }
    }
    g_string_append(script, "unset print; plot ");
    for (int node = 0; node < NODE_COUNT; node++)
        g_string_append_printf(script, "%s$%s with yerrorlines %s lw 2 ps 0.6 title '%s'",
                               node ? ", " : "", NODE_NAMES[node], styles[node], titles[node]);
    return gnuplot_svg(script->str, error);
}
