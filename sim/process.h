// How the program shares its machine, and how it dies.
#ifndef SRN_SIM_PROCESS_H
#define SRN_SIM_PROCESS_H

#include "srn/error.h"

// Call it once, before any work.
bool process_prepare(srn_error *error);

#endif
