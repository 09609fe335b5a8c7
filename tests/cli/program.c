#include "cli/program.h"

#include <sys/wait.h>

void outcome_clear(outcome *ended) {
    g_free(ended->out);
    g_free(ended->err);
}

#define FORMATTED(text, format)                                                                    \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    g_autofree char *text = g_strdup_vprintf(format, arguments);                                   \
    va_end(arguments)

outcome shell(int status, const char *format, ...) {
    FORMATTED(line, format);
    g_autofree char *folder = scratch_path("");
    g_autofree char *path = g_strconcat(BUILD_FOLDER "/bin:", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    environment = g_environ_setenv(environment, "SRN_CACHE", BUILD_FOLDER "/cache", TRUE);
    outcome ended;
    cr_assert(g_spawn_sync(folder, (char *[]){"/bin/sh", "-c", line, NULL}, environment, 0, NULL,
                           NULL, &ended.out, &ended.err, &ended.status, NULL));
    cr_assert(WIFEXITED(ended.status) && WEXITSTATUS(ended.status) == status,
              "%s\nended with wait status %#x, not exit %d:\n%s", line, ended.status, status,
              ended.err);
    return ended;
}

json_t *srn_json(const char *format, ...) {
    FORMATTED(line, format);
    g_auto(outcome) ended = shell(0, "srn %s --json", line);
    json_t *object = json_loads(ended.out, JSON_REJECT_DUPLICATES, NULL);
    cr_assert(json_is_object(object), "this is no JSON object:\n%s", ended.out);
    return object;
}

json_t *member(json_t *object, const char *path) {
    g_auto(GStrv) keys = g_strsplit(path, ".", 0);
    for (char **key = keys; *key; key++)
        object = json_is_array(object) ? json_array_get(object, g_ascii_strtoull(*key, NULL, 10))
                                       : json_object_get(object, *key);
    cr_assert_not_null(object, "there is no %s", path);
    return object;
}

double number_at(json_t *object, const char *path) {
    cr_assert(json_is_number(member(object, path)), "%s is no number", path);
    return json_number_value(member(object, path));
}

const char *text_at(json_t *object, const char *path) {
    cr_assert(json_is_string(member(object, path)), "%s is no string", path);
    return json_string_value(member(object, path));
}

void write_series(const char *name) {
    g_autoptr(GString) text = g_string_new("t,v\n");
    double value = 0.1, before = 0.1;
    for (int n = 0; n < 600; n++) {
        const double next = 1 - 1.4 * value * value + 0.3 * before;
        before = value;
        value = next;
        g_string_append_printf(text, "%d,%.8f\n", n, value);
    }
    g_free(scratch_file(name, text->str));
}
