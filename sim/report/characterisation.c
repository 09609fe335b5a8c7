#include "report/characterisation.h"

#include <stdio.h>

#include "report/files.h"
#include "report/json.h"
#include "report/plot.h"
#include "tuning/ini_text.h"

static bool write_tables(const characterisation *result, const char *folder, srn_error *error) {
    const sounding *own = &result->table;
    g_autoptr(GString) slopes = g_string_new("state (V),drive (V),slope (V/s)\n");
    for (int d = 0; d < SOUNDED_DRIVES; d++)
        for (int s = 0; s < SOUNDED_STATES; s++)
            g_string_append_printf(slopes, "%.9e,%.9e,%.9e\n", own->state[s], own->drive[d],
                                   own->slope[d][s]);
    g_autoptr(GString) noise = g_string_new("frequency (Hz),density (V/rtHz)\n");
    for (int i = 0; i < result->noise_points; i++)
        g_string_append_printf(noise, "%.6e,%.6e\n", result->noise[i],
                               result->noise[result->noise_points + i]);
    return file_write(folder, "node.csv", slopes->str, error) &&
           file_write(folder, "node-noise.csv", noise->str, error);
}

static bool write_plot(const characterisation *result, const char *folder, srn_error *error) {
    const sounding *own = &result->table;
    plot figure = {netlist_name(result->circuit), "state, V", "slope, V/us",
                   .key = "outside right"};
    for (int d = SOUNDED_DRIVES - 1; d >= 0; d -= SOUNDED_DRIVES / 4) {
        g_autofree char *title = g_strdup_printf("drive %.3g V", own->drive[d]);
        plot_curve(&figure, title, AS_LINE);
        for (int s = 0; s < SOUNDED_STATES; s++)
            plot_point(&figure, own->state[s], own->slope[d][s] * 1e-6);
    }
    return plot_write(&figure, folder, "node.svg", error);
}

// The hyperparameters belong to a circuit that was scaled to them, and to no other.
static bool write_settings(const characterisation *result, srn_error *error) {
    settings all = result->setup->settings;
    g_autofree char *slopes = g_build_filename(all.out, "node.csv", NULL);
    g_autofree char *noise = g_build_filename(all.out, "node-noise.csv", NULL);
    all.external.kind = EXTERNAL_TABLE;
    all.external.table = slopes;
    all.analogue.spectrum[SRN_TAP_DRIVE] = noise;
    settings_forget(&all, &all.external.subcircuit);
    const void *fields[] = {&all.node,
                            &all.neurons,
                            &all.external.kind,
                            &all.external.table,
                            &all.analogue.rails,
                            &all.analogue.sample_rate,
                            &all.analogue.spectrum[SRN_TAP_DRIVE]};
    for (size_t f = 0; f < G_N_ELEMENTS(fields); f++)
        settings_mark_given(&all, fields[f]);
    g_autoptr(GString) text = g_string_new("; A characterised circuit, for --config.\n");
    ini_append_given(text, &all);
    if (result->has_model)
        ini_append_tuned(text, &all);
    return file_write(all.out, "node.ini", text->str, error);
}

static json_t *json_of_distance(distance apart) {
    return json_pack("{sf sf}", "rms", apart.rms, "most", apart.most);
}

static void print_text(const characterisation *result) {
    const settings *all = &result->setup->settings;
    const sounding *own = &result->table;
    g_autofree char *parameters = netlist_parameters(result->circuit, all, &result->node);
    g_autofree char *noise = engineering_text(result->noise_rms, "V");
    printf("Circuit: %s%s\n         in %s\n"
           "Table:   states from %.4g to %.4g V, drives from %.4g to %.4g V\n"
           "Noise:   %s RMS at the drive, up to half the sample rate\n\n"
           "Distance from the circuit, in a reservoir of %d neurons over %d steps:\n"
           "               RMS        most, of full scale\n",
           netlist_name(result->circuit), parameters, result->circuit->path, own->state[0],
           own->state[SOUNDED_STATES - 1], own->drive[0], own->drive[SOUNDED_DRIVES - 1], noise,
           all->neurons, result->steps);
    for (int i = 0; i <= result->has_model; i++)
        printf("  %-11s %7.4f%%   %7.4f%%\n", i ? "the C model" : "the table",
               100 * result->from_circuit[i].rms, 100 * result->from_circuit[i].most);
    g_autofree char *path = g_build_filename(all->out, "node.ini", NULL);
    g_autofree char *quoted = g_shell_quote(path);
    printf("\nNext: srn %s --config %s\n", result->has_model ? "run" : "tune", quoted);
}

bool characterisation_report(const characterisation *result, srn_error *error) {
    const settings *all = &result->setup->settings;
    if (!write_plot(result, all->out, error) || !write_tables(result, all->out, error) ||
        !write_settings(result, error))
        return false;
    fprintf(stderr, "srn: wrote node.csv, node-noise.csv, node.ini and node.svg in %s\n", all->out);
    if (!all->json) {
        print_text(result);
        return true;
    }
    json_print(json_pack("{so si s[ff] sf so so*}", "subcircuit",
                         json_of_text(netlist_name(result->circuit)), "neurons", all->neurons,
                         "states", result->table.state[0], result->table.state[SOUNDED_STATES - 1],
                         "noise_rms", result->noise_rms, "table",
                         json_of_distance(result->from_circuit[0]), "model",
                         result->has_model ? json_of_distance(result->from_circuit[1]) : NULL));
    return true;
}
