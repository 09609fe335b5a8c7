#include "rtl/installation.h"

#include <glib.h>

char *installed_path(const char *name) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *relative = g_build_filename("../..", name, NULL);
    return g_canonicalize_filename(relative, program);
}
