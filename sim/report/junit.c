#include "report/junit.h"

#include <stdint.h>
#include <string.h>

#include "io/files.h"

// XML 1.0 has no way to write a control character, or bytes that are not UTF-8.
static void append_text(GString *xml, const char *before, const char *text, size_t length,
                        const char *after) {
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)MIN(length, strlen(text)));
    for (char *c = valid; *c; c++)
        if (g_ascii_iscntrl(*c) && *c != '\n' && *c != '\t')
            *c = '?';
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    g_string_append_printf(xml, "%s%s%s", before, escaped, after);
}

static void append_case(GString *xml, const junit_case *one) {
    append_text(xml, "    <testcase classname=\"", one->group, SIZE_MAX, "\"");
    append_text(xml, " name=\"", one->name, SIZE_MAX, "\"");
    g_string_append_printf(xml, " time=\"%.3f\">", one->seconds);
    if (one->failure) {
        append_text(xml, "<failure message=\"", one->failure, strcspn(one->failure, "\n"), "\">");
        append_text(xml, "", one->failure, SIZE_MAX, "</failure>");
    } else if (one->skipped) {
        append_text(xml, "<skipped message=\"", one->skipped, SIZE_MAX, "\"/>");
    }
    g_string_append(xml, "</testcase>\n");
}

bool junit_write(const char *path, const char *suite, const junit_case *cases, int count,
                 srn_error *error) {
    int failures = 0, skipped = 0;
    double seconds = 0;
    g_autoptr(GString) body = g_string_new(NULL);
    for (const junit_case *one = cases; one < cases + count; one++) {
        failures += one->failure != NULL;
        skipped += !one->failure && one->skipped;
        seconds += one->seconds;
        append_case(body, one);
    }
    g_autofree char *xml =
        g_strdup_printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                        "  <testsuite name=\"srn %s\" tests=\"%d\" failures=\"%d\" errors=\"0\" "
                        "skipped=\"%d\" time=\"%.3f\">\n"
                        "%s  </testsuite>\n</testsuites>\n",
                        suite, count, failures, skipped, seconds, body->str);
    return path_write(path, xml, error);
}
