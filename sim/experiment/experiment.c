#include "experiment/experiment.h"

#include <math.h>

#include "analogue/impairments.h"
#include "analogue/noise_spectrum.h"
#include "experiment/on_rtl.h"
#include "experiment/ranges.h"

// About 13 LSB of a 32-bit state: enough to exercise the generator, too little to cost accuracy.
static const double DEFAULT_NODE_NOISE = 1e-7;
static const double PAPER_BETA = 0.01;

bool check_seeds(const settings *all, srn_error *error) {
    return (int64_t)all->seed + all->trials <= FIRST_TUNING_SEED ||
           srn_fail(error, SRN_BAD_INPUT,
                    "--seed is %d; with %d trials it must be from 0 to %u, as higher seeds are "
                    "kept for tuning",
                    all->seed, all->trials, FIRST_TUNING_SEED - (unsigned)all->trials);
}

bool experiment_check(settings *all, srn_error *error) {
    if (!settings_settle_format(all, error) || !check_seeds(all, error))
        return false;
    if (!impairments_check(all, error) || !external_check(all, error))
        return false;
    for (impairment which = 0; which < IMPAIRMENT_COUNT; which++)
        if (!check_level_is_held(all, which, 1, error))
            return false;
    return on_rtl_check(all, error);
}

bool experiment_open_bench(settings *all, experiment *setup, srn_error *error) {
    if (!noise_spectra_load(all, error) || !node_sources_load(all, &setup->nodes, error))
        return false;
    setup->settings = *all;
    return true;
}

bool experiment_open(settings *all, experiment *setup, srn_error *error) {
    return dataset_load(all, &setup->data, error) && import_load(all, &setup->imported, error) &&
           experiment_open_bench(all, setup, error);
}

void experiment_close(experiment *setup) {
    g_clear_pointer(&setup->data.sample, g_free);
    import_clear(&setup->imported);
    node_sources_clear(&setup->nodes);
}

bool check_can_search(const settings *all, srn_error *error) {
    return external_kind(&all->external) != EXTERNAL_SPICE ||
           srn_fail(
               error, SRN_BAD_INPUT,
               "a search is too long for SPICE: make a table with srn characterise, and search "
               "with that");
}

settings experiment_settled(const experiment *setup) {
    settings all = setup->settings;
    if (isnan(all.beta))
        all.beta = all.tuned.alpha != 0 ? fabs(all.tuned.alpha) : PAPER_BETA;
    if (isnan(all.node_noise))
        all.node_noise = all.format.state_bits >= SRN_DEFAULT_STATE_BITS ? DEFAULT_NODE_NOISE : 0;
    return all;
}
