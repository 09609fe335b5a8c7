#include "cli/program.h"

TestSuite(compare, .fini = remove_scratch);

#define MODEL_ONLY "compare --set compare.replays=0 --neurons 50 --trials 8 "

Test(compare, each_cell_is_the_run_of_its_node_and_level) {
    g_autoptr(json_t) study = srn_json(MODEL_ONLY "--noise 0.01,0");
    cr_assert_eq(json_array_size(member(study, "cells")), 6);
    g_autofree char *csv = scratch_text("srn-results/compare.csv");
    for (size_t i = 0; i < 6; i++) {
        json_t *cell = json_array_get(member(study, "cells"), i);
        g_autoptr(json_t) run = srn_json("run --neurons 50 --trials 8 --node %s --noise %g",
                                         text_at(cell, "node"), number_at(cell, "noise"));
        assert_contains(csv, text_at(run, "digest"));
        json_object_del(cell, "noise");
        cr_assert(json_equal(cell, run));
    }
    const double ratio =
        number_at(study, "cells.3.mse.geomean") / number_at(study, "cells.4.mse.geomean");
    assert_near(number_at(study, "ratios.2.ratio") / ratio, 1, 1e-9);
}

Test(compare, the_verdict_follows_the_measurement_either_way) {
    g_auto(outcome) usual = shell(0, "srn " MODEL_ONLY "--noise 0.001");
    assert_contains(usual.out, "sigmoid node, the SR node wins at noise 0.001");
    assert_contains(usual.out, "RTL: NOT CHECKED");
    g_auto(outcome) crippled = shell(
        0, "srn " MODEL_ONLY "--noise 0.001 --mode predict --set sr.period=1e-4 --set sr.noise=0");
    assert_contains(crippled.out, "sigmoid node, the SR node loses at noise 0.001");
    g_auto(outcome) single = shell(0, "srn " MODEL_ONLY "--noise 0 --trials 1");
    assert_contains(single.out, "no verdict");
}

Test(compare, a_files_name_stays_text_in_the_plot) {
    write_series("`touch ran`\"<b>&.csv");
    g_auto(outcome) ended = shell(0, "srn " MODEL_ONLY "--noise 0 --data *.csv --set "
                                     "tune.generations=1 --set tune.trials=1 && ! test -e ran");
    g_autofree char *svg = scratch_text("srn-results/compare.svg");
    assert_contains(svg, "`touch ran`\"&lt;b>&amp;.csv");
}
