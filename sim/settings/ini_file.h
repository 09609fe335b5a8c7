// The lines of an INI file.
#ifndef SRN_SIM_SETTINGS_INI_FILE_H
#define SRN_SIM_SETTINGS_INI_FILE_H

#include "settings/table.h"

typedef struct {
    const char *section, *name, *value;
    int number, section_number; // of this line and of its section's, from 1
} ini_line;

// Gives `take` each `name = value`. The message of a failure starts with the file and the line.
bool ini_file_read(const char *path,
                   bool (*take)(void *context, const ini_line *line, srn_error *error),
                   void *context, srn_error *error);

// section.name, and a value without its quotes and its # comment. Free both with g_free.
char *ini_key(const ini_line *line);
char *ini_value(const setting *row, const char *value);

#endif
