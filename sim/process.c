#include "process.h"

#include <jansson.h>
#include <malloc.h>
#include <signal.h>
#include <unistd.h>

#include "blas_threads.h"
#include "io/output_file.h"

static void die_by(int number) {
    output_abandon_all(); // NOLINT(bugprone-signal-handler): it only calls unlink
    signal(number, SIG_DFL);
    raise(number);
}

// GLib's fatal errors are those of memory and threads that cannot be had.
static void die_of_want(G_GNUC_UNUSED const char *domain, G_GNUC_UNUSED GLogLevelFlags level,
                        const char *message, G_GNUC_UNUSED void *unused) {
    output_abandon_all();
    fprintf(stderr, "srn: out of memory (%s)\n", message);
    _exit(SRN_SYSTEM_FAILED);
}

bool process_prepare(srn_error *error) {
    // Results and diagnostics may share a file, and should then not cut into each other's lines.
    setvbuf(stdout, NULL, _IOLBF, 0);
    // A file that meets the user's limit is then a full disk, and no sudden death.
    signal(SIGXFSZ, SIG_IGN);
    const int endings[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (signal(endings[i], die_by) == SIG_IGN)
            signal(endings[i], SIG_IGN);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      die_of_want, NULL);
    // Or a file that there is no room for would be called damaged.
    json_set_alloc_funcs(g_malloc, g_free);

    // Each trial frees what the next one needs: keep it, and spare the page faults.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    return blas_prepare(error);
}
