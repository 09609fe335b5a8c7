// srn train: one trial, whose network is saved.
#include "commands/commands.h"
#include "experiment/error_limit.h"
#include "network/network_file.h"
#include "report/files.h"
#include "report/json.h"
#include "report/text.h"
#include "tuning/defaults.h"

static bool report(const experiment *setup, const trial_result *result, const char *path,
                   srn_error *error) {
    const settings *all = &setup->settings;
    const summary one = summary_of(result, 1);
    if (all->json) {
        json_t *run = json_of_run(setup, &one);
        json_object_set_new(run, "network", json_of_text(path));
        json_print(run);
    } else {
        print_run(setup, &one);
        printf("Network:     %s\n", path);
    }
    if (result->diverged)
        return srn_fail(error, SRN_CHECK_FAILED,
                        "the network diverged in its test; try another --seed");
    return error_limit_check(all, &one, error);
}

bool command_train(settings *all, srn_error *error) {
    if (all->engine == ENGINE_RTL)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--engine is rtl; train takes fixed, which gives the same bits, or float");
    if (all->operand_count > 0 && all->out)
        return srn_fail(error, SRN_BAD_INPUT, "give the network's file or --out, not both");
    all->trials = 1;
    g_autofree char *path = network_file_named(all, all->out, error);
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    g_auto(experiment) setup = {0};
    g_auto(trained_network) trained = {0};
    trial_result result;
    return path && network_file_check_path(path, error) && folder_check(folder, error) &&
           experiment_check(all, error) && experiment_open(all, &setup, error) &&
           defaults_apply(&setup, error) &&
           trial_train(&setup, (uint32_t)all->seed, MOST_KEPT_STEPS, &trained, &result, error) &&
           network_file_write(path, &trained, error) && report(&setup, &result, path, error);
}
