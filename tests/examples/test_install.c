#include <math.h>

#include "cli/program.h"

static void install(void) {
    assert_runs("cmake --install '" BUILD_FOLDER "' --prefix \"$PWD/usr\"");
}

TestSuite(install, .init = install, .fini = remove_scratch);

// Without noise the neuron keeps to one well, and with too much it ignores the wave.
static void assert_resonates(const char *command) {
    g_auto(outcome) ended = shell(0, "%s | sed 's/.*well //'", command);
    g_auto(GStrv) lines = g_strsplit(ended.out, "\n", 0);
    cr_assert_eq(g_strv_length(lines), 4, "%s", ended.out);
    const double none = g_ascii_strtod(lines[0], NULL), some = g_ascii_strtod(lines[1], NULL),
                 much = g_ascii_strtod(lines[2], NULL);
    cr_assert(none == 50 && some > much + 10 && much > 50, "%s", ended.out);
}

Test(install, a_project_finds_the_library_by_cmake_and_by_pkg_config) {
    assert_runs("cmake -S usr/share/doc/srn/examples -B b -DCMAKE_PREFIX_PATH=\"$PWD/usr\" && "
                "cmake --build b");
    assert_resonates("b/resonate");
    assert_runs("flags=$(PKG_CONFIG_PATH=usr/lib/pkgconfig pkg-config --cflags --libs srn) && "
                "cc -std=c11 -Wall -Werror usr/share/doc/srn/examples/resonate.c $flags");
    assert_resonates("LD_LIBRARY_PATH=usr/lib ./a.out");
}

// The first step starts from 0, so by docs/numerics.md it is the kick, 1000 sigma / 2^10, and the
// drive, 1638 s / 2^16, and then half of the well's slope there, which is about a tenth of that.
Test(install, python_calls_the_library) {
    g_auto(outcome) ended =
        shell(0, "python3 usr/share/doc/srn/examples/golden_node.py usr/lib/libsrn.so | "
                 "head -n 1 | grep -oE -- '-?[0-9]+'");
    g_auto(GStrv) numbers = g_strsplit(ended.out, "\n", 0);
    const double drive[] = {-20000, -100, 100, 20000};
    for (int i = 0; i < 4; i++) {
        const double start = g_ascii_strtod(numbers[1 + i], NULL) * 1000 / 1024 + drive[i] / 40;
        cr_assert_float_eq(g_ascii_strtod(numbers[5 + i], NULL), 1.05 * start,
                           2 + fabs(start) / 50);
    }
}

Test(install, the_program_finds_its_files_and_replays_on_the_rtl) {
    g_auto(outcome) ended =
        shell(0, "usr/bin/srn compare --neurons 20 --trials 3 --noise 0,1e-3 " SHORT);
    assert_contains(ended.out, "0 mismatches");
    assert_runs("usr/bin/srn sweep paper-fig2 --quick --trials 1 && "
                "usr/bin/srn run --external spice --neurons 2 --set data.washout=0 --set "
                "data.train=9 --set data.test=2");
}

Test(install, the_man_page_and_the_completion_know_the_commands) {
    g_auto(outcome) page = shell(0, "groff -man -ww -Tascii -P-cbou usr/share/man/man1/srn.1");
    cr_assert_str_empty(page.err);
    assert_contains(page.out, "network.neurons, --neurons");
    assert_contains(page.out, "replay STORE.db");
    g_free(scratch_file("try.sh", ". usr/share/bash-completion/completions/srn\n"
                                  "try() { COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1)); _srn srn "
                                  "\"${!#}\" \"${*: -2:1}\"; echo \"${COMPREPLY[*]}\"; }\n"
                                  "try srn co; try srn run --neu; try srn run --node s; try srn "
                                  "run --set sr.sub; try srn run --data ''\n"));
    g_auto(outcome) completed = shell(0, "bash try.sh");
    cr_assert_str_eq(completed.out, "compare cosim\n--neurons\nsr sigmoid\nsr.substeps=\n\n");
}
