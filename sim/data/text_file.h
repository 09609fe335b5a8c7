// A user's text file, as lines.
#ifndef SRN_SIM_DATA_TEXT_FILE_H
#define SRN_SIM_DATA_TEXT_FILE_H

#include <glib.h>

#include "srn/error.h"

typedef struct {
    char *bytes;
    char **lines; // without their ends, and NULL-terminated
    int count;
} text_file;

// Lines may end in LF, CRLF or CR. A leading byte-order mark is dropped. `path` may be a pipe.
text_file *text_file_read(const char *path, size_t max_bytes, srn_error *error);
void text_file_free(text_file *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(text_file, text_file_free)

#endif
