#include "experiment/on_rtl.h"

#include "experiment/draw.h"
#include "settings/arguments.h"

bool on_rtl_check(const settings *all, srn_error *error) {
    if (all->rtl.taps == TAPS_CLOSED && settings_total_noise(all) > 0)
        return srn_fail(error, SRN_BAD_INPUT,
                        "rtl.taps is closed; with analogue noise it must be open or auto");
    if (all->rtl.waveform && all->trials > 1)
        return srn_fail(error, SRN_BAD_INPUT, "--trials is %d; with --wave it must be 1",
                        all->trials);
    return true;
}

harness_traffic on_rtl_traffic(const settings *all, uint32_t seed) {
    return (harness_traffic){.seed = seed, .stall = all->rtl.stall, .waveform = all->rtl.waveform};
}

bool experiment_build_harness(experiment *setup, srn_error *error) {
    const settings *all = &setup->settings;
    if (all->engine != ENGINE_RTL)
        return true;
    const harness_design design = {
        .format = all->format,
        .neurons = all->neurons,
        .entries = network_entries(all),
        .inputs = all->mode == MODE_PREDICT,
        .outputs = 1,
        .closed_taps = all->rtl.taps != TAPS_OPEN && settings_total_noise(all) == 0,
        .waveforms = all->rtl.waveform != NULL,
        .rtl = all->rtl.source,
        .cache = all->rtl.cache,
    };
    g_autofree char *path = harness_build(&design, error);
    setup->harness = g_intern_string(path);
    return path != NULL;
}

char *experiment_replay_command(const experiment *setup, uint32_t seed) {
    const settings initial = settings_default();
    settings all = setup->settings;
    g_autofree char *waveform = g_strdup_printf("seed-%u.fst", seed);
    all.seed = (int)seed;
    all.rtl.waveform = waveform;
    all.trials = initial.trials;
    all.threads = initial.threads;
    all.out = initial.out;
    all.json = initial.json;
    g_autofree char *program = g_shell_quote(g_get_prgname());
    g_autofree char *arguments = arguments_text(FOR_COSIM, &all);
    return g_strconcat(program, " cosim", arguments, NULL);
}
