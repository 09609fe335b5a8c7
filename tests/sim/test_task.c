#include <gsl/gsl_statistics_double.h>

#include "assertions.h"
#include "data/mackey_glass.h"
#include "data/task.h"
#include "scratch.h"

TestSuite(task, .fini = remove_scratch);

Test(task, training_noise_has_the_stated_power_and_spares_the_test) {
    settings all = settings_default();
    all.train = 40000;
    dataset data;
    srn_error error;
    assert_ok(dataset_load(&all, &data, &error));
    g_autoptr(task) clean = task_create(&all, &data, 1);
    all.train_snr = 20;
    g_autoptr(task) noisy = task_create(&all, &data, 1);
    const int known = all.washout + all.train + 1;
    double power = 0;
    for (int n = 0; n < known; n++)
        power += pow(noisy->seen[n] - clean->seen[n], 2) / known;
    assert_near(power / clean->variance, 0.01, 0.01 * 4 * sqrt(2.0 / known));
    cr_assert_arr_eq(noisy->truth, clean->seen + known, all.test * sizeof(double));
    cr_assert_arr_eq(noisy->seen + known, clean->truth, all.test * sizeof(double));
}

// A sine of `count` samples times `size`, whose last sample is `last` times `size`.
static bool load_sine(int count, double size, double last, dataset *data, srn_error *error) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int n = 0; n < count; n++)
        g_string_append_printf(text, "%.17g\n", size * (n + 1 < count ? 5 + sin(n) : last));
    g_autofree char *path = scratch_file("sine.txt", text->str);
    settings all = settings_default();
    all.data = path;
    all.mode = MODE_PREDICT;
    return dataset_load(&all, data, error);
}

Test(task, a_file_is_scaled_by_its_training_part_alone_at_any_size) {
    const double sizes[] = {1e-300, 1, 1e300};
    for (size_t s = 0; s < G_N_ELEMENTS(sizes); s++) {
        dataset data;
        srn_error error;
        assert_ok(load_sine(500, sizes[s], 15, &data, &error));
        assert_near(gsl_stats_mean(data.sample, 1, 400), 0, 1e-12);
        assert_near(gsl_stats_variance_with_fixed_mean(data.sample, 1, 400, 0),
                    MACKEY_GLASS_VARIANCE, 1e-12);
        g_free(data.sample);
    }
}

Test(task, a_series_that_cannot_be_learnt_is_refused) {
    dataset data;
    srn_error error;
    assert_refused(load_sine(30, 1, 5, &data, &error), "too short");
    assert_refused(load_sine(500, 0, 5, &data, &error), "constant");
    assert_refused(load_sine(500, 1, 999, &data, &error), "line 500");
}
