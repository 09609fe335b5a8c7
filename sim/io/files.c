#include "io/files.h"

#include <errno.h>
#include <math.h>
#include <unistd.h>

#include "io/output_file.h"

bool folder_check(const char *folder, srn_error *error) {
    g_autofree char *existing = g_canonicalize_filename(folder, NULL);
    while (!g_file_test(existing, G_FILE_TEST_EXISTS)) {
        g_autofree char *child = existing;
        existing = g_path_get_dirname(child);
    }
    if (!g_file_test(existing, G_FILE_TEST_IS_DIR))
        return srn_fail(error, SRN_BAD_INPUT, "--out is %s, but %s is no folder", folder, existing);
    if (access(existing, W_OK | X_OK) != 0)
        return srn_fail(error, SRN_BAD_INPUT, "--out is %s, but %s cannot be written: %s", folder,
                        existing, g_strerror(errno));
    return true;
}

bool folder_make(const char *folder, srn_error *error) {
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           srn_fail(error, SRN_SYSTEM_FAILED, "cannot make %s: %s", folder, g_strerror(errno));
}

bool file_write(const char *folder, const char *name, const char *text, srn_error *error) {
    g_auto(output_file) file = {0};
    if (!output_open(&file, folder, name, error))
        return false;
    fputs(text, file.stream);
    return output_commit(&file, error);
}

bool path_write(const char *path, const char *text, srn_error *error) {
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    return file_write(folder, name, text, error);
}

void csv_end_row(GString *text, const double *cells, size_t count) {
    for (size_t c = 0; c < count; c++)
        g_string_append_printf(text, isfinite(cells[c]) ? ",%.9g" : ",", cells[c]);
    g_string_append_c(text, '\n');
}
