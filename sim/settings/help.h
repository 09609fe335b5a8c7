// The table of settings, as text for people.
#ifndef SRN_SIM_SETTINGS_HELP_H
#define SRN_SIM_SETTINGS_HELP_H

#include "settings/table.h"

void help_print_options(command_set command);

// The reference page, in Markdown.
void help_print_reference(void);

#endif
