#include "regress/case.h"

#include "regress/coverage.h"
#include "regress/rig.h"

void case_conclude(regress_case *which, case_status status, srn_status severity, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(which->message);
    which->message = message;
    which->status = status;
    which->severity = severity;
}

static protocol_traffic traffic_of(const settings *all, const regress_case *which) {
    static const protocol_traffic kinds[] = {{.stall = 0},
                                             {.stall = 0.2},
                                             {.stall = 0.6, .uneven = true},
                                             {.stall = 0.9, .uneven = true},
                                             {.stall = 0.5, .longest_stall = 300}};
    enum { BRIEF_KINDS = G_N_ELEMENTS(kinds) - 1 };
    protocol_traffic traffic =
        kinds[which->test->flags & TEST_LONG_STALLS ? BRIEF_KINDS : which->seed % BRIEF_KINDS];
    if (settings_given(all, &all->rtl.stall) && !(which->test->flags & TEST_IN_BASELINE))
        traffic.stall = all->rtl.stall;
    traffic.seed = which->seed;
    return traffic;
}

static void run_in_session(rig *self, const char *waveform, GString *bins, const char *counts) {
    const settings *all = self->context->all;
    const harness_options options = {.traffic = traffic_of(all, self->which),
                                     .rtl = &all->rtl,
                                     .fraction_bits = MAX(all->fraction_bits, 0),
                                     .kind = self->which->design->source->kind,
                                     .waveform = waveform,
                                     .coverage = counts,
                                     .deadline = self->context->deadline,
                                     .keeps_log = true};
    if (!(self->session = harness_start(self->harness, &options, &self->error)))
        return;
    self->which->test->run(self);
    if (self->skipped && !rig_failed(self)) {
        harness_abandon(self->session);
        return;
    }
    harness_record(self->session, !rig_failed(self));
    harness_finish(self->session, &self->which->totals, bins, &self->error);
}

void case_run(const regress_context *context, const char *harness, const char *waveform,
              regress_case *which) {
    const gint64 started = g_get_monotonic_time();
    g_auto(rig) self = rig_begin(context, which, harness);
    g_autoptr(GString) bins = g_string_new(NULL);
    g_autofree char *counts =
        context->measured ? coverage_scratch_file(context->measured, which->name) : NULL;
    self.waveform = waveform;
    if (which->test->flags & TEST_IS_TRIAL)
        which->test->run(&self);
    else
        run_in_session(&self, waveform, bins, counts);
    if (counts)
        coverage_take(context->measured, counts, bins->str);

    if (rig_failed(&self))
        case_conclude(which, CASE_FAILED, self.error.status, "%s", self.error.message);
    else
        case_conclude(which, self.skipped ? CASE_SKIPPED : CASE_PASSED, SRN_OK, "%s",
                      self.skipped ? self.skipped : "");
    if (!(which->test->flags & TEST_IS_TRIAL))
        g_strlcpy(which->print.digest, g_checksum_get_string(self.digest),
                  sizeof which->print.digest);
    which->seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
}
