// srn budget: how much of each impairment each node tolerates, alone and all together.
#include <math.h>

#include "commands/commands.h"
#include "experiment/error_limit.h"
#include "report/budget.h"
#include "report/files.h"

enum { USUAL_TRIALS = 32 };

static bool settle(settings *all, srn_error *error) {
    all->trials = all->trials == AUTO ? USUAL_TRIALS : all->trials;
    all->max_mse = isnan(all->max_mse) ? USUAL_TARGET_MSE : all->max_mse;
    all->out = all->out ? all->out : "srn-results";
    if (all->engine == ENGINE_RTL)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--engine is rtl; budget takes fixed, which gives the same bits, or float");
    if (all->trials < 2 || !(all->max_mse > 0 && all->max_mse < 1))
        return srn_fail(error, SRN_BAD_INPUT,
                        "budget needs at least 2 trials, and a --max-mse between 0 and 1");
    if (all->analogue.chip_seed != AUTO && all->budget.yield > 0)
        return srn_fail(error, SRN_BAD_INPUT,
                        "one chip has no yield: with analogue.chip_seed, give --yield 0");
    if ((int64_t)all->seed + all->trials + all->budget.chips > FIRST_TUNING_SEED)
        return srn_fail(error, SRN_BAD_INPUT, "--seed is too high for that many trials and chips");
    return check_can_search(all, error) && folder_check(all->out, error) &&
           experiment_check(all, error);
}

static bool judge(const node_budget *nodes, int count, srn_error *error) {
    const settings *all = &nodes->design.settings;
    bool has_budget = false;
    for (const node_budget *node = nodes; node < nodes + count; node++) {
        has_budget |= all->budget.yield > 0 ? node->joint.is_found : node->count > 0;
        if (node->joint.is_found && node->joint.yield.high < all->budget.yield)
            return srn_fail(error, SRN_CHECK_FAILED,
                            "fresh chips refute the %s node's joint budget",
                            NODE_NAMES[node->design.settings.node]);
    }
    return has_budget || srn_fail(error, SRN_CHECK_FAILED, "no budget meets the target");
}

bool command_budget(settings *all, srn_error *error) {
    impairment_list list;
    g_auto(experiment) common = {0};
    if (!settle(all, error) || !budget_list(all, &list, error) ||
        !experiment_open(all, &common, error))
        return false;
    const int count = settings_given(all, &all->node) || is_users_node(all) ? 1 : NODE_COUNT;
    g_autofree node_budget *nodes = g_new0(node_budget, count);
    for (node_budget *node = nodes; node < nodes + count; node++) {
        settings *own = &node->design.settings;
        node->design = common;
        own->node = count == 1 ? all->node : (node_choice)(node - nodes);
        settings_mark_given(own, &own->node);
        if (!budget_measure(node, &list, error) ||
            (node->count > 0 && all->budget.yield > 0 && !budget_join(node, error)))
            return false;
    }
    if (all->json)
        budget_print_json(nodes, count);
    else
        budget_print(nodes, count, &list);
    return budget_write(nodes, count, error) && judge(nodes, count, error);
}
