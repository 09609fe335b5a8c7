// Result files. Each appears whole or not at all.
#ifndef SRN_SIM_IO_FILES_H
#define SRN_SIM_IO_FILES_H

#include <glib.h>

#include "srn/error.h"

// Refuses, before any work is done, a folder that could not be made or written. Makes nothing.
bool folder_check(const char *folder, srn_error *error);

bool folder_make(const char *folder, srn_error *error);

// Makes the folder if need be.
bool file_write(const char *folder, const char *name, const char *text, srn_error *error);

bool path_write(const char *path, const char *text, srn_error *error);

// Appends numbers, each after a comma, and a newline. One that is not finite leaves its cell empty.
void csv_end_row(GString *text, const double *cells, size_t count);

#endif
