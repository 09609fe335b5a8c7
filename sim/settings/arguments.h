// Settings from a command line and its INI files, and back to a command line.
#ifndef SRN_SIM_SETTINGS_ARGUMENTS_H
#define SRN_SIM_SETTINGS_ARGUMENTS_H

#include "settings/table.h"

// argv[0] is the command's name. Files apply first, in order, then the other options, in order.
// `operands` receives, interned, the arguments that belong to no option, if the command takes any.
bool arguments_parse(command_set command, int argc, const char **argv, settings *all,
                     GPtrArray *operands, bool *wants_help, srn_error *error);

// The row that an option sets in a command, or NULL.
const setting *setting_of_option(command_set command, const char *option);

// The arguments, quoted for a shell, that give `command` the settings which differ from the
// defaults. Each has a space before it. Free the text with g_free.
char *arguments_text(command_set command, const settings *all);

// Appends a space and one argument, quoted if need be.
void arguments_append(GString *line, const char *argument);

// The candidate that is the fewest edits from `word`. The list is NULL-terminated and not empty.
const char *nearest_spelling(const char *word, const char *const *candidates);

#endif
