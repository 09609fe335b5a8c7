// The shipped studies, and the word-length search.
#include "cli/study.h"

TestSuite(studies, .fini = remove_scratch);

#ifdef FULL_SIZE
#define SEARCH ""
#define SIZE ""
#else
#define SEARCH "--set tune.generations=1 --set tune.trials=1"
#define SIZE "--trials 2"
#endif

Test(studies, each_runs_at_its_quick_size_and_draws_every_figure) {
    g_auto(outcome) run = shell(
        0,
        "for s in '%s'/share/srn/studies/*.ini; do s=$(basename \"$s\" .ini); "
        "case $s in digits-grid) continue;; digits-*) search=;; *) search='" SEARCH "';; esac; "
        "srn sweep $s --quick $search " SIZE
        " >log || exit; done; srn report >log && xmllint --noout srn-results/plots/*.svg && "
        "! grep 'No cell has\\|not drawn\\|left out' srn-results/report.html && "
        "cat '%s'/share/srn/studies/*.ini | grep -c '^.figure' && ls srn-results/plots/*-1.svg | "
        "wc -l",
        BUILD_FOLDER, BUILD_FOLDER);
    char *second;
    const long figures = strtol(run.out, &second, 10);
    cr_assert(figures > 30 && figures == strtol(second, NULL, 10), "%s", run.out);
}

Test(studies, the_words_found_meet_the_target_and_a_bit_less_does_not) {
    g_autoptr(json_t) found =
        srn_json("wordlength --neurons 32 --node leaky --mode predict --max-mse 1e-5 "
                 "--trials 16 --set compare.replays=0 --set data.train=500 --set data.washout=200");
    cr_assert_leq(number_at(found, "mse.geomean"), 1e-5);
    int narrowed = 0;
    for (const char *const *word = (const char *[]){"state", "weight", "readout", NULL}; *word;
         word++) {
        json_t *own = member(member(found, "words"), *word);
        cr_assert_lt(number_at(own, "bits"), 24);
        if (json_is_number(member(own, "error_with_a_bit_less")) && ++narrowed)
            cr_assert_gt(number_at(own, "error_with_a_bit_less"), 1e-5);
    }
    cr_assert_geq(narrowed, 2);
    cr_assert_lt(number_at(found, "ranges.state_peak.most"),
                 number_at(found, "ranges.state_scale.most"));
    g_autoptr(json_t) run = srn_json("run --config srn-results/wordlength.ini --trials 16");
    cr_assert_str_eq(text_at(run, "digest"), text_at(found, "digest"));
    assert_says(1, "no words meet",
                "srn wordlength --neurons 10 --max-mse 1e-12 --trials 4 " SHORT);
}
