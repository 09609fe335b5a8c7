// The tools that compile a harness.
#ifndef SRN_SIM_TOOLCHAIN_H
#define SRN_SIM_TOOLCHAIN_H

#include "srn/error.h"

// Shell text that tells testbench/compile.sh where SystemC is, and that changes whenever a tool
// does. Fails, naming the tool, if one is missing. Free it with g_free.
char *toolchain_describe(srn_error *error);

// Runs a script of the testbench in `folder`, and returns what it prints; free that with g_free.
// A failure to compile `what` carries the tool's message, and has the status `blame`.
char *toolchain_run(const char *folder, char **arguments, const char *what, srn_status blame,
                    srn_error *error);

#endif
