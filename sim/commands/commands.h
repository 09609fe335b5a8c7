// The commands. Each takes the parsed settings, and prints its result on standard output. One
// that writes its own JUnit report clears `junit`; for the others main.c writes one of one case.
#ifndef SRN_SIM_COMMANDS_H
#define SRN_SIM_COMMANDS_H

#include "settings/settings.h"

#define COMMAND(name, set, operands, summary) bool command_##name(settings *all, srn_error *error);
#include "commands/list.inc"
#undef COMMAND

#endif
