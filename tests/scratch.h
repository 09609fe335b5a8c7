// Files and programs for a test. Free every text that is returned with g_free.
#ifndef SRN_TESTS_SCRATCH_H
#define SRN_TESTS_SCRATCH_H

#include <glib.h>
#include <stdbool.h>

// A path in this test's own folder, which has a space in its name. Name remove_scratch as the
// test's .fini.
char *scratch_path(const char *name);
void remove_scratch(void);

// Writes a file in that folder and returns its path; reads one, or returns NULL if there is none.
char *scratch_file(const char *name, const char *text);
char *scratch_text(const char *name);

// Runs a program to its end, which must be a success, and returns its standard output.
char *run_program(const char *const *arguments);
// Replaces `old`, which the file must hold exactly once.
void patch_file(const char *path, const char *old, const char *replacement);

#endif
