// Builds the default harness and prints its path. The cache's tests run copies of this program from
// installations of their own.
#include <glib.h>
#include <stdio.h>

#include "rtl/harness.h"

int main(int argc, char **argv) {
    const harness_design design = {.format = srn_format_default(SRN_DEFAULT_STATE_BITS),
                                   .neurons =
                                       argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 1,
                                   .outputs = 1};
    srn_error error;
    g_autofree char *path = harness_build(&design, &error);
    puts(path ? path : error.message);
    return path ? 0 : (int)error.status;
}
