#include "data/text_file.h"

#include <errno.h>
#include <string.h>

enum { PART_BYTES = 1 << 20 };

// Reads until the file ends, or more than `part_bytes` are held.
static bool fill(text_file *file, srn_error *error) {
    char block[1 << 16];
    size_t length;
    while (file->stream && file->bytes->len <= file->part_bytes &&
           (length = fread(block, 1, sizeof block, file->stream)) > 0) {
        if (memchr(block, '\0', length))
            return srn_fail(
                error, SRN_BAD_INPUT,
                "%s is not UTF-8 text: it is binary or UTF-16. Save it as UTF-8 text or CSV",
                file->path);
        g_string_append_len(file->bytes, block, (gssize)length);
    }
    return (file->stream && !ferror(file->stream)) ||
           srn_fail(error, SRN_BAD_INPUT, "cannot read %s: %s", file->path, g_strerror(errno));
}

// A line whose end may not all have come yet waits for the next part.
static void split_lines(text_file *file) {
    GPtrArray *lines = g_ptr_array_new();
    char *const bytes = file->bytes->str;
    const bool has_ended = feof(file->stream);
    char *next = bytes + (file->earlier == 0 && g_str_has_prefix(bytes, "\xEF\xBB\xBF") ? 3 : 0);
    while (*next) {
        char *end = next + strcspn(next, "\r\n");
        if (!has_ended && (!end[0] || !end[1]))
            break;
        g_ptr_array_add(lines, next);
        next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
    }
    file->used = (size_t)(next - bytes);
    file->count = (int)lines->len;
    g_ptr_array_add(lines, NULL);
    g_free(file->lines);
    file->lines = (char **)g_ptr_array_free(lines, FALSE);
}

static text_file *start(const char *path, size_t part_bytes) {
    text_file *file = g_new(text_file, 1);
    *file =
        (text_file){.path = g_strdup(path), .bytes = g_string_new(NULL), .part_bytes = part_bytes};
    file->stream = fopen(path, "rbe");
    return file;
}

text_file *text_file_read(const char *path, size_t max_bytes, srn_error *error) {
    g_autoptr(text_file) file = start(path, max_bytes);
    if (!fill(file, error))
        return NULL;
    if (file->bytes->len > max_bytes) {
        srn_fail(error, SRN_BAD_INPUT, "%s is over the limit of %zu MiB", path, max_bytes >> 20);
        return NULL;
    }
    split_lines(file);
    return g_steal_pointer(&file);
}

text_file *text_file_open(const char *path, srn_error *error) {
    g_autoptr(text_file) file = start(path, PART_BYTES);
    return text_file_advance(file, error) ? g_steal_pointer(&file) : NULL;
}

bool text_file_advance(text_file *file, srn_error *error) {
    file->earlier += file->count;
    g_string_erase(file->bytes, 0, (gssize)file->used);
    if (file->earlier > G_MAXINT - 2 * PART_BYTES)
        return srn_fail(error, SRN_BAD_INPUT, "%s is over the limit of 2e9 lines", file->path);
    if (!fill(file, error))
        return false;
    split_lines(file);
    return file->count > 0 || feof(file->stream) ||
           srn_fail(error, SRN_BAD_INPUT, "%s, line %d: it is over the limit of %d MiB", file->path,
                    file->earlier + 1, PART_BYTES >> 20);
}

void text_file_free(text_file *file) {
    if (file->stream)
        fclose(file->stream);
    g_string_free(file->bytes, TRUE);
    g_free(file->lines);
    g_free(file->path);
    g_free(file);
}
