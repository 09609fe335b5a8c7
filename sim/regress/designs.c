#include "regress/plan.h"

static const struct {
    const char *name;
    srn_core_parameters core;
} SMOKE[] = {
    {"default", {{32, 32, 18, 18, 32, SRN_ROUND_EVEN, 0}, 1024, 16384, 1, 1, 1, 1, 1, 1}},
    {"narrow", {{12, 21, 7, 9, 11, SRN_ROUND_HALF_UP, 0}, 75, 602, 8, 8, 1, 1, 1, 4}},
    {"wide", {{48, 48, 31, 32, 32, SRN_ROUND_EVEN, 0}, 128, 1024, 3, 2, 0, 1, 1, 2}},
    {"sr-only", {{18, 18, 18, 18, 18, SRN_ROUND_TRUNCATE, 0}, 256, 1024, 1, 1, 0, 1, 0, 1}},
    {"sigmoid-only", {{33, 35, 18, 12, 4, SRN_ROUND_EVEN, 0}, 1, 5, 2, 3, 0, 0, 1, 1}},
};

static const srn_core_parameters LARGEST = {
    {32, 32, 18, 18, 32, SRN_ROUND_EVEN, 0}, SRN_MAX_NEURONS, 65536, 8, 8, 1, 1, 1, 4};

static const struct {
    const char *name;
    srn_lstm_parameters core;
} LSTM_SMOKE[] = {
    {"lstm", {16, SRN_ROUND_EVEN, 784, 20, 11, 0}},
    {"lstm-narrow", {9, SRN_ROUND_HALF_UP, 37, 4, 6, 1}},
};

static const srn_lstm_parameters LARGEST_LSTM = {
    16, SRN_ROUND_TRUNCATE, SRN_LSTM_MAX_PIXELS, SRN_LSTM_MAX_UNITS, SRN_LSTM_MAX_CLASSES, 1};

static srn_lstm_parameters draw_lstm(GRand *random) {
    srn_lstm_parameters core;
    core.bits = g_rand_int_range(random, SRN_LSTM_MIN_BITS, SRN_LSTM_MAX_BITS + 1);
    core.rounding = (srn_rounding)g_rand_int_range(random, SRN_ROUND_EVEN, SRN_ROUND_TRUNCATE + 1);
    core.max_pixels = g_rand_int_range(random, 1, 300);
    core.max_units = g_rand_int_range(random, 1, 34);
    core.max_classes = g_rand_int_range(random, 1, 18);
    core.taps = g_rand_boolean(random);
    return core;
}

static srn_core_parameters draw_core(GRand *random) {
    srn_core_parameters core = {
        srn_format_default(g_rand_int_range(random, SRN_MIN_STATE_BITS, SRN_MAX_STATE_BITS + 1)),
        .has_sr = 1};
    srn_format *format = &core.format;
    int *const coefficients[] = {&format->weight_bits, &format->constant_bits,
                                 &format->readout_bits};
    for (size_t i = 0; i < G_N_ELEMENTS(coefficients); i++)
        *coefficients[i] =
            g_rand_int_range(random, SRN_MIN_COEFFICIENT_BITS, SRN_MAX_COEFFICIENT_BITS + 1);
    if (g_rand_boolean(random))
        format->sample_bits = g_rand_int_range(random, format->sample_bits, SRN_MAX_STATE_BITS + 1);
    format->rounding =
        (srn_rounding)g_rand_int_range(random, SRN_ROUND_EVEN, SRN_ROUND_TRUNCATE + 1);
    core.max_neurons = g_rand_int_range(random, 2, 600);
    core.max_entries = g_rand_int_range(random, core.max_neurons, 12 * core.max_neurons);
    core.inputs = g_rand_int_range(random, 1, SRN_MAX_CHANNELS + 1);
    core.outputs = g_rand_int_range(random, 1, SRN_MAX_CHANNELS + 1);
    core.taps = g_rand_boolean(random);
    core.lanes = 1 << g_rand_int_range(random, 0, 3);
    const int nodes = g_rand_int_range(random, 0, 6);
    core.has_sr = nodes != 0;
    core.has_sigmoid = nodes != 1;
    return core;
}

// The user's widths hold in every design, and the others give way to them.
static void apply_format(const settings *all, srn_core_parameters *core) {
#define APPLY(name, address, member)                                                               \
    if (settings_given(all, &all->member))                                                         \
        core->member = all->member;
    SRN_FORMAT_PARAMETERS(APPLY)
    srn_format *format = &core->format;
    if (!settings_given(all, &all->format.sample_bits))
        format->sample_bits =
            MAX(format->sample_bits, srn_format_default(format->state_bits).sample_bits);
    else
        format->state_bits = MIN(format->state_bits, format->sample_bits);
}

static void add_design(const settings *all, const rtl_source *source, regress_plan *plan,
                       const char *name, bool is_of_smoke, harness_design build) {
    regress_design *added = &plan->design[plan->designs];
    if (source->kind != DESIGN_LSTM)
        apply_format(all, &build.core);
    if (settings_given(all, &all->format.state_bits))
        build.lstm.bits = all->format.state_bits;
    if (settings_given(all, &all->format.rounding))
        build.lstm.rounding = all->format.rounding;
    build.waveforms = all->rtl.waveform != NULL;
    build.coverage = all->regress.coverage;
    build.is_brief = true;
    *added = (regress_design){.source = source, .build = build, .is_of_smoke = is_of_smoke};
    g_strlcpy(added->name, name, sizeof added->name);
    g_autofree char *text = harness_design_text(source, &added->build);
    for (const regress_design *earlier = plan->design; earlier < added; earlier++) {
        g_autofree char *other = harness_design_text(earlier->source, &earlier->build);
        if (strcmp(text, other) == 0)
            return;
    }
    plan->designs++;
}

void plan_designs(const settings *all, const rtl_source *source, regress_plan *plan) {
    const bool is_lstm = source->kind == DESIGN_LSTM;
    for (size_t i = 0; !is_lstm && i < G_N_ELEMENTS(SMOKE); i++)
        add_design(all, source, plan, SMOKE[i].name, true, (harness_design){.core = SMOKE[i].core});
    for (size_t i = 0; is_lstm && i < G_N_ELEMENTS(LSTM_SMOKE); i++)
        add_design(all, source, plan, LSTM_SMOKE[i].name, true,
                   (harness_design){.lstm = LSTM_SMOKE[i].core});
    if (all->regress.level == LEVEL_SMOKE)
        return;
    add_design(all, source, plan, is_lstm ? "lstm-largest" : "largest", false,
               (harness_design){.core = LARGEST, .lstm = LARGEST_LSTM});
    GRand *random = g_rand_new_with_seed((guint32)all->seed);
    for (int number = 0; number < (is_lstm ? 5 : 14); number++) {
        g_autofree char *name = g_strdup_printf("%sdrawn-%d", is_lstm ? "lstm-" : "", number);
        add_design(all, source, plan, name, false,
                   is_lstm ? (harness_design){.lstm = draw_lstm(random)}
                           : (harness_design){.core = draw_core(random)});
    }
    g_rand_free(random);
}
