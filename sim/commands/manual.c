#include "commands/manual.h"

#include <stdio.h>

#include "settings/table.h"

static void print_entry(const char *term, const char *meaning) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s\n%s", term, meaning);
    g_string_replace(text, "\\", "\\e", 0);
    g_string_replace(text, "-", "\\-", 0);
    g_string_replace(text, "\n", "\\fR\n\\&", 0);
    printf(".TP\n\\fB%s\n", text->str);
}

void manual_print(void) {
    puts(".TH SRN 1 \"\" \"srn " SRN_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\nsrn \\- co-simulation of stochastic-resonance neural hardware\n"
         ".SH SYNOPSIS\n\\fBsrn\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR]...\n"
         ".SH DESCRIPTION\n"
         "srn runs a bit-accurate model of a reservoir of noisy bistable neurons, checks RTL\n"
         "against it in a SystemC testbench, and injects analogue noise into both.\n"
         "Results go to standard output, and progress to standard error.\n"
         ".SH COMMANDS");
#define COMMAND(name, set, operands, summary) print_entry(#name operands, summary);
#include "commands/list.inc"
    puts(".SH OPTIONS\nA command's \\fB\\-\\-help\\fR lists the options and settings that it "
         "takes.");
    print_entry("--config FILE.ini", "Read settings from a file, as key = value under [section].");
    print_entry("--set SECTION.KEY=VALUE", "Give any setting.");
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        g_autofree char *range = setting_range(row);
        g_autofree char *term =
            g_strconcat(row->key, row->option ? ", --" : NULL, row->option, NULL);
        g_autofree char *meaning = g_strdup_printf("%s (%s%s%s)", row->help, range,
                                                   *row->initial ? "; default " : "", row->initial);
        print_entry(term, meaning);
    }
    puts(".SH EXIT STATUS");
    print_entry("0", "Done.");
    print_entry("1", "A check failed.");
    print_entry("2", "Bad usage or input.");
    print_entry("3", "A tool or the system failed.");
    puts(".SH ENVIRONMENT");
    print_entry("SRN_CACHE", "The folder of compiled testbenches, if not ~/.cache/srn.");
    puts(".SH SEE ALSO\nThe manual, in share/doc/srn of the installation.");
}
