// srn export: a trained network and its test, for another simulator or for firmware.
#include <stdio.h>

#include "commands/commands.h"
#include "experiment/trial.h"
#include "export/vectors.h"
#include "network/network_file.h"
#include "report/files.h"
#include "report/json.h"
#include "tuning/defaults.h"

static bool write_all(const settings *asked, const trained_network *trained, srn_error *error) {
    const settings *all = &trained->setup.settings;
    g_auto(test_vectors) vectors = {0};
    if (!vectors_make(trained, &vectors, error) || !export_images(asked->out, &vectors, error) ||
        !export_header(asked->out, &vectors, error))
        return false;
    const int entries = srn_matrix_places(&vectors.network.topology);
    if (asked->json)
        json_print(json_pack("{ss si si si si so}", "node", NODE_NAMES[all->node], "neurons",
                             all->neurons, "width", all->format.state_bits, "entries", entries,
                             "steps", trained->steps, "out", json_of_text(asked->out)));
    else
        printf(
            "Wrote a trained %s network of %d neurons and %d entries, and %d steps of vectors, in "
            "%s:\n"
            "  settings.mem, matrix.mem, state.mem, readout.mem   the network\n"
            "  stimulus.mem, expected.mem                         the vectors\n"
            "  srn_tb.sv                                          a self-checking testbench\n"
            "  srn_network.h                                      the same in C, with a driver\n",
            NODE_NAMES[all->node], all->neurons, entries, trained->steps, asked->out);
    return true;
}

static bool train_anew(settings *all, trained_network *trained, srn_error *error) {
    g_auto(experiment) setup = {0};
    all->trials = 1;
    return experiment_check(all, error) && experiment_open(all, &setup, error) &&
           defaults_apply(&setup, error) &&
           trial_train(&setup, (uint32_t)all->seed, MAX_STEPS, trained, &(trial_result){0}, error);
}

static bool load(const settings *all, trained_network *trained, srn_error *error) {
    if (!settings_check_only(all, (const char *[]){"run.out", "run.json", "run.threads", NULL},
                             "to a network that is already trained", error))
        return false;
    g_autofree char *path = network_file_named(all, NULL, error);
    return path && network_file_read(path, trained, (uint8_t[DIGEST_BYTES]){0}, error) &&
           (trained->setup.settings.engine == ENGINE_FIXED ||
            srn_fail(error, SRN_BAD_INPUT,
                     "%s was trained in float64, so it has no words to export", path));
}

bool command_export(settings *all, srn_error *error) {
    all->out = all->out ? all->out : "srn-results";
    g_auto(trained_network) trained = {0};
    return folder_check(all->out, error) &&
           (all->operand_count ? load(all, &trained, error) : train_anew(all, &trained, error)) &&
           write_all(all, &trained, error);
}
