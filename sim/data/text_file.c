#include "data/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static char *read_bytes(const char *path, size_t max_bytes, srn_error *error) {
    g_autoptr(FILE) stream = fopen(path, "rbe");
    g_autoptr(GString) bytes = g_string_new(NULL);
    char block[1 << 16];
    size_t length;
    while (stream && (length = fread(block, 1, sizeof block, stream)) > 0) {
        if (memchr(block, '\0', length)) {
            srn_fail(error, SRN_BAD_INPUT,
                     "%s is not UTF-8 text: it is binary or UTF-16. Save it as UTF-8 text or CSV",
                     path);
            return NULL;
        }
        if (bytes->len + length > max_bytes) {
            srn_fail(error, SRN_BAD_INPUT, "%s is over the limit of %zu MiB", path,
                     max_bytes >> 20);
            return NULL;
        }
        g_string_append_len(bytes, block, (gssize)length);
    }
    if (!stream || ferror(stream)) {
        srn_fail(error, SRN_BAD_INPUT, "cannot read %s: %s", path, g_strerror(errno));
        return NULL;
    }
    return g_string_free(g_steal_pointer(&bytes), FALSE);
}

text_file *text_file_read(const char *path, size_t max_bytes, srn_error *error) {
    char *bytes = read_bytes(path, max_bytes, error);
    if (!bytes)
        return NULL;
    GPtrArray *lines = g_ptr_array_new();
    char *next = bytes + (g_str_has_prefix(bytes, "\xEF\xBB\xBF") ? 3 : 0);
    while (*next) {
        g_ptr_array_add(lines, next);
        char *end = next + strcspn(next, "\r\n");
        next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
    }
    text_file *file = g_new(text_file, 1);
    file->bytes = bytes;
    file->count = (int)lines->len;
    g_ptr_array_add(lines, NULL);
    file->lines = (char **)g_ptr_array_free(lines, FALSE);
    return file;
}

void text_file_free(text_file *file) {
    g_free(file->bytes);
    g_free(file->lines);
    g_free(file);
}
