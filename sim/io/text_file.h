// A user's text file, as lines: all of them, or one part at a time.
#ifndef SRN_SIM_IO_TEXT_FILE_H
#define SRN_SIM_IO_TEXT_FILE_H

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

#include "srn/error.h"

typedef struct {
    char **lines; // without their ends, and NULL-terminated
    int count;
    int earlier; // the lines in the parts before this one

    char *path;
    FILE *stream;
    GString *bytes;
    size_t part_bytes, used;
} text_file;

// Lines may end in LF, CRLF or CR. A leading byte-order mark is dropped. `path` may be a pipe.
text_file *text_file_read(const char *path, size_t max_bytes, srn_error *error);

// The same for a file of any length. It holds the first lines, and text_file_advance replaces them
// with the next. Past the end there are none.
text_file *text_file_open(const char *path, srn_error *error);
bool text_file_advance(text_file *file, srn_error *error);

void text_file_free(text_file *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(text_file, text_file_free)

// Refuses a file of any kind that is larger, without reading it.
bool check_file_size(const char *path, size_t max_bytes, srn_error *error);

#endif
