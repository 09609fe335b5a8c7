#include "experiment/on_rtl.h"

#include "analogue/impairments.h"

#include "experiment/draw.h"
#include "rtl/build.h"
#include "settings/arguments.h"

bool on_rtl_check(const settings *all, srn_error *error) {
    if (all->rtl.taps == TAPS_CLOSED && uses_analogue_block(all))
        return srn_fail(error, SRN_BAD_INPUT,
                        "rtl.taps is closed; with analogue noise it must be open or auto");
    if (all->rtl.waveform && all->trials > 1)
        return srn_fail(error, SRN_BAD_INPUT, "--trials is %d; with --wave it must be 1",
                        all->trials);
    return true;
}

harness_options on_rtl_options(const settings *all, uint32_t seed) {
    return (harness_options){.traffic = {.seed = seed, .stall = all->rtl.stall},
                             .rtl = &all->rtl,
                             .fraction_bits = MAX(all->fraction_bits, 0),
                             .waveform = all->rtl.waveform};
}

bool on_rtl_is_exact(const settings *all) {
    return all->rtl.tolerance == 0 && !all->rtl.own_noise;
}

static bool build_from(const rtl_source *source, experiment *setup, srn_error *error) {
    const settings *all = &setup->settings;
    const bool has_taps = all->rtl.taps == TAPS_OPEN || uses_analogue_block(all);
    const task_shape shape = shape_of(all);
    const harness_design design = {.core = core_for(all->format, all->neurons, network_entries(all),
                                                    shape.inputs, shape.outputs, has_taps),
                                   .waveforms = all->rtl.waveform != NULL};
    g_autofree char *path = harness_build(source, &design, error);
    setup->harness = g_intern_string(path);
    return path != NULL;
}

bool experiment_build_harness(experiment *setup, srn_error *error) {
    if (setup->settings.engine != ENGINE_RTL)
        return true;
    if (!setup->settings.rtl.source && setup->settings.format.integer_bits > 0)
        return srn_fail(
            error, SRN_BAD_INPUT,
            "the shipped core has no integer bits, so format.fraction_bits needs --rtl");
    g_autoptr(rtl_source) source = rtl_source_open(&setup->settings.rtl, DESIGN_RESERVOIR, error);
    return source && build_from(source, setup, error);
}

bool on_rtl_identify(const experiment *setup, srn_core_parameters *core, srn_error *error) {
    harness_options options = on_rtl_options(&setup->settings, 0);
    options.waveform = NULL;
    harness_session *session = harness_start(setup->harness, &options, error);
    if (!session)
        return false;
    *core = session->core.parameters;
    harness_abandon(session);
    return true;
}

bool on_rtl_adopt_format(settings *all, srn_error *error) {
    if (!all->rtl.source && all->rtl.parameters.count == 0)
        return true;
    g_autoptr(rtl_source) source = rtl_source_open(&all->rtl, DESIGN_RESERVOIR, error);
    if (!source)
        return false;
    bool is_chosen_here = true;
#define CHECK_TAKEN(name, address, member) is_chosen_here &= rtl_source_takes(source, #name);
    SRN_FORMAT_PARAMETERS(CHECK_TAKEN)
    if (is_chosen_here)
        return true;

    experiment trial = {.settings = *all};
    srn_core_parameters core;
    trial.settings.fraction_bits = AUTO;
    if (!settings_settle_format(&trial.settings, error) || !build_from(source, &trial, error) ||
        !on_rtl_identify(&trial, &core, error))
        return false;
#define ADOPT(name, address, member)                                                               \
    if (!settings_given(all, &all->member))                                                        \
        all->member = core.member;
    SRN_FORMAT_PARAMETERS(ADOPT)
    return true;
}

bool on_rtl_check_engine(const settings *all, srn_error *error) {
    return all->engine == ENGINE_RTL || !(all->rtl.source || all->rtl.waveform) ||
           srn_fail(error, SRN_BAD_INPUT, "%s needs --engine rtl%s",
                    all->rtl.source ? "--rtl" : "--wave",
                    all->rtl.source ? ", or it would go unchecked" : "");
}

bool on_rtl_settle(settings *all, srn_error *error) {
    return on_rtl_check_engine(all, error) &&
           (all->engine != ENGINE_RTL || on_rtl_adopt_format(all, error));
}

char *experiment_replay_command(const experiment *setup, uint32_t seed) {
    settings all = setup->settings;
    g_autofree char *waveform = g_strdup_printf("seed-%u.fst", seed);
    all.seed = (int)seed;
    all.rtl.waveform = waveform;
    void *const of_the_batch[] = {&all.trials, &all.threads, &all.out,     &all.json,
                                  &all.junit,  &all.max_mse, &all.max_nmse};
    for (size_t i = 0; i < G_N_ELEMENTS(of_the_batch); i++)
        settings_forget(&all, of_the_batch[i]);
    g_autofree char *program = g_shell_quote(g_get_prgname());
    g_autofree char *arguments = arguments_text(FOR_COSIM, &all);
    return g_strconcat(program, " cosim", arguments, NULL);
}

bool check_replay_digest(const experiment *setup, const trial_result *replayed,
                         const trial_result *counted, srn_error *error) {
    if (memcmp(replayed->digest, counted->digest, DIGEST_BYTES) == 0)
        return true;
    g_autofree char *replay = experiment_replay_command(setup, counted->seed);
    return srn_fail(error, SRN_CHECK_FAILED,
                    "a trial on the RTL has other outputs than in the statistics:\n  %s", replay);
}
