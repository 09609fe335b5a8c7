#include "cli/program.h"

TestSuite(cosim, .fini = remove_scratch);

Test(cosim, compare_replays_every_cell_of_a_file_on_the_rtl) {
    write_series("henon.csv");
    g_autoptr(json_t) study = srn_json("compare --data henon.csv --mode predict --neurons 20 "
                                       "--trials 3 --noise 0,0.01 --set tune.generations=1");
    for (size_t i = 0; i < 6; i++) {
        json_t *cell = json_array_get(member(study, "cells"), i);
        cr_assert_eq(number_at(cell, "rtl.steps"), 599);
        cr_assert_gt(number_at(cell, "rtl.compared"), 599 * 20 * 6);
        cr_assert_eq(number_at(cell, "rtl.mismatches"), 0);
    }
}

Test(cosim, a_mismatch_exits_1_and_its_command_replays_it_with_a_waveform) {
    g_auto(outcome) copied = shell(0, "cp -r '%s/rtl' 'my rtl'", SOURCE_FOLDER);
    g_autofree char *rounding = scratch_path("my rtl/primitives/srn_round.sv");
    patch_file(rounding, "(beyond_half || floor_o[0])", "(beyond_half && floor_o[0])");
    g_auto(outcome) failed =
        shell(1, "srn compare --rtl 'my rtl' --seed 7 --trials 2 --neurons 20 " SHORT);
    assert_contains(failed.err, "mismatch");
    assert_contains(failed.err, "seed 7, step");
    cr_assert_null(strstr(failed.out, "PASS"));
    cr_assert_null(scratch_text("srn-results/compare.csv"));

    const char *replay = strrchr(g_strchomp(failed.err), '\n');
    g_auto(outcome) again = shell(1, "%s", replay);
    g_autofree char *report = g_strndup(failed.err, (gsize)(replay - failed.err));
    assert_contains(again.err, strstr(report, "mismatch"));
    g_auto(outcome) wave = shell(0, "test -s seed-7.fst");
}
