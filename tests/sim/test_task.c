#include <gsl/gsl_statistics_double.h>

#include "assertions.h"
#include "data/lorenz.h"
#include "data/mackey_glass.h"
#include "data/narma.h"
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
    cr_assert_arr_eq(noisy->truth, clean->seen, (known + all.test) * sizeof(double));
    cr_assert_arr_eq(noisy->seen + known, clean->seen + known, all.test * sizeof(double));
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

// On any bounded orbit, the equations make mean(x^2) = mean(x y) = 8/3 mean(z).
Test(task, lorenz_follows_its_equations) {
    enum { COUNT = 100000 };
    static double p[COUNT][3];
    lorenz(3, COUNT, &p[0][0]);
    double xx = 0, xy = 0, z = 0;
    for (int n = 2; n < COUNT - 2; n++) {
        const double slope = (8 * (p[n + 1][1] - p[n - 1][1]) - p[n + 2][1] + p[n - 2][1]) / 0.24;
        assert_near(slope, p[n][0] * (28 - p[n][2]) - p[n][1], 5); // of up to 400
        xx += p[n][0] * p[n][0] / COUNT;
        xy += p[n][0] * p[n][1] / COUNT;
        z += p[n][2] / COUNT;
    }
    assert_near(xy / xx, 1, 1e-3);
    assert_near(xx / z, 8.0 / 3, 2e-3);
}

// So long a run meets several runaways.
Test(task, narma_follows_its_recurrence_and_stays_bounded) {
    enum { COUNT = 400000, U = 0, Y = 1 };
    static double row[COUNT][2];
    narma10(1, COUNT, &row[0][0]);
    double worst = 0, largest = 0;
    for (int n = 10; n < COUNT; n++) {
        const double sum = 10 * gsl_stats_mean(&row[n - 10][Y], 2, 10), last = row[n - 1][Y];
        worst = fmax(worst, fabs(0.3 * last + 0.05 * last * sum + 1.5 * row[n - 9][U] * row[n][U] +
                                 0.1 - row[n][Y]));
        largest = fmax(largest, row[n][Y]);
    }
    cr_assert(worst < 1e-14 && largest <= 1.5, "%g, %g", worst, largest);
    assert_near(gsl_stats_mean(&row[0][U], 2, COUNT), 0.25, 1e-3);
}

Test(task, every_built_in_channel_is_scaled_like_mackey_glass) {
    for (task_choice which = TASK_LORENZ; which <= TASK_MEMORY; which++) {
        settings all = settings_default();
        all.task = which;
        all.mode = MODE_PREDICT;
        all.train = 100000;
        dataset data;
        srn_error error;
        assert_ok(dataset_load(&all, &data, &error));
        g_autoptr(task) work = task_create(&all, &data, 1);
        assert_near(work->variance / MACKEY_GLASS_VARIANCE, 1, 0.05);
        assert_near(gsl_stats_variance(work->u, work->shape.inputs, all.train) /
                        MACKEY_GLASS_VARIANCE,
                    1, 0.05);
        for (int k = 0; k < work->shape.targets; k++)
            assert_near(work->mean[k], 0, 0.03);
    }
}

Test(task, targets_lead_the_inputs_by_the_horizon) {
    g_autoptr(GString) text = g_string_new("a,b\n");
    for (int n = 0; n < 200; n++)
        g_string_append_printf(text, "%d,%d\n", n * n % 31, 1000 + n * n * n % 17);
    g_autofree char *path = scratch_file("two.csv", text->str);
    for (int horizon = 0; horizon < 3; horizon++) {
        settings all = settings_default();
        all.data = path;
        all.horizon = horizon;
        all.inputs = (name_list){1, {{"a", ""}}};
        all.column = "b";
        dataset data;
        srn_error error;
        assert_ok(dataset_load(&all, &data, &error));
        g_autoptr(task) work = task_create(&all, &data, 1);
        cr_assert_eq(all.washout + all.train + all.test + horizon, 200);
        for (int n = 0, m = horizon; m < 200; n++, m++) {
            assert_near(channel_to_user(&data.channels[0], *task_inputs(work, n)), n * n % 31,
                        1e-9);
            assert_near(channel_to_user(&data.channels[1], work->truth[n + 1]),
                        1000 + m * m * m % 17, 1e-9);
        }
        g_free(data.sample);
    }
}
