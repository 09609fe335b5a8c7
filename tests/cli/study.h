// A small study, for the tests of its commands.
#ifndef SRN_TESTS_CLI_STUDY_H
#define SRN_TESTS_CLI_STUDY_H

#include "cli/program.h"

// Cells 1 to 4 are sr and leaky, each at 10 and 24 neurons.
#define STUDY                                                                                      \
    "[run]\ntrials = 7\nseed = 11\n[data]\nwashout = 20\ntrain = 120\ntest = 12\n"                 \
    "[grid]\nnode = sr, leaky\nneurons = 10, 24\n"

static inline void write_study(const char *text) {
    g_free(scratch_file("s.ini", text));
}

// Every byte of a store's cells and trials, as SQLite's own shell reads them. Free it with g_free.
static inline char *contents_of(const char *store) {
    g_auto(outcome) dump =
        shell(0,
              "sqlite3 -quote %s 'PRAGMA integrity_check; SELECT * FROM cells; "
              "SELECT * FROM trials ORDER BY cell, seed' >dump && head -1 dump && "
              "wc -l <dump && sha256sum <dump",
              store);
    cr_assert(g_str_has_prefix(dump.out, "'ok'"), "%s", dump.out);
    return g_steal_pointer(&dump.out);
}

static inline void assert_same_stores(const char *a, const char *b) {
    g_autofree char *first = contents_of(a), *second = contents_of(b);
    cr_assert_str_eq(first, second);
}

#endif
