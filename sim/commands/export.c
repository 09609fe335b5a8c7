// srn export: a trained network and its test, for another simulator or for firmware.
#include <stdio.h>

#include "commands/commands.h"
#include "export/vectors.h"
#include "report/files.h"
#include "report/json.h"
#include "tuning/defaults.h"

static bool write_all(const settings *all, const trained_network *trained, srn_error *error) {
    g_auto(test_vectors) vectors = {0};
    if (!vectors_make(trained, &vectors, error) ||
        !export_images(all->out, trained, &vectors, error) ||
        !export_header(all->out, trained, &vectors, error))
        return false;
    const srn_topology *topology = &trained->network.topology;
    if (all->json)
        json_print(json_pack("{ss si si si si so}", "node", NODE_NAMES[all->node], "neurons",
                             all->neurons, "width", all->format.state_bits, "entries",
                             srn_matrix_places(topology), "steps", trained->steps, "out",
                             json_of_text(all->out)));
    else
        printf(
            "Wrote a trained %s network of %d neurons and %d entries, and %d steps of vectors, in "
            "%s:\n"
            "  settings.mem, matrix.mem, state.mem, readout.mem   the network\n"
            "  stimulus.mem, expected.mem                         the vectors\n"
            "  srn_tb.sv                                          a self-checking testbench\n"
            "  srn_network.h                                      the same in C, with a driver\n",
            NODE_NAMES[all->node], all->neurons, srn_matrix_places(topology), trained->steps,
            all->out);
    return true;
}

bool command_export(settings *all, srn_error *error) {
    all->trials = 1;
    all->out = all->out ? all->out : "srn-results";
    g_auto(experiment) setup = {0};
    return folder_check(all->out, error) && experiment_check(all, error) &&
           experiment_open(all, &setup, error) && defaults_apply(&setup, error) &&
           trial_train(&setup, (uint32_t)all->seed, write_all, error);
}
