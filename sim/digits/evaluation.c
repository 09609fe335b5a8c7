#include "digits/evaluation.h"

#include <math.h>

#include "experiment/on_rtl.h"
#include "rtl/build.h"
#include "rtl/lstm_session.h"

bool test_images_for(const settings *all, const lstm_model *model, image_list *images,
                     srn_error *error) {
    const image_set *set = image_set_of(all, error);
    if (!set)
        return false;
    const int labels = model->shape.classes - model->has_empty_class;
    const char *name = all->lstm.model ? all->lstm.model : "the model";
    if (model->shape.pixels != set->rows * set->columns || labels < set->labels)
        return srn_fail(
            error, SRN_BAD_INPUT,
            "%s takes %d pixels and knows %d labels, but the images in %s have %d and %d", name,
            model->shape.pixels, labels, set->folder, set->rows * set->columns, set->labels);
    if (!all->data && strcmp(model->data, set->name) != 0)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s was trained on %s, but the default images are %s; give --data", name,
                        model->data, set->name);
    *images = image_list_of(set, PART_TEST, labels, model->has_empty_class, all->digits.images);
    return true;
}

bool evaluate_together(const settings *a, const settings *b) {
    return a->engine == ENGINE_FIXED && b->engine == ENGINE_FIXED && a->data == b->data &&
           a->lstm.width == b->lstm.width && a->format.rounding == b->format.rounding &&
           a->lstm.steps == b->lstm.steps && a->digits.images == b->digits.images &&
           a->digits.kind == b->digits.kind && a->analogue.run_seed == b->analogue.run_seed;
}

// One cell's test, as far as it has come.
typedef struct {
    scene view;
    srn_lstm_visitor visitor;
    GChecksum *hash;
    int correct, detected, alarms;
    harness_totals totals;
} test_run;

static void test_run_clear(void *item) {
    scene_clear(&((test_run *)item)->view);
    g_clear_pointer(&((test_run *)item)->hash, g_checksum_free);
}

static void count_answer(test_run *run, const image_list *images, int image, int answer) {
    const int label = image_label(images, image);
    run->correct += answer == label;
    *(label == images->empty_class ? &run->alarms : &run->detected) +=
        answer != images->empty_class;
}

static void count_words(test_run *run, const image_list *images, srn_images batch, int classes,
                        const int16_t *words) {
    for (long n = 0; n < batch.count; n++)
        count_answer(run, images, (int)(batch.first + n), words[n * (classes + 1) + classes]);
    g_checksum_update(run->hash, (const guchar *)words,
                      (gssize)sizeof *words * batch.count * (classes + 1));
}

static void run_in_float(const lstm_model *model, const image_list *images, test_run *run) {
    enum { TOGETHER = 128 };
    scene *view = &run->view;
    const bool impairs_units =
        view->circuit && (srn_lstm_analogue_is_active(view->circuit, SRN_TAP_STATE) ||
                          srn_lstm_analogue_is_active(view->circuit, SRN_TAP_OUTPUT));
    g_auto(propagation) batch = propagation_start(model, view->steps, TOGETHER);
    batch.is_still = scene_is_still(view);
    batch.circuit = impairs_units ? view->circuit : NULL;
    for (int first = 0; first < images->count; first += batch.count) {
        const long count = batch.count = MIN(impairs_units ? 1 : TOGETHER, images->count - first);
        batch.image = (uint32_t)first;
        for (int n = 0; n < count; n++)
            scene_show(view, images_at(images, first + n).pixels, (uint32_t)(first + n),
                       view->contrast, &batch, n);
        propagate_forwards(&batch);
        for (int n = 0; n < count; n++) {
            int best = 0;
            for (int k = 1; k < model->shape.classes; k++)
                best = batch.logits[k * count + n] > batch.logits[best * count + n] ? k : best;
            count_answer(run, images, first + n, best);
        }
        g_checksum_update(run->hash, (const guchar *)batch.logits,
                          (gssize)sizeof(float) * count * model->shape.classes);
    }
}

enum { BATCH_WORDS = IMAGE_BATCH * (SRN_LSTM_MAX_CLASSES + 1) };

static int by_levels(const void *left, const void *right) {
    const srn_stimulus *a = ((const srn_lstm_test *)left)->stimulus,
                       *b = ((const srn_lstm_test *)right)->stimulus;
    return memcmp(a->level, b->level, sizeof a->level);
}

static bool run_in_words(const srn_lstm_network *network, const image_list *images, GArray *runs,
                         srn_error *error) {
    srn_lstm *lstm = srn_lstm_create(network, error);
    if (!lstm)
        return false;
    test_run *run = &g_array_index(runs, test_run, 0);
    g_autofree int16_t *words = g_new(int16_t, (gsize)runs->len * BATCH_WORDS);
    g_autofree srn_lstm_test *tests = g_new(srn_lstm_test, runs->len);
    for (long r = 0; r < runs->len; r++)
        tests[r] =
            (srn_lstm_test){&run[r].view.words, run[r].visitor, words + r * BATCH_WORDS, {0}};
    qsort(tests, runs->len, sizeof *tests, by_levels);
    for (int first = 0; first < images->count; first += images_at(images, first).count) {
        srn_lstm_classify(lstm, images_at(images, first), tests, (int)runs->len);
        for (long r = 0; r < runs->len; r++)
            count_words(&run[r], images, images_at(images, first), network->shape.classes,
                        words + r * BATCH_WORDS);
    }
    for (const srn_lstm_test *test = tests; test < tests + runs->len; test++)
        harness_totals_add(&run[(test->results - words) / BATCH_WORDS].totals,
                           &(harness_totals){.saturations = test->clipped});
    srn_lstm_destroy(lstm);
    return true;
}

static harness_session *start_core(const settings *all, const srn_lstm_network *network,
                                   bool has_taps, uint32_t seed, srn_error *error) {
    g_autoptr(rtl_source) source = rtl_source_open(&all->rtl, DESIGN_LSTM, error);
    const harness_design design = {.lstm = lstm_core_for(network, has_taps),
                                   .waveforms = all->rtl.waveform != NULL};
    g_autofree char *harness = source ? harness_build(source, &design, error) : NULL;
    harness_options options = on_rtl_options(all, seed);
    options.kind = DESIGN_LSTM;
    return harness ? harness_start(harness, &options, error) : NULL;
}

// The words are those seen on the core's port.
static bool run_on_rtl(const settings *all, const srn_lstm_network *network,
                       const image_list *images, uint32_t seed, test_run *run, srn_error *error) {
    const bool has_taps = run->visitor.stages || all->rtl.taps == TAPS_OPEN;
    harness_session *session = start_core(all, network, has_taps, seed, error);
    if (!session)
        return false;
    bool ran = harness_load_lstm(session, network, &run->view.words, &run->visitor, error);
    for (int first = 0; ran && first < images->count; first += images_at(images, first).count) {
        int16_t words[BATCH_WORDS];
        if ((ran = harness_classify(session, images_at(images, first), words, error)))
            count_words(run, images, images_at(images, first), network->shape.classes, words);
    }
    const uint64_t at_taps = run->totals.saturations.analogue;
    ran = harness_finish(session, &run->totals, NULL, error);
    run->totals.saturations.analogue = at_taps;
    return ran;
}

static bool run_quantised(const lstm_model *model, const settings *all, const image_list *images,
                          uint32_t seed, GArray *runs, srn_error *error) {
    g_auto(quantised_model) words = {0};
    if (!model_quantise(model, steps_of(all, model), all->lstm.width, all->format.rounding, &words,
                        error))
        return false;
    for (guint r = 0; r < runs->len; r++) {
        test_run *run = &g_array_index(runs, test_run, r);
        if (run->view.circuit)
            run->visitor =
                srn_lstm_analogue_visitor(run->view.circuit, all->lstm.width, words.state_scale,
                                          &run->totals.saturations.analogue);
    }
    return all->engine == ENGINE_FIXED ? run_in_words(&words.network, images, runs, error)
                                       : run_on_rtl(all, &words.network, images, seed,
                                                    &g_array_index(runs, test_run, 0), error);
}

static trial_result result_of(test_run *run, const image_list *images, uint32_t seed) {
    const double drawn = images->count - images->black;
    trial_result result = {.seed = seed,
                           .capacity = NAN,
                           .totals = run->totals,
                           .is_of_images = true,
                           .shares = {(double)run->correct / images->count,
                                      images->black ? run->detected / drawn : NAN,
                                      images->black ? (double)run->alarms / images->black : NAN}};
    g_checksum_get_digest(run->hash, result.digest, &(gsize){DIGEST_BYTES});
    return result;
}

bool model_evaluate(const lstm_model *model, const settings *const *cells, int count, uint32_t seed,
                    trial_result *results, srn_error *error) {
    image_list images = {0};
    g_autoptr(GArray) runs =
        g_array_set_size(g_array_new(false, true, sizeof(test_run)), (guint)count);
    g_array_set_clear_func(runs, test_run_clear);
    test_run *run = &g_array_index(runs, test_run, 0);
    if (!test_images_for(cells[0], model, &images, error))
        return false;
    for (int c = 0; c < count; c++) {
        run[c].hash = g_checksum_new(G_CHECKSUM_SHA256);
        if (!scene_open(&run[c].view, cells[c], model, seed, false, error))
            return false;
    }
    if (cells[0]->engine == ENGINE_FLOAT)
        run_in_float(model, &images, run);
    else if (!run_quantised(model, cells[0], &images, seed, runs, error))
        return false;
    for (int c = 0; c < count; c++)
        results[c] = result_of(&run[c], &images, seed);
    return true;
}
