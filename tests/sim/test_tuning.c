#include "assertions.h"
#include "tuning/defaults.h"
#include "tuning/evolution.h"
#include "tuning/search.h"

Test(tuning, evolution_descends_a_noisy_slanted_valley_within_its_bounds) {
    const evolution_axis axes[] = {{0, 1, -9, 9}, {0, 1, -9, 9}, {0, 1, -9, 1}};
    evolution search = evolution_start(3, axes, 5);
    random_source source = random_start(5, DRAW_PROBE);
    for (int generation = 0; generation < 40; generation++) {
        double cost[POPULATION];
        evolution_propose(&search);
        for (int c = 0; c < POPULATION; c++) {
            const double *p = search.candidate[c];
            cr_assert_leq(p[2], 1);
            cost[c] = pow(p[0] - 2, 2) + 20 * pow(p[1] - p[0] + 1, 2) + pow(p[2] - 4, 2) +
                      0.01 * random_normal(&source);
        }
        evolution_select(&search, cost);
    }
    assert_near(search.mean[0], 2, 0.2);
    assert_near(search.mean[1], 1, 0.2);
    assert_near(search.mean[2], 1, 0.05);
}

Test(tuning, each_row_of_the_table_is_the_nearest_to_its_own_conditions) {
    for (const defaults_row *row = DEFAULTS; row < DEFAULTS + DEFAULTS_COUNT; row++) {
        settings all = settings_default();
        all.node = row->node;
        all.task = row->task;
        all.mode = row->mode;
        all.neurons = row->neurons + 3;
        all.format.state_bits = row->width;
        all.analogue.level[OUTPUT_ADDITIVE].value = row->noise;
        all.train_snr = row->train_snr;
        cr_assert_eq(defaults_nearest(&all), row, "row %td", row - DEFAULTS + 1);
    }
}

Test(tuning, the_table_is_written_as_it_is_stored) {
    g_autofree char *stored = NULL, *written = defaults_text(DEFAULTS, DEFAULTS_COUNT);
    cr_assert(g_file_get_contents(SOURCE_FOLDER "/sim/tuning/defaults.csv", &stored, NULL, NULL));
    cr_assert_str_eq(written, stored);
}

// An SR node diverges at the radius that suits a sigmoid.
Test(tuning, the_pick_is_the_finalist_that_does_not_diverge) {
    srn_error error;
    experiment setup = {.settings = settings_default()};
    settings *all = &setup.settings;
    all->neurons = 100;
    all->train = all->washout = 300;
    all->tuning_trials = 1;
    assert_ok(experiment_check(all, &error) && dataset_load(all, &setup.data, &error));
    const hyperparameters stable = defaults_nearest(all)->tuned;
    hyperparameters finalists[] = {stable, stable, stable};
    finalists[0].radius = finalists[2].radius = 0.8;
    assert_ok(search_pick(&setup, finalists, G_N_ELEMENTS(finalists), &error));
    cr_assert_eq(all->tuned.radius, stable.radius);
}
