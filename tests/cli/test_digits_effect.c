// The paper's effect and its controls, on real images: Fashion-MNIST, or at full size the MNIST
// that SRN_IMAGES names.
#include "cli/digits.h"

TestSuite(digits_effect, .fini = remove_scratch);

static double best_at(json_t *result, double contrast) {
    double best = 0;
    for (const double *level = (const double[]){0.05, 0.1, 0.15, 0}; *level > 0; level++)
        best = fmax(best, point_at(result, "uniform", contrast, *level, "accuracy"));
    return best;
}

static void check_effect(const char *options, const char *name, double least_clean, double faint,
                         double least_gain) {
#define GRID "digits %s --contrast 1,%g --level 0,0.05,0.1,0.15,0.35 "
    g_autoptr(json_t) words = srn_json(GRID "--kind uniform,offset,gain", options, faint);
    g_autoptr(json_t) reals = srn_json("digits %s --contrast 1 --level 0 --engine float", options);
    g_autoptr(json_t) without = srn_json(GRID "--set lstm.empty_class=no", options, faint);
    const double clean = number_at(reals, "points.0.accuracy"), best = best_at(words, faint);
    cr_assert_str_eq(text_at(words, "data"), name);
    cr_assert_geq(clean, least_clean);
    assert_near(point_at(words, "uniform", 1, 0, "accuracy"), clean, 0.003);
    cr_assert_geq(best - point_at(words, "uniform", faint, 0, "accuracy"), least_gain);
    cr_assert_gt(best - point_at(words, "uniform", faint, 0.35, "accuracy"), least_gain / 2);
    assert_near(point_at(words, "offset", faint, 0.1, "accuracy"),
                point_at(words, "uniform", faint, 0.1, "accuracy"), 0.02);
    assert_near(point_at(words, "gain", faint, 0, "accuracy"), clean, 0.003);
    cr_assert_lt(best_at(without, faint) - point_at(without, "uniform", faint, 0, "accuracy"),
                 least_gain / 4);
}

#ifdef FULL_SIZE
Test(digits_effect, mnist_meets_its_figures) {
    if (!getenv("SRN_IMAGES"))
        cr_skip_test("SRN_IMAGES names no folder of MNIST");
    check_effect("--data \"$SRN_IMAGES\"", "MNIST", 0.945, 0.2, 0.12);
    g_autoptr(json_t) adc = srn_json("digits digits-adc --data \"$SRN_IMAGES\" --trials 1");
    int checked = 0;
    size_t p;
    json_t *point;
    json_array_foreach(member(adc, "points"), p, point) {
        const char *name = text_at(point, "place.case");
        const double contrast = number_at(point, "contrast");
        if (strcmp(name, "gain") == 0 && contrast <= 0.15)
            assert_near(number_at(point, "detection"), 0, 0);
        if (strcmp(name, "dither, trained for it") == 0 && contrast >= 0.15 && ++checked)
            cr_assert(number_at(point, "accuracy") >= 0.9 &&
                      number_at(point, "false_alarm") < 0.05);
    }
    cr_assert_geq(checked, 5);
}
#else
Test(digits_effect, noise_acts_as_an_offset_and_only_through_the_empty_class) {
    check_effect("--trials 2 --images 2200", "Fashion-MNIST", 0.82, 0.1, 0.04);
}
#endif
