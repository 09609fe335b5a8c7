// The tests of a core. tests.c says what each is for.
#ifndef SRN_SIM_REGRESS_CORE_TESTS_H
#define SRN_SIM_REGRESS_CORE_TESTS_H

#include "regress/rig.h"

// datapath.c
void test_random(rig *self);
void test_extremes(rig *self);
void test_rails(rig *self);
void test_full_rows(rig *self);
void test_empty_rows(rig *self);
void test_capacity(rig *self);
void test_ties(rig *self);
void test_far_tails(rig *self);
void test_analogue(rig *self);
void test_soak(rig *self);

// control.c
void test_power_up(rig *self);
void test_reset(rig *self);
void test_reconfigure(rig *self);
void test_busy(rig *self);
void test_stop(rig *self);
void test_framing(rig *self);
void test_roll_over(rig *self);

// registers.c
void test_identity(rig *self);
void test_registers(rig *self);
void test_lists(rig *self);

// trial.c
void test_trial(rig *self);

#endif
