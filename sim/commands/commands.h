// The commands. Each takes the parsed settings, and prints its result on standard output.
#ifndef SRN_SIM_COMMANDS_H
#define SRN_SIM_COMMANDS_H

#include "settings/settings.h"

bool command_run(settings *all, srn_error *error);
bool command_cosim(settings *all, srn_error *error);
bool command_compare(settings *all, srn_error *error);
bool command_tune(settings *all, srn_error *error);

#endif
