// Everything that one part of a harness is made from. Files are read once: the bytes that are
// hashed are the bytes that are compiled, whatever happens to the originals meanwhile.
#ifndef SRN_SIM_RECIPE_H
#define SRN_SIM_RECIPE_H

#include <glib.h>

#include "srn/error.h"

typedef struct {
    const char *part;   // what testbench/compile.sh is asked to make
    const char *folder; // of the RTL, which is no part of the key; or NULL
    GTree *files;       // relative path -> GBytes
} recipe;

recipe *recipe_create(const char *part);
void recipe_destroy(recipe *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(recipe, recipe_destroy)

void recipe_add_text(recipe *self, const char *name, const char *text);
bool recipe_add_file(recipe *self, const char *name, const char *path, srn_error *error);
// Adds the files at any depth whose names end in one of the NULL-terminated `suffixes`.
bool recipe_add_folder(recipe *self, const char *name, const char *path,
                       const char *const *suffixes, srn_error *error);

// The part's name and a hash of the files. Free it with g_free.
char *recipe_key(const recipe *self);
bool recipe_write(const recipe *self, const char *folder, srn_error *error);

#endif
