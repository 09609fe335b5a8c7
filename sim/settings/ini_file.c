#include "settings/ini_file.h"

#include <ini.h>

#include "io/text_file.h"

typedef struct {
    bool (*take)(void *context, const ini_line *line, srn_error *error);
    void *context;
    char **lines;
    int line;         // the number of the latest that inih took
    int section_line; // the same for a section
    int bad_line;     // the first that was refused, or 0
    srn_error error;  // of that line
} ini_reading;

// inih would take an indented line for more of the value above, so it gets each line stripped. It
// would also cut a long line or section short.
static char *next_line(char *buffer, int size, void *user) {
    enum { LONGEST_SECTION = 49 };
    ini_reading *reading = user;
    if (!reading->lines[reading->line] || reading->bad_line)
        return NULL;
    const char *text = g_strstrip(reading->lines[reading->line++]);
    reading->section_line = *text == '[' ? reading->line : reading->section_line;
    if (g_strlcpy(buffer, text, (size_t)size) >= (size_t)size && *text != '#' && *text != ';')
        srn_fail(&reading->error, SRN_BAD_INPUT, "the line is longer than %d bytes", size - 1);
    else if (*text == '[' && strcspn(text + 1, "]") > LONGEST_SECTION)
        srn_fail(&reading->error, SRN_BAD_INPUT, "the section's name is longer than %d bytes",
                 LONGEST_SECTION);
    else
        return buffer;
    reading->bad_line = reading->line;
    return NULL;
}

static int take_pair(void *user, const char *section, const char *name, const char *value) {
    ini_reading *reading = user;
    const ini_line line = {section, name, value, reading->line, reading->section_line};
    if (!reading->take(reading->context, &line, &reading->error))
        reading->bad_line = reading->line;
    return !reading->bad_line;
}

bool ini_file_read(const char *path,
                   bool (*take)(void *context, const ini_line *line, srn_error *error),
                   void *context, srn_error *error) {
    enum { MAX_BYTES = 1 << 20 };
    g_autoptr(text_file) file = text_file_read(path, MAX_BYTES, error);
    if (!file)
        return false;
    ini_reading reading = {.take = take, .context = context, .lines = file->lines};
    const int line = ini_parse_stream(next_line, &reading, take_pair, &reading);
    if (reading.bad_line && (line == 0 || line == reading.bad_line))
        return srn_fail(error, SRN_BAD_INPUT, "%s, line %d: %s", path, reading.bad_line,
                        reading.error.message);
    return line == 0 || srn_fail(error, SRN_BAD_INPUT,
                                 "%s, line %d: expected [section] or key = value", path, line);
}

char *ini_key(const ini_line *line) {
    return *line->section ? g_strconcat(line->section, ".", line->name, NULL)
                          : g_strdup(line->name);
}

char *ini_value(const setting *row, const char *value) {
    const size_t length = strlen(value);
    const bool quoted = length >= 2 && strchr("\"'", *value) && value[length - 1] == *value;
    char *text = quoted ? g_strndup(value + 1, length - 2) : g_strdup(value);
    // inih ends a value at " ;" alone. Only a text, such as a path, can mean a # as itself.
    if (row && !setting_is_text(row) && row->type != TYPE_LIST) {
        text[strcspn(text, "#")] = '\0';
        g_strchomp(text);
    }
    return text;
}
