// What the harness's tests share.
#ifndef SRN_TESTS_TESTBENCH_SUPPORT_H
#define SRN_TESTS_TESTBENCH_SUPPORT_H

#include "assertions.h"
#include "regress/random_network.h"
#include "rtl/build.h"
#include "rtl/core_session.h"
#include "scratch.h"

// The usual design of a width, with open taps.
harness_design default_design(int state_bits);
// A lively Heun network of one input and one output.
network_shape default_shape(int state_bits, int neurons);

// In the build's own cache. `rtl` is NULL for the shipped core. The second must succeed.
char *try_building(const char *rtl, const harness_design *design, srn_error *error);
char *built_harness(const char *rtl, const harness_design *design);
harness_session *started_session(const harness_design *design, protocol_traffic traffic);

// Loads the network and its readout, and runs it free on random inputs.
bool run_network(harness_session *session, random_network *drawn, int steps, srn_error *error);

#endif
