#include "io/text_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_LINE_BYTES = 1 << 20, PART_BYTES = MAX_LINE_BYTES };

static bool check_size(const char *path, size_t bytes, size_t max_bytes, srn_error *error) {
    return bytes <= max_bytes ||
           srn_fail(error, SRN_BAD_INPUT, "%s is over the limit of %zu MiB", path, max_bytes >> 20);
}

bool check_file_size(const char *path, size_t max_bytes, srn_error *error) {
    struct stat status;
    return stat(path, &status) != 0 || check_size(path, (size_t)status.st_size, max_bytes, error);
}

static bool refuse_line(const text_file *file, int line, srn_error *error) {
    return srn_fail(error, SRN_BAD_INPUT, "%s, line %d: it is over the limit of %d MiB", file->path,
                    file->earlier + line, MAX_LINE_BYTES >> 20);
}

// Reads until the file ends, or more than `part_bytes` are held, or a line is sure to be too long.
static bool fill(text_file *file, srn_error *error) {
    char block[1 << 16];
    size_t length, unbroken = 0;
    while (file->stream && file->bytes->len <= file->part_bytes &&
           (length = fread(block, 1, sizeof block, file->stream)) > 0) {
        if (memchr(block, '\0', length))
            return srn_fail(
                error, SRN_BAD_INPUT,
                "%s is not UTF-8 text: it is binary or UTF-16. Save it as UTF-8 text or CSV",
                file->path);
        g_string_append_len(file->bytes, block, (gssize)length);
        unbroken =
            memchr(block, '\n', length) || memchr(block, '\r', length) ? 0 : unbroken + length;
        if (unbroken > MAX_LINE_BYTES)
            break;
    }
    return (file->stream && !ferror(file->stream)) ||
           srn_fail(error, SRN_BAD_INPUT, "cannot read %s: %s", file->path, g_strerror(errno));
}

// A line whose end may not all have come yet waits for the next part.
static bool split_lines(text_file *file, srn_error *error) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    char *const bytes = file->bytes->str;
    const bool has_ended = feof(file->stream);
    char *next = bytes + (file->earlier == 0 && g_str_has_prefix(bytes, "\xEF\xBB\xBF") ? 3 : 0);
    while (*next) {
        char *end = next + strcspn(next, "\r\n");
        if (end - next > MAX_LINE_BYTES)
            return refuse_line(file, (int)lines->len + 1, error);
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
    file->lines = (char **)g_ptr_array_free(g_steal_pointer(&lines), FALSE);
    return true;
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
    // Only reading shows the size of a pipe.
    return check_file_size(path, max_bytes, error) && fill(file, error) &&
                   check_size(path, file->bytes->len, max_bytes, error) && split_lines(file, error)
               ? g_steal_pointer(&file)
               : NULL;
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
    return fill(file, error) && split_lines(file, error) &&
           (file->count > 0 || feof(file->stream) || refuse_line(file, 1, error));
}

void text_file_free(text_file *file) {
    if (file->stream)
        fclose(file->stream);
    g_string_free(file->bytes, TRUE);
    g_free(file->lines);
    g_free(file->path);
    g_free(file);
}
