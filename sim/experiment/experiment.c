#include "experiment/experiment.h"

#include <math.h>

#include "experiment/draw.h"
#include "experiment/ranges.h"
#include "rtl/harness.h"
#include "settings/arguments.h"

// About 13 LSB of a 32-bit state: enough to exercise the generator, too little to cost accuracy.
static const double DEFAULT_NODE_NOISE = 1e-7;
static const double PAPER_BETA = 0.01;

bool experiment_check(settings *all, srn_error *error) {
    srn_format *format = &all->format;
    if (format->sample_bits == AUTO)
        format->sample_bits = srn_format_default(format->state_bits).sample_bits;
    if (format->sample_bits < format->state_bits)
        return srn_fail(error, SRN_BAD_INPUT,
                        "format.sample_bits is %d; it must be from the width, %d, to %d",
                        format->sample_bits, format->state_bits, SRN_MAX_STATE_BITS);
    if ((int64_t)all->seed + all->trials > FIRST_TUNING_SEED)
        return srn_fail(error, SRN_BAD_INPUT,
                        "--seed is %d; with %d trials it must be from 0 to %u, as higher seeds are "
                        "kept for tuning",
                        all->seed, all->trials, FIRST_TUNING_SEED - (unsigned)all->trials);
    if (all->taps == TAPS_CLOSED && settings_total_noise(all) > 0)
        return srn_fail(error, SRN_BAD_INPUT,
                        "rtl.taps is closed; with analogue noise it must be open or auto");
    if (all->waveform && all->trials > 1)
        return srn_fail(error, SRN_BAD_INPUT, "--trials is %d; with --wave it must be 1",
                        all->trials);
    for (int source = 0; source < SOURCE_COUNT; source++)
        if (!check_level_is_held(all, source, 1, error))
            return false;
    return true;
}

settings experiment_settled(const experiment *setup) {
    settings all = setup->settings;
    if (isnan(all.beta))
        all.beta = all.tuned.alpha != 0 ? fabs(all.tuned.alpha) : PAPER_BETA;
    if (isnan(all.node_noise))
        all.node_noise = all.format.state_bits >= SRN_DEFAULT_STATE_BITS ? DEFAULT_NODE_NOISE : 0;
    return all;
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
        .closed_taps = all->taps != TAPS_OPEN && settings_total_noise(all) == 0,
        .waveforms = all->waveform != NULL,
        .rtl = all->rtl,
        .cache = all->cache,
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
    all.waveform = waveform;
    all.trials = initial.trials;
    all.threads = initial.threads;
    all.out = initial.out;
    all.json = initial.json;
    g_autofree char *program = g_shell_quote(g_get_prgname());
    g_autofree char *arguments = arguments_text(FOR_COSIM, &all);
    return g_strconcat(program, " cosim", arguments, NULL);
}
