#include "settings/arguments.h"

#include <popt.h>
#include <string.h>

#include "settings/ini_file.h"

// popt's codes. A row of the table has OPTION_ROW plus its index.
enum { OPTION_HELP = 1, OPTION_CONFIG, OPTION_SET, OPTION_ROW };

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(poptContext, poptFreeContext, NULL)

const setting *setting_of_option(command_set command, const char *option) {
    for (const setting *row = SETTINGS; option && row < SETTINGS + SETTING_COUNT; row++)
        if (row->commands & command && g_strcmp0(row->option, option) == 0)
            return row;
    return NULL;
}

typedef struct {
    command_set command;
    settings *all;
} config_reading;

// One file may serve several commands, so a setting of another is checked and then left out.
static bool take_config_line(void *context, const ini_line *line, srn_error *error) {
    const config_reading *reading = context;
    g_autofree char *key = ini_key(line);
    const setting *row = setting_of_key(key, error);
    if (!row)
        return false;
    g_autofree char *text = ini_value(row, line->value);
    settings unused = {0};
    return setting_give(row, key, text, row->commands & reading->command ? reading->all : &unused,
                        error);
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
    return row && setting_give(row, assignment, equals + 1, all, error);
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
    all->given[row - SETTINGS] = true;
    return setting_parse(row, name, value ? value : "yes", all, error);
}

bool arguments_parse(command_set command, int argc, const char **argv, settings *all,
                     GPtrArray *operands, bool *wants_help, srn_error *error) {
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
            if (pass == 0 && code == OPTION_CONFIG &&
                !ini_file_read(value, take_config_line, &(config_reading){command, all}, error))
                return false;
            if (pass == 1 && code != OPTION_CONFIG &&
                !apply_option(command, code, value, all, error))
                return false;
        }
        if (code < -1)
            return refuse_option(context, code, options, error);
        if (poptPeekArg(context) && !(command & FOR_OPERANDS))
            return srn_fail(error, SRN_BAD_INPUT, "'%.100s' belongs to no option",
                            poptPeekArg(context));
        while (pass == 1 && poptPeekArg(context))
            g_ptr_array_add(operands, (void *)g_intern_string(poptGetArg(context)));
    }
    return true;
}

void arguments_append(GString *line, const char *argument) {
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=.,/";
    g_autofree char *quoted = g_shell_quote(argument);
    g_string_append_printf(line, " %s", argument[strspn(argument, plain)] ? quoted : argument);
}

static void append_setting(GString *line, command_set command, const setting *row,
                           const char *text) {
    if (setting_of_option(command, row->option) == row && row->type != TYPE_FLAG) {
        g_string_append_printf(line, " --%s", row->option);
        arguments_append(line, text);
        return;
    }
    g_autofree char *assignment =
        row->type == TYPE_MAP
            ? g_strdup_printf("%.*s%s", (int)setting_section_length(row), row->key, text)
            : g_strconcat(row->key, "=", text, NULL);
    g_string_append(line, " --set");
    arguments_append(line, assignment);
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
