// A short Mackey-Glass trial on the RTL, whose error the baseline holds.
#include "experiment/trial.h"
#include "experiment/draw.h"
#include "experiment/on_rtl.h"
#include "regress/core/core_rig.h"
#include "regress/core/tests.h"
#include "tuning/defaults.h"

static settings trial_settings(const rig *self) {
    settings all = settings_default();
    all.rtl = self->context->all->rtl;
    all.rtl.stall = settings_default().rtl.stall;
    all.rtl.waveform = self->waveform;
    all.fraction_bits = self->context->all->fraction_bits;
    all.engine = ENGINE_RTL;
    all.node = (node_choice)self->which->test->variant;
    all.neurons = 50;
    all.washout = 200;
    all.train = 600;
    all.test = 20;
    // So large that the last bits of the fit cannot show in the error.
    all.tuned.ridge = 1e-6;
    return all;
}

void test_trial(rig *self) {
    experiment setup = {.settings = trial_settings(self), .harness = self->harness};
    settings *all = &setup.settings;
    srn_core_parameters core;
    if (!on_rtl_identify(&setup, &core, &self->error))
        return;
    all->format = core.format;
    if (!(all->node == NODE_SR ? core.has_sr : core.has_sigmoid) ||
        core.max_neurons < all->neurons || core.max_entries < network_entries(all)) {
        self->skipped = "the core cannot hold the trial's network";
        return;
    }
    trial_result result = {0};
    if (dataset_load(all, &setup.data, &self->error) && defaults_apply(&setup, &self->error))
        trial_run(&setup, 1, &result, &self->error);
    g_free(setup.data.sample);
    if (self->error.status == SRN_BAD_INPUT) {
        self->error.status = SRN_OK;
        self->skipped = "the core's words cannot hold the trial's network";
    }
    self->which->totals = result.totals;
    self->which->print.mse = result.mse;
    self->which->networks = 1;
}
