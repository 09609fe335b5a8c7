#include "regress/waivers.h"

#include "io/text_file.h"

enum { FIELD_KIND, FIELD_FILE, FIELD_POINT, FIELD_REASON, FIELD_COUNT };

static bool is_whole(char **fields) {
    for (int i = 0; i < FIELD_COUNT; i++)
        if (!fields[i] || !*g_strstrip(fields[i]))
            return false;
    return g_strv_contains(COVERAGE_NAMES, fields[FIELD_KIND]);
}

GPtrArray *waivers_read(const char *path, srn_error *error) {
    g_autoptr(GPtrArray) waivers = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(text_file) file = path ? text_file_read(path, 1 << 24, error) : NULL;
    if (path && !file)
        return NULL;
    for (int i = 0; file && i < file->count; i++) {
        const char *line = g_strstrip(file->lines[i]);
        if (!*line || *line == '#')
            continue;
        char **fields = g_strsplit(line, "|", FIELD_COUNT);
        g_ptr_array_add(waivers, fields);
        if (!is_whole(fields)) {
            srn_fail(error, SRN_BAD_INPUT,
                     "%s, line %d: a waiver is KIND | FILE | POINT | REASON, and KIND is line, "
                     "toggle or functional",
                     path, i + 1);
            return NULL;
        }
    }
    return g_steal_pointer(&waivers);
}

const char *waivers_reason(const GPtrArray *waivers, const coverage_point *point) {
    for (guint i = 0; i < waivers->len; i++) {
        char **fields = waivers->pdata[i];
        if (strcmp(fields[FIELD_KIND], COVERAGE_NAMES[point->kind]) == 0 &&
            g_pattern_match_simple(fields[FIELD_FILE], point->file) &&
            g_pattern_match_simple(fields[FIELD_POINT], point->name))
            return fields[FIELD_REASON];
    }
    return NULL;
}
