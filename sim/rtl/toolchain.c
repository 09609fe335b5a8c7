#include "rtl/toolchain.h"

#include <glib.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

// A file's size and date stand for its version: to ask Verilator takes longer than a cache hit may.
static bool describe_file(GString *text, const char *name, const char *path) {
    struct stat status;
    if (!path || stat(path, &status) != 0)
        return false;
    g_string_append_printf(text, "# %s: %jd bytes, written at %jd\n", name,
                           (intmax_t)status.st_size, (intmax_t)status.st_mtime);
    return true;
}

static bool require(GString *text, const char *name, const char *path, const char *package,
                    srn_error *error) {
    return describe_file(text, name, path) ||
           srn_fail(error, SRN_SYSTEM_FAILED,
                    "%s is needed to simulate the RTL, and was not found (Debian package: %s)",
                    name, package);
}

static void define(GString *text, const char *name, const char *value) {
    g_autofree char *quoted = g_shell_quote(value);
    g_string_append_printf(text, "%s=%s\n", name, quoted);
}

char *toolchain_describe(srn_error *error) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *verilator = g_find_program_in_path("verilator");
    g_autofree char *compiler = g_find_program_in_path("g++");
    if (!require(text, "verilator", verilator, "verilator", error) ||
        !require(text, "g++", compiler, "g++", error) ||
        !require(text, "SystemC", SRN_SYSTEMC_LIBRARY, "libsystemc-dev, before srn is built",
                 error))
        return NULL;

    // `verilator` is only a script. It runs a program from beside itself, or from VERILATOR_ROOT.
    const char *root = g_getenv("VERILATOR_ROOT");
    g_autofree char *folder =
        root ? g_build_filename(root, "bin", NULL) : g_path_get_dirname(verilator);
    g_autofree char *program = g_build_filename(folder, "verilator_bin", NULL);
    describe_file(text, "verilator_bin", program);

    define(text, "systemc_library", SRN_SYSTEMC_LIBRARY);
    define(text, "systemc_include", SRN_SYSTEMC_INCLUDE);
    return g_string_free(g_steal_pointer(&text), false);
}

// However srn ends, the shell around a tool is told, and ends the compilers of its group.
static const char KEEPER[] = "trap 'trap - TERM; kill 0' TERM; \"$@\" & wait $!";

static void tie_to_parent(void *parent) {
    setpgid(0, 0);
    signal(SIGTERM, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != *(const pid_t *)parent)
        _exit(1);
}

char *toolchain_run(const char *folder, char **arguments, const char *what, srn_status blame,
                    srn_error *error) {
    g_autofree char *output = NULL, *messages = NULL;
    g_autoptr(GError) failure = NULL;
    int status;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "/bin/sh", "-c", KEEPER, "sh", NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) kept = g_strv_builder_end(builder);
    if (!g_spawn_sync(folder, kept, NULL, 0, tie_to_parent, &(pid_t){getpid()}, &output, &messages,
                      &status, &failure))
        srn_fail(error, SRN_SYSTEM_FAILED, "%s", failure->message);
    else if (!g_spawn_check_wait_status(status, &failure)) {
        // Warnings could crowd the error out of the message.
        const char *first_error = strstr(g_strchomp(messages), "%Error");
        srn_fail(error, blame, "cannot compile the %s:\n%s", what,
                 first_error ? first_error
                 : *messages ? messages
                             : failure->message);
    }
    return failure ? NULL : g_steal_pointer(&output);
}
