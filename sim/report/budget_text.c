#include <math.h>
#include <stdio.h>

#include "analogue/impairments.h"
#include "report/budget.h"
#include "report/text.h"

static char *level_text(const settings *all, impairment which, double level) {
    return isnan(level) ? g_strdup("none") : impairment_sheet_text(all, which, level);
}

static char *limit_text(const settings *all, const tolerance *entry) {
    g_autofree char *level = level_text(all, entry->which, entry->level);
    g_autofree char *bits =
        isnan(entry->bits) ? g_strdup("") : g_strdup_printf(" of %g", entry->bits);
    return g_strconcat(level, bits, entry->kind == LIMIT_NONE ? " +" : "", NULL);
}

static void print_entry(const node_budget *node, const tolerance *entry) {
    const settings *all = &node->design.settings, *joint = &node->joint.setup.settings;
    const impairment which = entry->which;
    const bool is_found = entry->kind == LIMIT_FOUND;
    g_autofree char *limit = limit_text(all, entry);
    g_autofree char *safe = level_text(all, which, entry->safe),
                    *doubtful = level_text(all, which, entry->doubtful);
    g_autofree char *interval = g_strconcat(safe, " to ", doubtful, NULL);
    g_autofree char *fraction = g_strdup_printf("%.2g", entry->level);
    g_autofree char *state_error = g_strdup_printf("%.2g", entry->state_error);
    printf("  %-33s%-17s %-26s %-9s%-*s", IMPAIRMENT_NAMES[which], limit, is_found ? interval : "",
           is_of_full_scale(which) && !isnan(entry->level) ? fraction : "",
           node->joint.is_found ? 9 : 0, is_found ? state_error : "");
    if (node->joint.is_found) {
        const double level = impairment_level(joint, which);
        g_autofree char *together = level_text(all, which, level > 0 ? level : NAN);
        fputs(together, stdout);
    }
    putchar('\n');
}

static void print_joint(const node_budget *node) {
    const settings *all = &node->design.settings;
    const joint_budget *joint = &node->joint;
    if (!joint->is_found) {
        printf("No joint budget gives network %u a yield of %g%%.\n", node->typical_network,
               100 * all->budget.yield);
        return;
    }
    printf("With all together, %d of %d fresh chips of network %u meet the target.\n"
           "That is a yield of %.1f%%, with an interval of %.2f to %.2f%%, which %s %g%%.\n",
           joint->passed, joint->chips, node->typical_network, 100 * joint->yield.value,
           100 * joint->yield.low, 100 * joint->yield.high,
           joint->yield.low >= all->budget.yield    ? "is above"
           : joint->yield.high >= all->budget.yield ? "includes"
                                                    : "is BELOW",
           100 * all->budget.yield);
}

static void print_node_budget(const node_budget *node) {
    printf("\nNode:        %s\n", NODE_NAMES[node->design.settings.node]);
    print_design(&node->design);
    printf("MSE:         %.2e before any budget, with an interval of %.2e to %.2e\n",
           node->ideal.value, node->ideal.low, node->ideal.high);
    if (node->count == 0) {
        puts("It misses the target as it is, so it has no budget.");
        return;
    }
    printf("\n  %-78s%-9s%s\n  %-33s%-18s%-27s%-9s%s\n", "", "of full", "state", "", "limit alone",
           "95% interval", "scale", node->joint.is_found ? "error    together" : "error");
    for (const tolerance *entry = node->entry; entry < node->entry + node->count; entry++)
        print_entry(node, entry);
    if (node->design.settings.budget.yield > 0) {
        putchar('\n');
        print_joint(node);
    }
}

static const tolerance *entry_of(const node_budget *node, impairment which) {
    const tolerance *entry = budget_entry(node, which);
    return entry && entry->kind != LIMIT_UNMET ? entry : NULL;
}

// Larger is harsher, and a nonlinearity is taken in volts.
static double harshness(const tolerance *entry, double level) {
    if (isnan(level))
        return -INFINITY;
    return more_is_milder(entry->which) ? -level
           : isnan(entry->bits)         ? level
                                        : ldexp(level, -(int)entry->bits);
}

// Whether the interval of one is wholly on the harsh side of the other's.
static bool bears_more(const tolerance *one, const tolerance *other) {
    if (!one || !other)
        return one != NULL;
    return other->kind == LIMIT_FOUND &&
           harshness(one, one->safe) > harshness(other, other->doubtful);
}

static void print_rivals(const node_budget *nodes, impairment which) {
    const tolerance *entry[NODE_COUNT];
    printf("  %-33s", IMPAIRMENT_NAMES[which]);
    for (int node = 0; node < NODE_COUNT; node++) {
        entry[node] = entry_of(&nodes[node], which);
        g_autofree char *limit =
            entry[node] ? limit_text(&nodes->design.settings, entry[node]) : NULL;
        printf("%-17s ", limit ? limit : "none");
    }
    g_autoptr(GString) unbeaten = g_string_new(NULL);
    int count = 0;
    for (int node = 0; node < NODE_COUNT; node++) {
        bool is_beaten = false;
        for (int rival = 0; rival < NODE_COUNT; rival++)
            is_beaten |= bears_more(entry[rival], entry[node]);
        if (!is_beaten)
            g_string_append_printf(unbeaten, "%s%s", count++ ? ", " : "", NODE_NAMES[node]);
    }
    puts(count == NODE_COUNT ? "a tie" : unbeaten->str);
}

void budget_print(const node_budget *nodes, int count, const impairment_list *list) {
    const settings *all = &nodes->design.settings;
    g_autofree char *work = describe_task(all);
    g_autofree char *rate = engineering_text(all->analogue.sample_rate, "Hz");
    printf("Task:        %s\nTarget:      an MSE of %g, as the geometric mean of %d trials from "
           "seed %d\n"
           "Circuit:     %s, rails at %g V, full scale %g V; the readout is %s,\n"
           "             with noise %s\n",
           work, all->max_mse, all->trials, all->seed, rate, all->analogue.rails,
           full_scale_volts(&all->analogue), describe_readout(all), describe_noise_phase(all));
    print_analogue(all, IMPAIRMENT_COUNT, 13);
    for (int node = 0; node < count; node++)
        print_node_budget(&nodes[node]);
    if (count == NODE_COUNT) {
        printf("\n  %-33s%-18s%-18s%-18s%s\n", "", "sr", "sigmoid", "leaky", "bears the most");
        for (int i = 0; i < list->count; i++)
            print_rivals(nodes, list->item[i]);
    }
    puts("\n+ marks the harshest level tried, which still meets the target. \"of 12\" gives the "
         "bits.\n"
         "Limits are ranked by the RMS error that each puts on the neurons' outputs, in full "
         "scales.");
}
