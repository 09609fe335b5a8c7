// The man page, from the lists of commands and of settings.
#ifndef SRN_SIM_COMMANDS_MANUAL_H
#define SRN_SIM_COMMANDS_MANUAL_H

void manual_print(void);

#endif
