#include "scratch.h"

#include "assertions.h"

static char *scratch;

char *scratch_path(const char *name) {
    if (!scratch)
        scratch = g_dir_make_tmp("srn test XXXXXX", NULL);
    cr_assert_not_null(scratch);
    return g_build_filename(scratch, name, NULL);
}

void remove_scratch(void) {
    if (scratch)
        g_free(run_program((const char *[]){"rm", "-r", scratch, NULL}));
    g_clear_pointer(&scratch, g_free);
}

char *run_program(const char *const *arguments) {
    char *output = NULL;
    int status;
    g_autoptr(GError) failure = NULL;
    const bool ran = g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                                  &output, NULL, &status, &failure) &&
                     g_spawn_check_wait_status(status, &failure);
    cr_assert(ran, "%s: %s", arguments[0], failure ? failure->message : "");
    return output;
}

void patch_file(const char *path, const char *old, const char *replacement) {
    g_autofree char *text = NULL;
    cr_assert(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    g_autoptr(GString) patched = g_string_new(text);
    cr_assert_eq(g_string_replace(patched, old, replacement, 0), 1,
                 "the patch no longer applies: %s must hold \"%s\" once", path, old);
    cr_assert(g_file_set_contents(path, patched->str, -1, NULL));
}

char *scratch_file(const char *name, const char *text) {
    char *path = scratch_path(name);
    cr_assert(g_file_set_contents(path, text, -1, NULL), "cannot write %s", path);
    return path;
}

char *scratch_text(const char *name) {
    g_autofree char *path = scratch_path(name);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}
