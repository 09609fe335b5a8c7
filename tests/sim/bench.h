// One tap of the analogue model, set up from settings as a user gives them. Values are in volts:
// the rails are at 2.5 V, full scale is 2 V, and the sample rate is 100 kHz.
#ifndef SRN_TESTS_SIM_BENCH_H
#define SRN_TESTS_SIM_BENCH_H

#include "assertions.h"
#include "scratch.h"
#include "settings/settings.h"
#include "signal/tone.h"

static const double RAILS = 2.5, RATE = 1e5;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(srn_analogue, srn_analogue_destroy)

// `assignments` are of [analogue], with spaces between: "adc_bits=8 jitter=1ns".
bool bench_parse(const char *assignments, settings *all, srn_error *error);
srn_analogue_settings bench_settings(const char *assignments, uint32_t run, uint32_t chip);
srn_analogue *bench_open(const char *assignments, int neurons, uint32_t run, uint32_t chip);

// What a tap makes of a sine on one neuron. Free it with g_free.
double *bench_response(const char *assignments, srn_tap tap, double volts, double hertz, int steps);
tone_fit bench_tone(const char *assignments, srn_tap tap, double volts, double hertz);

#endif
