// The tools that compile a harness.
#ifndef SRN_SIM_TOOLCHAIN_H
#define SRN_SIM_TOOLCHAIN_H

#include "srn/error.h"

// Shell text that tells testbench/compile.sh where SystemC is, and that changes whenever a tool
// does. Fails, naming the tool, if one is missing. Free it with g_free.
char *toolchain_describe(srn_error *error);

#endif
