// What the harness's tests share.
#ifndef SRN_TESTS_TESTBENCH_SUPPORT_H
#define SRN_TESTS_TESTBENCH_SUPPORT_H

#include "assertions.h"
#include "rtl/harness.h"
#include "testbench/random_network.h"

// The smallest design of a width, in the build's own cache.
harness_design default_design(int state_bits);
// A lively Heun network of one input and one output.
network_shape default_shape(int state_bits, int neurons);

char *built_harness(const harness_design *design);
harness_session *started_session(const harness_design *design, harness_traffic traffic);

// Loads the network and its readout, and runs it free on random inputs.
bool run_network(harness_session *session, random_network *drawn, int steps, srn_error *error);

// A path in this test's own folder, which has a space in its name. Name remove_scratch as the
// test's .fini.
char *scratch_path(const char *name);
void remove_scratch(void);

// Runs a program to its end, which must be a success, and returns its standard output.
char *run_program(const char *const *arguments);
// Replaces `old`, which the file must hold exactly once.
void patch_file(const char *path, const char *old, const char *replacement);

#endif
