// Builds the default harness and prints its path. The cache's tests run copies of this program from
// installations of their own.
#include <glib.h>
#include <stdio.h>

#include "rtl/build.h"

int main(int argc, char **argv) {
    const int neurons = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 1;
    const harness_design design = {
        .core = core_for(srn_format_default(SRN_DEFAULT_STATE_BITS), neurons, 0, 1, 1, true)};
    srn_error error;
    g_autoptr(rtl_source) source = rtl_source_open(&(rtl_settings){0}, DESIGN_RESERVOIR, &error);
    g_autofree char *path = source ? harness_build(source, &design, &error) : NULL;
    puts(path ? path : error.message);
    return path ? 0 : (int)error.status;
}
