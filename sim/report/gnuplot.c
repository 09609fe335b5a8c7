#include "report/gnuplot.h"

#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

bool gnuplot_check(srn_error *error) {
    g_autofree char *program = g_find_program_in_path("gnuplot");
    return program || srn_fail(error, SRN_SYSTEM_FAILED,
                               "gnuplot is not installed; Debian has it in gnuplot-nox");
}

// gnuplot runs commands between backquotes and expands macros, but only before it reads escapes.
void gnuplot_append_text(GString *script, const char *text) {
    g_string_append_c(script, '"');
    for (; *text; text++)
        g_string_append_printf(script, "\\%03o", g_ascii_iscntrl(*text) ? ' ' : (guchar)*text);
    g_string_append_c(script, '"');
}

void gnuplot_append_labels(GString *script, const char *title, const char *x, const char *y) {
    const char *const labels[][2] = {{"title", title}, {"xlabel", x}, {"ylabel", y}};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        g_string_append_printf(script, "set %s ", labels[i][0]);
        gnuplot_append_text(script, labels[i][1]);
        g_string_append_c(script, '\n');
    }
}

void gnuplot_start_tics(GString *script, char axis) {
    g_string_append_printf(script, "unset m%ctics; set %ctics ()\n", axis, axis);
}

// A tic's label is a format.
void gnuplot_add_tic(GString *script, char axis, const char *label, double place) {
    g_autoptr(GString) plain = g_string_new(label);
    g_string_replace(plain, "%", "%%", 0);
    g_string_append_printf(script, "set %ctics add (", axis);
    gnuplot_append_text(script, plain->str);
    g_string_append_printf(script, " %.9g)\n", place);
}

static char *draw(const char *path, srn_error *error) {
    const char *terminal = "set encoding utf8; set terminal svg size 760,500 dynamic noenhanced "
                           "font 'sans-serif,14' background 'white'";
    const char *argv[] = {"gnuplot", "--default-settings", "-e", terminal, path, NULL};
    g_autofree char *svg = NULL, *complaint = NULL;
    g_autoptr(GError) cause = NULL;
    int status;
    if (g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &svg, &complaint,
                     &status, &cause) &&
        g_spawn_check_wait_status(status, &cause))
        return g_steal_pointer(&svg);
    srn_fail(error, SRN_SYSTEM_FAILED, "gnuplot failed: %s\n%s", cause->message,
             complaint ? complaint : "");
    return NULL;
}

// A script with its data can be longer than an argument may be. A file in memory leaves no trace.
char *gnuplot_svg(const char *script, srn_error *error) {
    const int file = memfd_create("plot", MFD_CLOEXEC);
    const ssize_t length = (ssize_t)strlen(script);
    g_autofree char *path = g_strdup_printf("/proc/%d/fd/%d", getpid(), file);
    char *svg = NULL;
    if (file >= 0 && write(file, script, (size_t)length) == length)
        svg = draw(path, error);
    else
        srn_fail(error, SRN_SYSTEM_FAILED, "cannot write a plot's script: %s", g_strerror(errno));
    if (file >= 0)
        close(file);
    return svg;
}
