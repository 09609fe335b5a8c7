#include "cli/study.h"

TestSuite(limits, .fini = remove_scratch);

// The cap is far below what any of these inputs would take to read.
Test(limits, input_past_a_limit_is_refused_under_a_cap_on_memory) {
    static const char *const cases[][2] = {
        {"run --data huge", "huge is over the limit of 1024 MiB"},
        {"run --weights huge", "huge is over the limit of 1024 MiB"},
        {"sweep s.ini --data huge", "huge is over the limit of 1024 MiB"},
        {"run --config huge", "huge is over the limit of 1 MiB"},
        {"run --netlist huge", "huge is over the limit of 64 MiB"},
        {"predict huge", "huge is over the limit of 4096 MiB"},
        {"run --data long", "long, line 2: it is over the limit of 1 MiB"},
        {"run --neurons 8193", "from 1 to 8192"},
        {"sweep grid.ini", "more cells than the limit of 100000"},
    };
    write_study(STUDY);
    g_free(scratch_file("grid.ini", "[grid]\nneurons = 1 to 8000 by 1\nwidth = 12 to 48 by 1\n"));
    assert_runs(
        "truncate -s 5G huge && (echo v; head -c 1048577 /dev/zero | tr '\\0' 1; echo) >long");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(outcome) ended = shell(2, "ulimit -v 300000; timeout 20 srn %s", cases[i][0]);
        assert_contains(ended.err, cases[i][1]);
        cr_assert_null(strstr(ended.err, "CRITICAL"), "%s", ended.err);
    }
    assert_says(2, "line 1: it is over the limit",
                "ulimit -v 300000; tr '\\0' 1 </dev/zero | srn run --data /dev/stdin");
}

Test(limits, a_want_of_memory_is_said_and_never_hangs) {
    assert_says(3, "out of memory", "ulimit -v 300000; timeout 20 srn run --neurons 8192");
    assert_says(3, "out of memory", "ulimit -v 150000; timeout 20 srn run --neurons 20");
    g_auto(outcome) capped =
        shell(0, "ulimit -v 300000; timeout 20 srn run --neurons 20 --threads 8");
    g_auto(outcome) uncapped = shell(0, "srn run --neurons 20");
    cr_assert_str_eq(capped.out, uncapped.out);
}

#define UNTIL(condition)                                                                           \
    "for n in $(seq 1500); do " condition " && break; sleep 0.02; done; " condition

// A shell starts a job in the background with SIGINT ignored.
Test(limits, an_interrupt_leaves_the_earlier_result_and_no_draft) {
    assert_runs("srn train net.json"
                " && srn predict net.json --out out && cp out/* before");
    g_auto(outcome) ended = shell(
        0, "env --default-signal=INT srn predict net.json --steps 100000000 --out out & " UNTIL(
               "ls out/*.csv.* >/dev/null") " && kill -INT $!; wait $!; echo $?; ls out; cmp "
                                            "before out/*");
    cr_assert_str_eq(ended.out, "130\npredictions.csv\n");
}

#define COMPILES "ls -l /proc/[0-9]*/cwd 2>/dev/null | grep -qF \"$PWD/own/\""

Test(limits, a_kill_during_a_compile_leaves_no_compiler_and_no_build) {
    assert_runs("srn cosim --cache own & " UNTIL(
        "ls own/bench-*.partial/all.cpp") " && " COMPILES
                                          " && kill -KILL $! && sleep 1 && ! (" COMPILES
                                          ") && ! ls own/harness-*");
}

Test(limits, names_stay_text_in_every_file_that_carries_them) {
    static const char name[] = "=a \"b\" `touch ran` $(touch ran) <i>&'); DROP TABLE trials; --*/";
    g_setenv("NAME", name, true);
    write_series("plain.csv");
    write_study("[run]\ntrials = 2\n[grid]\nwidth = 24, 32\n");
    assert_runs(
        "cell=$(printf %%s \"$NAME\" | sed 's/\"/\"\"/g'); folder=${NAME%%/}; "
        "(printf 't,\"%%s\"\\n' \"$cell\"; tail -n +2 plain.csv) >\"$folder.csv\"; "
        "set -- --data \"$folder.csv\" --column \"$NAME\" --out \"$folder\" " PREDICTOR
        " --node leaky; "
        "srn train \"$@\" && srn sweep s.ini \"$@\" && srn report \"$folder\" --out \"$folder\" && "
        "srn predict \"$folder\" --data \"$folder.csv\" --out \"$folder\" --junit j.xml && "
        "srn export \"$folder\" --out \"$folder\" && mv -- \"$folder\" out && "
        "xmllint --noout j.xml && cc -fsyntax-only out/srn_network.h && test ! -e ran");
    g_autofree char *predictions = scratch_text("out/predictions.csv"),
                    *page = scratch_text("out/report.html");
    assert_contains(predictions, ",\"'=a \"\"b\"\" `touch ran`");
    cr_assert_null(strstr(page, "<i>"));
    g_auto(outcome) stored =
        shell(0, "sqlite3 out/s.db \"SELECT count(*), json_extract(settings, "
                 "'$.\\\"data.column\\\"') FROM cells JOIN trials USING (cell)\"");
    cr_assert_str_eq(g_strchomp(stored.out) + strlen("4|"), name);
}
