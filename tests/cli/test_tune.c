#include "cli/program.h"

TestSuite(tune, .fini = remove_scratch);

#define QUICK "--neurons 25 --set tune.generations=3 --set tune.trials=2 "

Test(tune, its_file_configures_a_run_and_keeps_what_was_given) {
    g_autoptr(json_t) tuned = srn_json("tune " QUICK SHORT " --set network.bias=0.125 --out here");
    g_autoptr(json_t) run = srn_json("run " QUICK SHORT " --config here/tuned.ini");
    cr_assert_str_eq(text_at(run, "tuning.source"), "given");
    cr_assert_eq(number_at(run, "tuning.bias"), 0.125);
    cr_assert_eq(number_at(run, "tuning.radius"), number_at(tuned, "tuning.radius"));
}

Test(tune, no_result_depends_on_the_threads) {
    g_autoptr(json_t) one = srn_json("tune " QUICK SHORT " --threads 1");
    g_autoptr(json_t) three = srn_json("tune " QUICK SHORT " --threads 3");
    cr_assert(json_equal(one, three));
}

Test(tune, it_never_sees_the_test_part_of_a_file) {
    write_series("a.csv");
    g_auto(outcome) edit = shell(0, "awk -F, -v OFS=, 'NR > 481 { $2 = -$2 } 1' a.csv >b.csv");
    g_autoptr(json_t) a = srn_json("run " QUICK "--mode predict --data a.csv");
    g_autoptr(json_t) b = srn_json("run " QUICK "--mode predict --data b.csv");
    cr_assert(json_equal(member(a, "tuning"), member(b, "tuning")));
    cr_assert_str_neq(text_at(a, "digest"), text_at(b, "digest"));
}

Test(tune, the_table_changes_only_in_the_rows_asked_for) {
    g_auto(outcome) ended = shell(0,
                                  "srn tune --table --node leaky --neurons 25 --trials 1 --set "
                                  "tune.generations=1 | grep -vxFf '%s/sim/tuning/defaults.csv' | "
                                  "cut -d, -f1,2 | uniq",
                                  SOURCE_FOLDER);
    cr_assert_str_eq(ended.out, "leaky,25\n");
}
