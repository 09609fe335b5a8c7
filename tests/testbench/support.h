// What the harness's tests share.
#ifndef SRN_TESTS_TESTBENCH_SUPPORT_H
#define SRN_TESTS_TESTBENCH_SUPPORT_H

#include "assertions.h"
#include "regress/random_network.h"
#include "rtl/harness.h"
#include "scratch.h"

// The smallest design of a width, in the build's own cache.
harness_design default_design(int state_bits);
// A lively Heun network of one input and one output.
network_shape default_shape(int state_bits, int neurons);

char *built_harness(const harness_design *design);
harness_session *started_session(const harness_design *design, harness_traffic traffic);

// Loads the network and its readout, and runs it free on random inputs.
bool run_network(harness_session *session, random_network *drawn, int steps, srn_error *error);

#endif
