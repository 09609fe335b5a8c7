#include "settings/help.h"

#include <stdio.h>
#include <string.h>

#include "io/paragraph.h"
#include "settings/arguments.h"

static void print_entry(const char *usage, const char *help) {
    enum { INDENT = 28 };
    if (printf("  %-*s ", INDENT - 3, usage) > INDENT)
        printf("\n%*s", INDENT, "");
    print_wrapped(help, INDENT);
}

static void print_setting(const setting *row, bool as_option) {
    g_autofree char *usage = as_option
                                 ? g_strjoin(NULL, "--", row->option, " ", row->placeholder, NULL)
                                 : g_strdup(row->key);
    g_autofree char *range = setting_range(row);
    g_autofree char *help =
        setting_is_text(row) || row->type == TYPE_FLAG || setting_has_names(row)
            ? g_strdup(row->help)
            : g_strdup_printf("%s (%s; default %s)", row->help, range, row->initial);
    print_entry(usage, help);
}

void help_print_options(command_set command) {
    puts("Options:");
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++)
        if (setting_of_option(command, row->option) == row)
            print_setting(row, true);
    print_entry("--config FILE.ini", "read settings from a file; other options override it");
    print_entry("--set SECTION.KEY=VALUE", "give any setting");
    puts("\nFurther settings, for --set and --config:");
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++)
        if (row->commands & command && setting_of_option(command, row->option) != row)
            print_setting(row, false);
}

void help_print_reference(void) {
    puts(
        "# Settings\n\n"
        "`srn settings` prints this page.\n\n"
        "Give a setting by its option, by `--set section.key=value`, or in a file named by\n"
        "`--config`, as `key = value` under `[section]`. Files apply first, and a later value\n"
        "replaces an earlier one. A file may hold settings of other commands; on the command line\n"
        "they are refused. `srn COMMAND --help` lists those that a command takes.");
    const char *section = "";
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        const int length = (int)strcspn(row->key, ".");
        if (strncmp(section, row->key, (size_t)length + 1) != 0)
            printf("\n## [%.*s]\n\n| Key | Option | Default | Allowed | Meaning |\n"
                   "| --- | --- | --- | --- | --- |\n",
                   length, row->key);
        section = row->key;
        g_autofree char *range = setting_range(row);
        g_autofree char *option = row->option ? g_strdup_printf("`--%s`", row->option) : NULL;
        printf("| `%s` | %s | %s | %s | %s |\n", row->key + length + 1, option ? option : "",
               row->initial, range, row->help);
    }
}
