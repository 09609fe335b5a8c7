#include "assertions.h"
#include "data/random.h"
#include "experiment/statistics.h"

// Student's t for 9 degrees of freedom is 2.262157, and the median of ten values lies between the
// second and the ninth with a chance of 1 - 22/1024.
Test(statistics, ten_values_give_the_textbook_intervals) {
    const averages all = averages_of((const double[]){7, 1, 10, 4, 2, 9, 3, 6, 8, 5}, 10);
    assert_near(all.mean.value, 5.5, 1e-12);
    assert_near(all.mean.high, 5.5 + 2.262157 * sqrt(82.5 / 90), 1e-6);
    assert_near(all.geomean.value, pow(3628800, 0.1), 1e-12);
    cr_assert(all.median.value == 5.5 && all.median.low == 2 && all.median.high == 9);
}

Test(statistics, too_few_trials_give_no_interval) {
    const double values[] = {1, 2, 3, 4, 5, 6};
    cr_assert(isnan(averages_of(values, 1).geomean.low));
    cr_assert(isnan(averages_of(values, 5).median.low));
    cr_assert_eq(averages_of(values, 6).median.high, 6);
}

Test(statistics, the_intervals_cover_the_truth_95_times_in_100) {
    enum { REPEATS = 4000, COUNT = 17 }; // the median's exact coverage is then 0.951
    random_source source = random_start(1, DRAW_PROBE);
    double by_geomean = 0, by_median = 0, values[COUNT];
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        for (int t = 0; t < COUNT; t++)
            values[t] = exp(2 * random_normal(&source));
        const averages all = averages_of(values, COUNT);
        by_geomean += all.geomean.low < 1 && all.geomean.high > 1;
        by_median += all.median.low < 1 && all.median.high > 1;
    }
    const double four_sigma = 4 * sqrt(0.95 * 0.05 / REPEATS);
    assert_near(by_geomean / REPEATS, 0.95, four_sigma);
    assert_near(by_median / REPEATS, 0.951, four_sigma);
}

Test(statistics, pairing_cancels_what_the_seeds_share) {
    const trial_result a[] = {{.mse = 1e-6}, {.mse = 1e-2}, {.mse = 1e-4}};
    const trial_result b[] = {{.mse = 2e-6}, {.mse = 2e-2}, {.mse = 2e-4}};
    const estimate ratio = paired_ratio(a, b, 3);
    assert_near(ratio.low, 0.5, 1e-12);
    assert_near(ratio.high, 0.5, 1e-12);
}

Test(statistics, a_yield_has_clopper_and_pearson_s_interval) {
    assert_near(yield_of(1000, 1000).low, pow(0.025, 1e-3), 1e-9);
    assert_near(yield_of(0, 20).high, 1 - pow(0.025, 0.05), 1e-9);
    assert_near(yield_of(5, 10).low, 0.1871, 1e-4);
    assert_near(yield_of(5, 10).high, 0.8129, 1e-4);
}
