#include "circuit/external.h"

#include <math.h>

#include "analogue/impairments.h"
#include "rtl/installation.h"

// A plain sigmoid has no memory, but a circuit must have some: this many time constants in a sample
// leave 6 ppm.
static const double FASTEST_RATE = 12;

bool external_check(const settings *all, srn_error *error) {
    const external_settings *own = &all->external;
    const external_choice kind = external_kind(own);
    if (own->kind == EXTERNAL_AUTO && own->netlist && own->table)
        return srn_fail(error, SRN_BAD_INPUT,
                        "a netlist and a table are both given; choose one by --external");
    if (kind == EXTERNAL_TABLE && !own->table)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--external table needs --node-table, such as srn characterise writes");
    if (kind != EXTERNAL_SPICE && (own->parameters.count > 0 || own->subcircuit))
        return srn_fail(error, SRN_BAD_INPUT,
                        "[circuit] and external.subcircuit need --external spice or --netlist");
    if (kind == EXTERNAL_NONE && impairment_level(all, SPREAD) > 0)
        return srn_fail(error, SRN_BAD_INPUT, "analogue.spread needs --external");
    bool touches_state = all->analogue.spectrum[SRN_TAP_STATE];
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++)
        touches_state |= impairment_tap(which) == SRN_TAP_STATE && impairment_level(all, which) > 0;
    return kind != EXTERNAL_SPICE || !touches_state ||
           srn_fail(error, SRN_BAD_INPUT,
                    "nothing can reach the state inside a subcircuit: impair its drive or its "
                    "output, or run it as a table");
}

static netlist *read_shipped(const char *name, const settings *all, srn_error *error) {
    g_autofree char *relative = g_strconcat("share/srn/netlists/", name, ".cir", NULL);
    g_autofree char *path = installed_path(relative);
    return netlist_read(path, &all->external, error);
}

// compare runs every node, and has no --node.
static bool read_netlists(const settings *all, node_sources *sources, srn_error *error) {
    if (all->external.netlist)
        return (sources->sr = sources->sigmoid =
                    netlist_read(all->external.netlist, &all->external, error));
    const bool needs_both = all->levels.count > 0;
    return ((all->node != NODE_SR && !needs_both) ||
            (sources->sr = read_shipped("sr", all, error))) &&
           ((all->node == NODE_SR && !needs_both) ||
            (sources->sigmoid = read_shipped("sigmoid", all, error)));
}

bool node_sources_load(settings *all, node_sources *sources, srn_error *error) {
    const external_choice kind = external_kind(&all->external);
    if ((kind == EXTERNAL_SPICE && !read_netlists(all, sources, error)) ||
        (kind == EXTERNAL_TABLE &&
         !(sources->table = node_table_read(all->external.table, all->decimal, error))))
        return false;
    if (!is_users_node(all) || (kind == EXTERNAL_SPICE && netlist_takes(sources->sr, "tau")))
        return true;
    if (kind == EXTERNAL_SPICE && impairment_level(all, SPREAD) > 0)
        return srn_fail(error, SRN_BAD_INPUT,
                        "analogue.spread needs a subcircuit that takes tau, or its table");
    double *full_scale = all->analogue.full_scale;
    if (isnan(full_scale[SRN_TAP_DRIVE]))
        full_scale[SRN_TAP_DRIVE] = full_scale_volts(&all->analogue);
    if (isnan(full_scale[SRN_TAP_STATE]) && isnan(full_scale[SRN_TAP_OUTPUT]))
        full_scale[SRN_TAP_STATE] = full_scale_volts(&all->analogue);
    return true;
}

void node_sources_clear(node_sources *sources) {
    if (sources->sigmoid == sources->sr)
        sources->sigmoid = NULL;
    g_clear_pointer(&sources->sr, netlist_free);
    g_clear_pointer(&sources->sigmoid, netlist_free);
    g_clear_pointer(&sources->table, node_table_free);
}

static double volts_per_unit(const settings *all, const srn_analogue_settings *chip, srn_tap tap) {
    return full_scale_volts(&all->analogue) / chip->tap[tap].full_scale;
}

srn_continuous_node continuous_node_of(const settings *all, const srn_real_node *node,
                                       const srn_analogue_settings *chip) {
    const double drive = volts_per_unit(all, chip, SRN_TAP_DRIVE);
    const double state = volts_per_unit(all, chip, SRN_TAP_STATE);
    if (node->kind == SRN_NODE_SR)
        return (srn_continuous_node){.kind = SRN_CONTINUOUS_SR,
                                     .tau = drive / (state * node->period),
                                     .alpha = node->alpha * drive / state,
                                     .beta = node->beta * drive / (state * state * state)};
    const double share = node->curve == SRN_LOGISTIC ? 0.5 : 1;
    const double rate = node->leak < 1 ? -srn_log(1 - node->leak) : FASTEST_RATE;
    return (srn_continuous_node){.kind = SRN_CONTINUOUS_SIGMOID,
                                 .tau = 1 / fmin(rate, FASTEST_RATE),
                                 .gain = share / drive,
                                 .swing = share * state,
                                 .lift = (1 - share) * state};
}

static int least_steps(const settings *all, int holds) {
    const int usual = external_kind(&all->external) == EXTERNAL_TABLE ? 2 : 8;
    return ((all->external.steps == AUTO ? usual : all->external.steps) + holds - 1) / holds;
}

spice_job spice_job_of(const settings *all, const node_sources *sources,
                       const srn_continuous_node *node) {
    static const srn_analogue_settings no_spread;
    const netlist *circuit = node->kind == SRN_CONTINUOUS_SR ? sources->sr : sources->sigmoid;
    return (spice_job){
        circuit, all, node, &no_spread, .copies = 1, .hold = 1, .steps = least_steps(all, 1)};
}

static void hold_circuit(void *context, const double *drive, double *state) {
    external_nodes *self = context;
    if (self->failure.status == SRN_OK)
        spice_hold(self->circuit, drive, state, &self->failure);
}

external_nodes *external_open(const settings *all, const node_sources *sources,
                              const srn_real_network *network, const srn_analogue_settings *chip,
                              srn_error *error) {
    const bool is_sr = network->node.kind == SRN_NODE_SR;
    const int holds = is_sr ? network->node.substeps : 1, neurons = network->topology.neurons;
    srn_continuous_node node = continuous_node_of(all, &network->node, chip);
    g_autofree external_nodes *self = g_new0(external_nodes, 1);
    self->interface = (srn_external){
        .holds = holds,
        .full_scale = full_scale_volts(&all->analogue),
        .noise = is_sr ? network->node.noise * volts_per_unit(all, chip, SRN_TAP_DRIVE) : 0};
    if (external_kind(&all->external) == EXTERNAL_SPICE) {
        spice_job job = spice_job_of(all, sources, &node);
        job.chip = chip;
        job.copies = neurons;
        job.hold /= holds;
        job.steps = least_steps(all, holds);
        self->interface.hold = hold_circuit;
        self->interface.context = self;
        return (self->circuit = spice_start(&job, error)) ? g_steal_pointer(&self) : NULL;
    }
    if (external_kind(&all->external) == EXTERNAL_TABLE)
        node = (srn_continuous_node){.kind = SRN_CONTINUOUS_TABLE,
                                     .tau = all->analogue.sample_rate,
                                     .gain = 1,
                                     .table = *sources->table};
    self->interface.hold = srn_continuous_hold;
    self->interface.context = self->model =
        srn_continuous_create(&node, chip, neurons, 1.0 / holds, least_steps(all, holds), error);
    return self->model ? g_steal_pointer(&self) : NULL;
}

void external_free(external_nodes *self) {
    srn_continuous_destroy(self->model);
    g_clear_pointer(&self->circuit, spice_free);
    g_free(self);
}
