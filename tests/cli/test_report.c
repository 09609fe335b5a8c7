#include "cli/study.h"

TestSuite(report, .fini = remove_scratch);

Test(report, its_exports_hold_every_trial) {
    write_study(STUDY);
    g_autoptr(json_t) study = srn_json("sweep s.ini --out .");
    assert_runs("srn report s.db");
    g_autofree char *text = scratch_text("s-results.json");
    g_autoptr(json_t) exported = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    cr_assert_eq(json_array_size(member(exported, "trials")), 28);
    g_autoptr(json_t) run = srn_json("run --node leaky --neurons 24 --trials 1 --seed 17 " SHORT);
    cr_assert_str_eq(text_at(exported, "trials.27.digest"), text_at(run, "digest"));
    g_auto(outcome) sums =
        shell(0, "sqlite3 :memory: '.import --csv s-trials.csv t' '.import --csv s-cells.csv c' "
                 "\"SELECT exp(avg(ln(mse + 0))) FROM t WHERE \\\"network.node\\\" = 'sr' AND "
                 "\\\"network.neurons\\\" = '24'\" "
                 "'SELECT geomean FROM c WHERE cell = 2'");
    char *second;
    const double geomean = number_at(study, "cells.1.mse.geomean");
    assert_near(strtod(sums.out, &second) / geomean, 1, 1e-12);
    assert_near(strtod(second, NULL) / geomean, 1, 1e-8);
}

Test(report, a_ratio_and_a_best_cell_are_those_of_the_statistics) {
    write_study(STUDY "[figure R]\nx = neurons\nonly = node=leaky, neurons=24\nagainst = node=sr\n"
                      "[figure B]\nx = node\nbest = neurons\nonly = node=sr\n");
    g_autoptr(json_t) study = srn_json("sweep s.ini --out .");
    g_auto(outcome) rows = shell(0, "srn report s.db >log && grep '<code>' report.html | sed "
                                    "'s/<[^>]*>/|/g' | cut -d'|' -f3,11");
    const double small = number_at(study, "cells.0.mse.geomean"),
                 large = number_at(study, "cells.1.mse.geomean");
    g_autofree char *expected =
        g_strdup_printf("4|%.3g\n%d|%.3g\n", number_at(study, "cells.3.mse.geomean") / large,
                        small < large ? 1 : 2, fmin(small, large));
    cr_assert_str_eq(rows.out, expected);
}

Test(report, a_users_text_stays_text) {
    write_study(
        STUDY
        "[study]\ntitle = <script>x</script>\n[case =`touch ran` <b>&amp; %n\"']\nwidth = 32\n"
        "[case B]\nwidth = 18\n[figure <i>]\nx = case\n[figure M]\nkind = map\ny = case\n");
    assert_runs("srn sweep s.ini --out . && srn report s.db && test ! -e ran && xmllint --noout "
                "plots/*.svg");
    g_autofree char *page = scratch_text("report.html"), *csv = scratch_text("s-cells.csv");
    cr_assert(!strstr(page, "<script") && !strstr(page, "<b>") && !strstr(page, "<i>") &&
              !strstr(page, "http"));
    assert_contains(csv, "\n1,\"'=`touch ran`");
    g_auto(outcome) plot = shell(0, "xmllint --xpath 'string(/)' plots/s-1-1.svg");
    assert_contains(plot.out, "=`touch ran` <b>&amp; %n\"'");
}

Test(report, a_prediction_is_that_of_the_median_trial) {
    write_study(STUDY "[figure P]\nkind = prediction\nonly = node=sr, neurons=24\n");
    assert_runs("srn sweep s.ini --out . && srn report s.db && grep -q \"seed $(sqlite3 s.db "
                "'SELECT seed FROM "
                "trials WHERE cell = 2 ORDER BY mse LIMIT 1 OFFSET 3'), MSE\" plots/s-1-1.svg");
}

Test(report, a_part_of_a_study_says_so) {
    write_study(STUDY);
    assert_says(0, "only 1 of",
                "srn sweep s.ini --out . --shard 5/28 && srn report s.shard-5-of-28.db");
    g_autofree char *page = scratch_text("report.html");
    assert_contains(page, "only 1 of the study's 28 trials");
}
