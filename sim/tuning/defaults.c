#include "tuning/defaults.h"

#include "analogue/impairments.h"

#include <math.h>

#include "experiment/draw.h"
#include "tuning/search.h"

// The build wraps each line of defaults.csv in ROW(), in capitals and with NAN in its empty cells.
#define ROW(node, neurons, width, noise, train_snr, radius, input, bias, ridge, alpha, leak,       \
            substeps, task, mode)                                                                  \
    {NODE_##node, neurons,    width,                                                               \
     noise,       train_snr,  {radius, input, bias, ridge, alpha, leak, substeps},                 \
     TASK_##task, MODE_##mode},
const defaults_row DEFAULTS[] = {
#include "defaults.inc"
};
const size_t DEFAULTS_COUNT = G_N_ELEMENTS(DEFAULTS);

// Rounding is noise too, so width and analogue noise share one axis. Past 32 bits, or 60 dB, tuning
// finds nothing new.
static double noise_decades(int width, double noise) {
    return log10(hypot(noise, ldexp(1, -MIN(width, 32))) + 1e-7);
}

static double snr_decades(double train_snr) {
    return fmin(train_snr, 60) / 20;
}

const defaults_row *defaults_nearest(const settings *all) {
    const int width = all->engine == ENGINE_FLOAT ? SRN_MAX_STATE_BITS : all->format.state_bits;
    const double noise = equivalent_noise(all);
    const defaults_row *nearest = NULL;
    double least = INFINITY;
    for (const defaults_row *row = DEFAULTS; row < DEFAULTS + DEFAULTS_COUNT; row++) {
        // A row does not suit a W of the other connectivity.
        const bool is_across = has_paper_connectivity(row->task, row->neurons) !=
                               has_paper_connectivity(all->task, all->neurons);
        const double distance =
            10 * is_across + fabs(log2((double)row->neurons / all->neurons)) +
            fabs(noise_decades(row->width, row->noise) - noise_decades(width, noise)) +
            2 * fabs(snr_decades(row->train_snr) - snr_decades(all->train_snr));
        if (row->node == all->node && row->task == all->task && row->mode == mode_of(all) &&
            distance < least) {
            least = distance;
            nearest = row;
        }
    }
    return nearest;
}

char *defaults_text(const defaults_row *rows, size_t count) {
    GString *text = g_string_new("node,neurons,width,noise,train_snr,radius,input,bias,ridge,alpha,"
                                 "leak,substeps,task,mode\n");
    for (const defaults_row *row = rows; row < rows + count; row++) {
        const hyperparameters *tuned = &row->tuned;
        const double cells[] = {row->noise,  row->train_snr, tuned->radius, tuned->input,
                                tuned->bias, tuned->ridge,   tuned->alpha,  tuned->leak};
        g_string_append_printf(text, "%s,%d,%d", NODE_NAMES[row->node], row->neurons, row->width);
        for (size_t c = 0; c < G_N_ELEMENTS(cells); c++) {
            g_string_append_c(text, ',');
            if (!isnan(cells[c]))
                g_string_append_printf(text, "%g", cells[c]);
        }
        g_string_append_printf(text, ",%d,%s,%s\n", MAX(tuned->substeps, 1), TASK_NAMES[row->task],
                               MODE_NAMES[row->mode]);
    }
    return g_string_free(text, FALSE);
}

bool needs_search(const settings *all) {
    return all->data || all->weights[WEIGHTS_RECURRENT] || !defaults_nearest(all) ||
           (external_kind(&all->external) == EXTERNAL_TABLE && runs_trials(all));
}

bool defaults_apply(experiment *setup, srn_error *error) {
    settings *all = &setup->settings;
    if (needs_search(all))
        return search_run(setup, error);
    const defaults_row *row = defaults_nearest(all);
    hyperparameters *own = &all->tuned, usual = row->tuned;
    double *fields[][2] = {{&own->radius, &usual.radius}, {&own->input, &usual.input},
                           {&own->bias, &usual.bias},     {&own->ridge, &usual.ridge},
                           {&own->alpha, &usual.alpha},   {&own->leak, &usual.leak}};
    int taken = 0, given = 0;
    for (size_t f = 0; f < G_N_ELEMENTS(fields); f++) {
        if (isnan(*fields[f][1]))
            continue;
        if (isnan(*fields[f][0])) {
            *fields[f][0] = *fields[f][1];
            taken++;
        } else {
            given++;
        }
    }
    own->substeps = own->substeps == AUTO ? usual.substeps : own->substeps;
    setup->tuning = taken == 0 ? "given"
                    : given ? "partly given, the rest from the nearest row of the table of defaults"
                            : "from the nearest row of the table of defaults";
    if (taken > 0 && runs_trials(all) && is_users_node(all) &&
        !netlist_takes(setup->nodes.sr, "tau"))
        setup->tuning = "NOT for this circuit: characterise it, and tune on its table";
    return true;
}
