// A sheet of test images with the LSTM's answers: as they are, faint, and as the cell shows them.
#include "digits/evaluation.h"
#include "report/figure/drawing.h"
#include "report/gnuplot.h"
#include "study/place.h"

enum { AS_IT_IS, FAINT, AS_TESTED, ROW_COUNT, MOST_COLUMNS = 12 };

typedef struct {
    const image_set *set;
    const lstm_model *model;
    image_list images;
    int image[MOST_COLUMNS], columns;
    srn_lstm *lstm;
    quantised_model words;
    uint32_t seed;
    GString *script, *plots;

    // Of the image that is on its way.
    srn_lstm_visitor circuit;
    int bits, last_step;
} sheet;

// The first image of each label, and a black one.
static void choose_images(sheet *self) {
    for (int label = 0; label <= self->images.empty_class; label++) {
        if (label >= MOST_COLUMNS - 1 && label < self->images.empty_class)
            continue;
        int image = 0;
        while (image < self->images.count && image_label(&self->images, image) != label)
            image++;
        if (image < self->images.count)
            self->image[self->columns++] = image;
    }
}

static void write_pixels(void *context, srn_lstm_stage stage, uint32_t image, int step, int count,
                         srn_word *words) {
    sheet *self = context;
    if (stage != SRN_LSTM_PIXELS)
        self->circuit.visit(self->circuit.context, stage, image, step, count, words);
    for (int i = 0; stage == SRN_LSTM_PIXELS && step == self->last_step && i < count; i++)
        g_string_append_printf(
            self->script, "%d%c",
            (int)(words[i] * UINT8_MAX >> (self->bits - SRN_SAMPLE_INTEGER_BITS)),
            (i + 1) % self->set->columns ? ' ' : '\n');
}

// An image fills 0.9 of a unit's width, and a row with its answers is 1.3 high.
static void add_image(sheet *self, const scene *view, int row, int column) {
    const srn_lstm_visitor visitor = {write_pixels, self,
                                      self->circuit.stages | 1U << SRN_LSTM_PIXELS};
    srn_images one = images_at(&self->images, self->image[column]);
    int16_t results[SRN_LSTM_MAX_CLASSES + 1];
    one.count = 1;
    g_string_append_printf(self->script, "$image%d_%d << END\n", row, column);
    srn_lstm_classify(self->lstm, one, &(srn_lstm_test){&view->words, visitor, results, {0}}, 1);

    const int answer = results[self->model->shape.classes];
    const double top = -1.3 * row, pixel = 0.9 / MAX(self->set->rows, self->set->columns);
    g_autofree char *name =
        answer == self->images.empty_class ? g_strdup("empty") : g_strdup_printf("%d", answer);
    const bool is_right = answer == image_label(&self->images, self->image[column]);
    g_string_append_printf(
        self->script, "END\nset label '%s%s' at %g,%g center font ',12' tc '%s'\n", name,
        is_right ? "" : " \u2717", column + 0.45, top + 0.17, is_right ? "black" : "#D55E00");
    g_string_append_printf(
        self->plots, "%s$image%d_%d matrix using (%d+$1*%g):(%g-$2*%g):3 with image notitle",
        self->plots->len ? ", " : "plot ", row, column, column, pixel, top, pixel);
}

static bool add_row(sheet *self, const settings *tested, int row, srn_error *error) {
    static const char *const names[] = {"original", "faint", "as tested"};
    settings all = *tested;
    if (row != AS_TESTED) {
        all.digits = settings_initial()->digits;
        all.digits.contrast = row == FAINT ? tested->digits.contrast : 1;
    }
    if (row == AS_IT_IS)
        all.analogue = settings_initial()->analogue;
    all.analogue.level[SPREAD].value *= row == AS_TESTED;
    g_auto(scene) view = {0};
    uint64_t clipped = 0;
    if (!scene_open(&view, &all, self->model, self->seed, false, error))
        return false;
    self->last_step = view.steps - 1;
    self->circuit = view.circuit ? srn_lstm_analogue_visitor(view.circuit, self->bits,
                                                             self->words.state_scale, &clipped)
                                 : (srn_lstm_visitor){0};
    gnuplot_add_tic(self->script, 'y', names[row], -1.3 * row - 0.45);
    for (int column = 0; column < self->columns; column++)
        add_image(self, &view, row, column);
    return true;
}

static bool draw_rows(sheet *self, const settings *all, const char *title, drawing *owner,
                      srn_error *error) {
    g_autoptr(GString) script = self->script = g_string_new(NULL),
                       plots = self->plots = g_string_new(NULL);
    choose_images(self);
    g_string_append_printf(
        script,
        "set terminal svg size 1000,420 dynamic; unset border; unset colorbox\n"
        "set tics scale 0; unset xtics; set palette gray; set cbrange [0:255]; set size ratio -1\n"
        "set xrange [-0.1:%d]; set yrange [-3.6:0.4]\n",
        self->columns);
    gnuplot_append_labels(script, title, "", "");
    gnuplot_start_tics(script, 'y');
    for (int row = 0; row < ROW_COUNT; row++)
        if (!add_row(self, all, row, error))
            return false;
    g_string_append_printf(script, "%s\n", plots->str);
    return drawing_add(owner, gnuplot_svg(script->str, error));
}

static void note_first_seed(void *seed, const stored_trial *trial) {
    *(uint32_t *)seed = MIN(*(uint32_t *)seed, trial->result.seed);
}

static bool draw_sheet(drawing *owner, const cell_result *own, srn_error *error) {
    sheet self = {.seed = UINT32_MAX};
    experiment setup;
    const settings *all = &setup.settings;
    if (!store_each_trial(owner->results, own->cell, 0, UINT32_MAX, note_first_seed, &self.seed,
                          error) ||
        !store_open_cell(owner->results, own->cell, settings_initial(), &setup, error))
        return false;
    g_autoptr(lstm_model) model = store_read_model(owner->results, own->cell, self.seed, error);
    g_autofree char *title = place_text(own->place);
    self.model = model;
    self.set = image_set_of(all, NULL);
    self.bits = all->lstm.width;
    const bool is_drawn = model && test_images_for(all, model, &self.images, error) &&
                          model_quantise(model, steps_of(all, model), self.bits,
                                         all->format.rounding, &self.words, error) &&
                          (self.lstm = srn_lstm_create(&self.words.network, error)) &&
                          draw_rows(&self, all, title, owner, error);
    srn_lstm_destroy(self.lstm);
    quantised_clear(&self.words);
    return is_drawn;
}

bool draw_examples(drawing *self, srn_error *error) {
    g_string_append(self->remarks,
                    " Each image is what the first model saw at its last step, in fixed point, "
                    "under its answer. A cross marks a wrong one.");
    return draw_each_cell(self, draw_sheet, error);
}
