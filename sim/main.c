#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/manual.h"
#include "io/files.h"
#include "process.h"
#include "report/junit.h"
#include "settings/arguments.h"
#include "settings/help.h"

typedef struct {
    const char *name;
    command_set set;
    bool (*run)(settings *all, srn_error *error);
    const char *operands, *summary;
} command;

static const command COMMANDS[] = {
#define COMMAND(name, set, operands, summary) {#name, set, command_##name, operands, summary},
#include "commands/list.inc"
};

static void print_usage(FILE *stream) {
    fputs("Usage: srn COMMAND [OPTION]...\n"
          "Co-simulation of stochastic-resonance neural hardware.\n\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        fprintf(stream, "  %-13s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
    fputs("  settings      Print the reference of all settings.\n"
          "  manual        Print the man page, in roff.\n\n"
          "srn COMMAND --help lists a command's options, and srn --version gives the version.\n"
          "Exit status: 0 done, 1 a check failed, 2 bad usage or input, 3 a tool or the system "
          "failed.\n",
          stream);
}

// A failure goes in first, so that a run that is killed leaves no earlier pass behind.
static bool run_for_junit(const command *chosen, settings *all, srn_error *error) {
    junit_case whole = {"srn", chosen->name, 0, "the run did not finish", NULL};
    if (all->junit && !junit_write(all->junit, chosen->name, &whole, 1, error))
        return false;
    const gint64 started = g_get_monotonic_time();
    const bool done = (!all->out || folder_check(all->out, error)) && chosen->run(all, error);
    whole.seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
    whole.failure = done ? NULL : error->message;
    return (!all->junit || junit_write(all->junit, chosen->name, &whole, 1, done ? error : NULL)) &&
           done;
}

static bool run_command(const command *chosen, int argc, const char **argv, srn_error *error) {
    settings all;
    bool wants_help;
    g_autoptr(GPtrArray) operands = g_ptr_array_new();
    if (!arguments_parse(chosen->set, argc, argv, &all, operands, &wants_help, error))
        return false;
    all.operands = (const char *const *)operands->pdata;
    all.operand_count = (int)operands->len;
    if (!wants_help)
        return run_for_junit(chosen, &all, error);
    printf("Usage: srn %s%s [OPTION]...\n%s\n\n", chosen->name, chosen->operands, chosen->summary);
    help_print_options(chosen->set);
    return true;
}

static bool dispatch(int argc, const char **argv, srn_error *error) {
    const char *names[G_N_ELEMENTS(COMMANDS) + 3] = {"settings", "manual"};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (strcmp(argv[0], COMMANDS[i].name) == 0)
            return run_command(&COMMANDS[i], argc, argv, error);
        names[i + 2] = COMMANDS[i].name;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[0]))
        print_usage(stdout);
    else if (strcmp(argv[0], "--version") == 0)
        puts("srn " SRN_VERSION);
    else if (strcmp(argv[0], "settings") == 0)
        help_print_reference();
    else if (strcmp(argv[0], "manual") == 0)
        manual_print();
    else
        return srn_fail(error, SRN_BAD_INPUT, "there is no command '%.100s'; the nearest is %s",
                        argv[0], nearest_spelling(argv[0], names));
    return true;
}

int main(int argc, const char **argv) {
    if (argc < 2) {
        print_usage(stderr);
        return SRN_BAD_INPUT;
    }
    g_set_prgname(argv[0]);
    srn_error error;
    bool done = process_prepare(&error) && dispatch(argc - 1, argv + 1, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && done)
        done =
            srn_fail(&error, SRN_SYSTEM_FAILED, "cannot write the result: %s", g_strerror(errno));
    if (done)
        return SRN_OK;
    fprintf(stderr, "srn: %s\n", error.message);
    return error.status;
}
