// A result file, written as a stream. It appears whole or not at all.
#ifndef SRN_SIM_IO_OUTPUT_FILE_H
#define SRN_SIM_IO_OUTPUT_FILE_H

#include <glib.h>
#include <stdio.h>

#include "srn/error.h"

typedef struct {
    FILE *stream;
    char *path, *draft;
} output_file;

// Makes the folder if need be. `file` starts as zeros. Its stream is for one thread at a time.
bool output_open(output_file *file, const char *folder, const char *name, srn_error *error);
bool output_commit(output_file *file, srn_error *error);

// Removes a draft that was not committed.
void output_clear(output_file *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(output_file, output_clear)

// Removes every open draft, as the program is about to die. A signal handler may call it.
void output_abandon_all(void);

// Writes text as one cell of CSV, which no spreadsheet takes for a formula.
void csv_put_text(FILE *stream, const char *text);
// Writes a comma, and a number with 1 to 17 significant digits.
void csv_put_number(FILE *stream, int digits, double value);

#endif
