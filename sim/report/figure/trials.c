// Figures of one trial, which is run again with its stored readout: its prediction beside the
// truth, or its neurons' states against their drives.
#include "report/figure/drawing.h"
#include "report/plot.h"
#include "study/place.h"

enum { MOST_STEPS_SHOWN = 300 };

typedef struct {
    double mse;
    uint32_t seed;
} ranked_trial;

static void keep_trial(void *list, const stored_trial *trial) {
    if (!trial->refusal)
        g_array_append_vals(list, &(ranked_trial){trial->result.mse, trial->result.seed}, 1);
}

static int by_error(const void *left, const void *right) {
    const ranked_trial *a = left, *b = right;
    return (a->mse > b->mse) - (a->mse < b->mse);
}

typedef struct {
    drawing *owner;
    experiment setup;
    ranked_trial trial;
    GByteArray *readout;
    const char *where;
} example;

static bool draw_prediction(example *self, srn_error *error) {
    const settings *all = &self->setup.settings;
    const task_shape shape = shape_of(all);
    const long count = (long)all->test * shape.outputs;
    g_autofree double *y = g_new(double, count), *truth = g_new(double, count);
    if (!trial_run_with(&self->setup, self->trial.seed,
                        &(trial_record){.readout = self->readout, .y = y, .truth = truth},
                        &(trial_result){0}, error))
        return false;
    g_autofree char *title =
        g_strdup_printf("%s%sseed %u, MSE %.2g", self->where, *self->where ? ": " : "",
                        self->trial.seed, self->trial.mse);
    // The memory task's targets are one series, of which the last output has the least delay.
    for (int k = shape.outputs - shape.targets; k < shape.outputs && drawing_has_room(self->owner);
         k++) {
        const channel *own = &self->setup.data.channels[shape.drivers + k % shape.targets];
        plot sheet = {.title = title,
                      .x_label = "step of the test",
                      .y_label = own->name,
                      .key = "below height 1.5"};
        for (int is_truth = 1; is_truth >= 0; is_truth--) {
            plot_curve(&sheet, is_truth ? "truth" : "prediction", is_truth ? AS_LINE : AS_DASHES);
            for (long n = 0; n < MIN(all->test, MOST_STEPS_SHOWN); n++)
                plot_point(&sheet, (double)n + 1,
                           channel_to_user(own, (is_truth ? truth : y)[n * shape.outputs + k]));
        }
        if (!drawing_add(self->owner, plot_svg(&sheet, error)))
            return false;
    }
    return true;
}

static bool draw_transfer(example *self, int step, srn_error *error) {
    const settings *all = &self->setup.settings;
    if (step > all->washout + all->train + all->test)
        return srn_fail(error, SRN_BAD_INPUT, "its trials have no step %d", step);
    g_autofree double *s = g_new0(double, all->neurons), *xi = g_new0(double, all->neurons);
    if (!trial_run_with(
            &self->setup, self->trial.seed,
            &(trial_record){.readout = self->readout, .look_at = step, .s = s, .xi = xi},
            &(trial_result){0}, error))
        return false;
    g_autofree char *title = g_strdup_printf("%s%sseed %u, step %d", self->where,
                                             *self->where ? ": " : "", self->trial.seed, step);
    plot sheet = {.title = title, .x_label = "drive", .y_label = "state after the step"};
    plot_curve(&sheet, NULL, AS_DOTS);
    for (int i = 0; i < all->neurons; i++)
        plot_point(&sheet, s[i], xi[i]);
    return drawing_add(self->owner, plot_svg(&sheet, error));
}

static bool draw_example(example *self, int cell, srn_error *error) {
    const store *results = self->owner->results;
    g_autoptr(GArray) trials = g_array_new(false, false, sizeof(ranked_trial));
    if (!store_each_trial(results, cell, 0, UINT32_MAX, keep_trial, trials, error) ||
        !store_open_cell(results, cell, settings_initial(), &self->setup, error))
        return false;
    g_array_sort(trials, by_error);
    self->trial = g_array_index(trials, ranked_trial, trials->len / 2);
    if (!store_read_readout(results, cell, self->trial.seed, self->readout, error))
        return false;
    settings *all = &self->setup.settings;
    all->engine = all->engine == ENGINE_RTL ? ENGINE_FIXED : all->engine;
    if (figure_kind_of(self->owner->figure) == FIGURE_PREDICTION)
        return draw_prediction(self, error);
    size_t s;
    json_t *step;
    json_array_foreach(json_object_get(self->owner->figure, "steps"), s, step) {
        if (drawing_has_room(self->owner) &&
            !draw_transfer(self, (int)json_integer_value(step), error))
            return false;
    }
    return true;
}

static bool draw_median_trial(drawing *self, const cell_result *own, srn_error *error) {
    g_autofree char *where = place_text(own->place);
    g_autoptr(GByteArray) readout = g_byte_array_new();
    example one = {.owner = self, .readout = readout, .where = where};
    const bool is_drawn = draw_example(&one, own->cell, error);
    experiment_close(&one.setup);
    return is_drawn;
}

bool draw_trials(drawing *self, srn_error *error) {
    g_string_append(self->remarks, " Each plot is of the trial with its cell's median error.");
    return draw_each_cell(self, draw_median_trial, error);
}
