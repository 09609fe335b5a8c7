#include "settings/arguments.h"

#include <ini.h>
#include <popt.h>
#include <string.h>

#include "data/text_file.h"

// popt's codes. A row of the table has OPTION_ROW plus its index.
enum { OPTION_HELP = 1, OPTION_CONFIG, OPTION_SET, OPTION_ROW };

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(poptContext, poptFreeContext, NULL)

const setting *setting_of_option(command_set command, const char *option) {
    for (const setting *row = SETTINGS; option && row < SETTINGS + SETTING_COUNT; row++)
        if (row->commands & command && g_strcmp0(row->option, option) == 0)
            return row;
    return NULL;
}

// The length of `section.`
static size_t section_length(const setting *row) {
    return strcspn(row->key, ".") + 1;
}

static const setting *setting_of_key(const char *key, srn_error *error) {
    g_autofree const char **keys = g_new0(const char *, SETTING_COUNT + 1);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const size_t compared =
            SETTINGS[i].type == TYPE_MAP ? section_length(&SETTINGS[i]) : SIZE_MAX;
        if (g_ascii_strncasecmp(SETTINGS[i].key, key, compared) == 0)
            return &SETTINGS[i];
        keys[i] = SETTINGS[i].key;
    }
    srn_fail(error, SRN_BAD_INPUT, "there is no setting '%.100s'; the nearest is %s", key,
             nearest_spelling(key, keys));
    return NULL;
}

static bool give(const setting *row, const char *name, const char *text, settings *all,
                 srn_error *error) {
    all->given[row - SETTINGS] = true;
    return setting_parse(row, name, text, all, error);
}

static bool give_by_key(const setting *row, const char *key, const char *text, settings *all,
                        srn_error *error) {
    g_autofree char *pair =
        row->type == TYPE_MAP ? g_strconcat(key + section_length(row), "=", text, NULL) : NULL;
    return give(row, pair ? key : row->key, pair ? pair : text, all, error);
}

typedef struct {
    command_set command;
    settings *all;
    char **lines;
    int line;        // the number of the latest that inih took
    int bad_line;    // the first whose setting was refused, or 0
    srn_error error; // of that line
} ini_reading;

// inih would take an indented line for more of the value above, so it gets each line stripped.
static char *next_ini_line(char *buffer, int size, void *user) {
    ini_reading *reading = user;
    if (!reading->lines[reading->line] || reading->bad_line)
        return NULL;
    const char *text = g_strstrip(reading->lines[reading->line++]);
    if (g_strlcpy(buffer, text, (size_t)size) >= (size_t)size && *text != '#' && *text != ';') {
        reading->bad_line = reading->line;
        srn_fail(&reading->error, SRN_BAD_INPUT, "the line is longer than %d bytes", size - 1);
        return NULL;
    }
    return buffer;
}

static int take_ini_pair(void *user, const char *section, const char *name, const char *value) {
    ini_reading *reading = user;
    g_autofree char *key = *section ? g_strconcat(section, ".", name, NULL) : g_strdup(name);
    const size_t length = strlen(value);
    const bool quoted = length >= 2 && strchr("\"'", *value) && value[length - 1] == *value;
    g_autofree char *text = quoted ? g_strndup(value + 1, length - 2) : g_strdup(value);
    const setting *row = setting_of_key(key, &reading->error);
    // inih ends a value at " ;" alone. Only a text, such as a path, can mean a # as itself.
    if (row && row->type != TYPE_TEXT && row->type != TYPE_LIST) {
        text[strcspn(text, "#")] = '\0';
        g_strchomp(text);
    }
    // One file may serve several commands, so a setting of another is checked and then left out.
    settings unused = {0};
    if (!row ||
        !give_by_key(row, key, text, row->commands & reading->command ? reading->all : &unused,
                     &reading->error))
        reading->bad_line = reading->line;
    return !reading->bad_line;
}

static bool apply_file(command_set command, const char *path, settings *all, srn_error *error) {
    enum { MAX_BYTES = 1 << 20 };
    g_autoptr(text_file) file = text_file_read(path, MAX_BYTES, error);
    if (!file)
        return false;
    ini_reading reading = {.command = command, .all = all, .lines = file->lines};
    int line = ini_parse_stream(next_ini_line, &reading, take_ini_pair, &reading);
    if (reading.bad_line && (line == 0 || line == reading.bad_line))
        return srn_fail(error, SRN_BAD_INPUT, "%s, line %d: %s", path, reading.bad_line,
                        reading.error.message);
    if (line != 0)
        return srn_fail(error, SRN_BAD_INPUT, "%s, line %d: expected [section] or key = value",
                        path, line);
    return true;
}

static bool apply_assignment(command_set command, char *assignment, settings *all,
                             srn_error *error) {
    char *equals = strchr(assignment, '=');
    if (!equals)
        return srn_fail(error, SRN_BAD_INPUT, "--set is '%.100s'; it must be section.key=value",
                        assignment);
    *equals = '\0';
    const setting *row = setting_of_key(g_strstrip(assignment), error);
    if (row && !(row->commands & command))
        return srn_fail(error, SRN_BAD_INPUT, "%s does not apply to this command", row->key);
    return row && give_by_key(row, assignment, equals + 1, all, error);
}

static struct poptOption *options_of(command_set command) {
    struct poptOption *options = g_new0(struct poptOption, SETTING_COUNT + OPTION_ROW);
    options[0] = (struct poptOption){"help", 'h', POPT_ARG_NONE, .val = OPTION_HELP};
    options[1] = (struct poptOption){"config", 0, POPT_ARG_STRING, .val = OPTION_CONFIG};
    options[2] = (struct poptOption){"set", 0, POPT_ARG_STRING, .val = OPTION_SET};
    struct poptOption *next = options + 3;
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++)
        if (setting_of_option(command, row->option) == row)
            *next++ = (struct poptOption){row->option, 0,
                                          row->type == TYPE_FLAG ? POPT_ARG_NONE : POPT_ARG_STRING,
                                          .val = OPTION_ROW + (int)(row - SETTINGS)};
    return options;
}

static bool refuse_option(poptContext context, int code, const struct poptOption *options,
                          srn_error *error) {
    const char *bad = poptBadOption(context, 0);
    if (code != POPT_ERROR_BADOPT)
        return srn_fail(error, SRN_BAD_INPUT, "%.100s: %s", bad, poptStrerror(code));
    g_autofree const char **names = g_new0(const char *, SETTING_COUNT + OPTION_ROW);
    for (int i = 0; options[i].longName; i++)
        names[i] = options[i].longName;
    g_autofree char *word = g_strndup(bad, strcspn(bad, "="));
    return srn_fail(error, SRN_BAD_INPUT, "this command has no option %.100s; the nearest is --%s",
                    word, nearest_spelling(word + strspn(word, "-"), names));
}

static bool apply_option(command_set command, int code, char *value, settings *all,
                         srn_error *error) {
    if (code == OPTION_SET)
        return apply_assignment(command, value, all, error);
    const setting *row = &SETTINGS[code - OPTION_ROW];
    g_autofree char *name = g_strconcat("--", row->option, NULL);
    // An unset shell variable must not turn a data file into the built-in series.
    if (value && !*value)
        return srn_fail(error, SRN_BAD_INPUT, "%s is empty", name);
    return give(row, name, value ? value : "yes", all, error);
}

bool arguments_parse(command_set command, int argc, const char **argv, settings *all,
                     bool *wants_help, srn_error *error) {
    g_autofree struct poptOption *options = options_of(command);
    *all = settings_default();
    *wants_help = false;
    for (int pass = 0; pass < 2; pass++) {
        g_auto(poptContext) context =
            poptGetContext(NULL, argc, argv, options, POPT_CONTEXT_NO_EXEC);
        int code;
        while ((code = poptGetNextOpt(context)) > 0) {
            g_autofree char *value = poptGetOptArg(context);
            if (code == OPTION_HELP)
                return *wants_help = true;
            if (pass == 0 && code == OPTION_CONFIG && !apply_file(command, value, all, error))
                return false;
            if (pass == 1 && code != OPTION_CONFIG &&
                !apply_option(command, code, value, all, error))
                return false;
        }
        if (code < -1)
            return refuse_option(context, code, options, error);
        if (poptPeekArg(context))
            return srn_fail(error, SRN_BAD_INPUT, "'%.100s' belongs to no option",
                            poptPeekArg(context));
    }
    return true;
}

static void append_argument(GString *line, const char *argument) {
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=.,/";
    g_autofree char *quoted = g_shell_quote(argument);
    g_string_append_printf(line, " %s", argument[strspn(argument, plain)] ? quoted : argument);
}

static void append_setting(GString *line, command_set command, const setting *row,
                           const char *text) {
    if (setting_of_option(command, row->option) == row && row->type != TYPE_FLAG) {
        g_string_append_printf(line, " --%s", row->option);
        append_argument(line, text);
        return;
    }
    g_autofree char *assignment =
        row->type == TYPE_MAP ? g_strdup_printf("%.*s%s", (int)section_length(row), row->key, text)
                              : g_strconcat(row->key, "=", text, NULL);
    g_string_append(line, " --set");
    append_argument(line, assignment);
}

static void append_names(GString *line, command_set command, const setting *row,
                         const name_list *list) {
    for (int i = 0; i < list->count; i++) {
        g_autofree char *pair = g_strconcat(list->item[i].name, "=", list->item[i].value, NULL);
        append_setting(line, command, row, row->type == TYPE_MAP ? pair : list->item[i].name);
    }
}

char *arguments_text(command_set command, const settings *all) {
    const settings initial = settings_default();
    GString *line = g_string_new(NULL);
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (!(row->commands & command))
            continue;
        if (setting_has_names(row)) {
            append_names(line, command, row, (const void *)((const char *)all + row->offset));
            continue;
        }
        g_autofree char *text = setting_text(row, all), *usual = setting_text(row, &initial);
        // To regress, a setting that is given means more than its value.
        if (strcmp(text, usual) != 0 || (command == FOR_REGRESS && all->given[row - SETTINGS]))
            append_setting(line, command, row, text);
    }
    return g_string_free(line, FALSE);
}
