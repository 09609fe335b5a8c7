#include "assertions.h"
#include "experiment/trial.h"
#include "tuning/defaults.h"

// A leaky node starts at 0, so its first step leaves it at leak tanh(s), and no later one does.
Test(trial, a_look_shows_the_drives_and_states_of_that_step) {
    enum { NEURONS = 20 };
    for (engine_choice which = ENGINE_FIXED; which <= ENGINE_FLOAT; which++) {
        settings all = settings_default();
        all.engine = which;
        all.node = NODE_LEAKY;
        all.neurons = NEURONS;
        all.tuned.leak = 0.3;
        g_auto(experiment) setup = {0};
        double s[NEURONS] = {0}, xi[NEURONS] = {0};
        srn_error error;
        assert_ok(experiment_check(&all, &error) && experiment_open(&all, &setup, &error) &&
                  defaults_apply(&setup, &error) &&
                  trial_run_with(&setup, 1, &(trial_record){.look_at = 1, .s = s, .xi = xi},
                                 &(trial_result){0}, &error));
        for (int i = 0; i < NEURONS; i++) {
            cr_assert_neq(s[i], 0);
            assert_near(xi[i], 0.3 * tanh(s[i]), 1e-5);
        }
    }
}
