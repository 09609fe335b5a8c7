#include "io/output_file.h"

#include <csv.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio_ext.h>
#include <unistd.h>

#include "io/files.h"

// For a signal handler, which may run while the path's owner frees it. More than are ever open.
static struct {
    _Atomic(const char *) owner;
    char path[PATH_MAX];
} drafts[8];

static void note_draft(const char *path) {
    for (size_t i = 0; i < G_N_ELEMENTS(drafts); i++) {
        if (atomic_compare_exchange_strong(&drafts[i].owner, &(const char *){NULL}, path)) {
            g_strlcpy(drafts[i].path, path, PATH_MAX);
            return;
        }
    }
}

static void forget_draft(char *path) {
    for (size_t i = 0; i < G_N_ELEMENTS(drafts); i++)
        atomic_compare_exchange_strong(&drafts[i].owner, &(const char *){path}, NULL);
    g_free(path);
}

void output_abandon_all(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(drafts); i++)
        if (drafts[i].owner)
            unlink(drafts[i].path);
}

static bool refuse(const output_file *file, srn_error *error) {
    return srn_fail(error, SRN_SYSTEM_FAILED, "cannot write %s: %s", file->path, g_strerror(errno));
}

bool output_open(output_file *file, const char *folder, const char *name, srn_error *error) {
    if (!folder_make(folder, error))
        return false;
    file->path = g_build_filename(folder, name, NULL);
    g_autofree char *draft = g_strconcat(file->path, ".XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return refuse(file, error);
    note_draft(file->draft = g_steal_pointer(&draft));
    file->stream = fdopen(descriptor, "w");
    if (!file->stream)
        return refuse(file, error);
    __fsetlocking(file->stream, FSETLOCKING_BYCALLER);
    return true;
}

// Without the sync, a power cut could lose both the old file and the new.
bool output_commit(output_file *file, srn_error *error) {
    if (fflush(file->stream) != 0 || ferror(file->stream) ||
        (access(file->path, F_OK) == 0 && fsync(fileno(file->stream)) != 0) ||
        fclose(g_steal_pointer(&file->stream)) != 0 || rename(file->draft, file->path) != 0)
        return refuse(file, error);
    g_clear_pointer(&file->draft, forget_draft);
    return true;
}

void output_clear(output_file *file) {
    if (file->stream)
        fclose(file->stream);
    if (file->draft)
        unlink(file->draft);
    g_clear_pointer(&file->draft, forget_draft);
    g_free(file->path);
}

void csv_put_text(FILE *stream, const char *text) {
    const bool is_formula =
        *text && strchr("=+-@\t\r", *text) && text[strspn(text, G_CSET_DIGITS "+-.,eE")] != '\0';
    g_autofree char *guarded = is_formula ? g_strconcat("'", text, NULL) : NULL;
    text = guarded ? guarded : text;
    if (strpbrk(text, ",;\t\"\r\n"))
        csv_fwrite(stream, text, strlen(text));
    else
        fputs(text, stream);
}

// printf is much slower here, as the Fortran runtime under LAPACK has registered hooks with it.
void csv_put_number(FILE *stream, int digits, double value) {
    char format[] = "%.00g", text[32] = ",";
    format[2] = (char)('0' + digits / 10);
    format[3] = (char)('0' + digits % 10);
    strfromd(text + 1, sizeof text - 1, format, value);
    fputs(text, stream);
}
