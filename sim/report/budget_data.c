#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "analogue/impairments.h"
#include "report/budget.h"
#include "report/files.h"
#include "report/json.h"
#include "tuning/ini_text.h"

static const char *const LIMIT_NAMES[] = {"found", "none", "unmet"};

// As a setting takes it with no unit.
static double bare(const node_budget *node, const tolerance *entry, double level) {
    return level / impairment_per_bare(&node->design.settings, entry->which);
}

static double joint_level(const node_budget *node, const tolerance *entry) {
    const settings *joint = &node->joint.setup.settings;
    return node->joint.is_found ? bare(node, entry, impairment_level(joint, entry->which)) : NAN;
}

static json_t *json_of_entry(const node_budget *node, const tolerance *entry) {
    g_autofree char *text = isnan(entry->level) ? NULL
                                                : impairment_sheet_text(&node->design.settings,
                                                                        entry->which, entry->level);
    return json_pack("{ss ss so ss? so so so so so}", "impairment", IMPAIRMENT_NAMES[entry->which],
                     "limit", LIMIT_NAMES[entry->kind], "level",
                     json_of_number(bare(node, entry, entry->level)), "text", text, "safe",
                     json_of_number(bare(node, entry, entry->safe)), "doubtful",
                     json_of_number(bare(node, entry, entry->doubtful)), "bits",
                     json_of_number(entry->bits), "state_error", json_of_number(entry->state_error),
                     "together", json_of_number(joint_level(node, entry)));
}

static json_t *json_of_joint(const node_budget *node) {
    const joint_budget *joint = &node->joint;
    if (!joint->is_found)
        return json_null();
    return json_pack("{sI si si sf so}", "network", (json_int_t)node->typical_network, "chips",
                     joint->chips, "passed", joint->passed, "yield", joint->yield.value, "yield_ci",
                     json_of_interval(joint->yield));
}

void budget_print_json(const node_budget *nodes, int count) {
    json_t *list = json_array();
    for (const node_budget *node = nodes; node < nodes + count; node++) {
        json_t *entries = json_array();
        for (const tolerance *entry = node->entry; entry < node->entry + node->count; entry++)
            json_array_append_new(entries, json_of_entry(node, entry));
        json_array_append_new(
            list, json_pack("{ss so sf so so so}", "node", NODE_NAMES[node->design.settings.node],
                            "tuning", json_of_tuning(&node->design), "mse", node->ideal.value,
                            "mse_ci", json_of_interval(node->ideal), "entries", entries, "joint",
                            json_of_joint(node)));
    }
    const settings *all = &nodes->design.settings;
    json_print(json_pack("{sf sf si si si so}", "target", all->max_mse, "yield", all->budget.yield,
                         "neurons", all->neurons, "width", all->format.state_bits, "trials",
                         all->trials, "nodes", list));
}

// A node with no joint budget must not leave an earlier one standing.
static bool write_joint(const node_budget *node, srn_error *error) {
    const settings *all = &node->design.settings, *joint = &node->joint.setup.settings;
    g_autofree char *name = g_strdup_printf("budget-%s.ini", NODE_NAMES[all->node]);
    g_autofree char *path = g_build_filename(all->out, name, NULL);
    if (!node->joint.is_found) {
        unlink(path);
        return true;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "; A joint budget, for --config: %g%% of chips have an MSE of at most %g.\n",
                    100 * all->budget.yield, all->max_mse);
    ini_append_tuned(text, joint);
    ini_append_given(text, joint);
    return file_write(all->out, name, text->str, error);
}

bool budget_write(const node_budget *nodes, int count, srn_error *error) {
    const char *folder = nodes->design.settings.out;
    g_autoptr(GString) text =
        g_string_new("node,impairment,limit,level,safe,doubtful,bits,state_error,together\n");
    for (const node_budget *node = nodes; node < nodes + count; node++) {
        for (const tolerance *entry = node->entry; entry < node->entry + node->count; entry++) {
            const double cells[] = {bare(node, entry, entry->level),
                                    bare(node, entry, entry->safe),
                                    bare(node, entry, entry->doubtful),
                                    entry->bits,
                                    entry->state_error,
                                    joint_level(node, entry)};
            g_string_append_printf(text, "%s,%s,%s", NODE_NAMES[node->design.settings.node],
                                   IMPAIRMENT_NAMES[entry->which], LIMIT_NAMES[entry->kind]);
            csv_end_row(text, cells, G_N_ELEMENTS(cells));
        }
        if (!write_joint(node, error))
            return false;
    }
    if (!file_write(folder, "budget.csv", text->str, error))
        return false;
    fprintf(stderr, "srn: wrote budget.csv, and budget-NODE.ini for each joint budget, in %s\n",
            folder);
    return true;
}
