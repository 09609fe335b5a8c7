#include "cli/program.h"

TestSuite(guides, .fini = remove_scratch);

// Runs a guide's `sh` blocks as one script, with each `ini` block saved under the name in its first
// line. Every line of a `text` block must be part of what the script prints, but for its numbers.
static void follow(const char *guide) {
    g_autofree char *path = g_strconcat(SOURCE_FOLDER "/docs/", guide, NULL), *page = NULL;
    cr_assert(g_file_get_contents(path, &page, NULL, NULL));
    g_auto(GStrv) parts = g_strsplit(page, "\n```", 0);
    g_autoptr(GString) script = g_string_new(NULL), shown = g_string_new(NULL);
    for (guint i = 1; i < g_strv_length(parts); i += 2) {
        const char *body = strchr(parts[i], '\n') + 1;
        g_autofree char *name = g_strndup(body + 2, strcspn(body + 2, "\n"));
        if (g_str_has_prefix(parts[i], "ini"))
            g_free(scratch_file(name, body));
        else
            g_string_append_printf(g_str_has_prefix(parts[i], "sh") ? script : shown, "%s\n", body);
    }
    cr_assert(script->len > 0 && shown->len > 0);
    g_free(scratch_file("guide.sh", script->str));
    g_free(scratch_file("shown", shown->str));
    g_auto(outcome) missing =
        shell(0, "plain() { sed -E 's/[-+0-9][-+.e0-9]*/0/g; s/ +/ /g; s/^ //' $1; }; "
                 "bash -e guide.sh >said 2>&1 || { cat said >&2; exit 1; }; plain said >printed; "
                 "plain shown | while IFS= read -r line; do grep -qF -- \"$line\" printed || echo "
                 "\"$line\"; done");
    cr_assert_str_empty(missing.out, "%s shows what is not printed:\n%s", guide, missing.out);
}

Test(guides, validating_rtl) {
    follow("guide-rtl.md");
}

Test(guides, budgeting_noise) {
    follow("guide-noise.md");
}

Test(guides, running_in_ci) {
    follow("guide-ci.md");
}
