// Backpropagation against differences of a float64 loss, Adam against its formula, and the words
// against the reals.
#include "assertions.h"
#include "data/random.h"
#include "digits/training.h"

enum { PIXELS = 7, UNITS = 3, CLASSES = 4, STEPS = 4, COUNT = 19 };
static const srn_lstm_shape SHAPE = {PIXELS, UNITS, CLASSES, STEPS};
enum { WEIGHTS = 4 * UNITS * (PIXELS + UNITS + 1) + CLASSES * (UNITS + 1) };

static double hard_sigmoid(double z) {
    return fmin(fmax(0.2 * z + 0.5, 0), 1);
}

static double row_times(const double *weight, tensor which, long row, const double *operand) {
    double sum = 0;
    for (int k = 0; k < tensor_columns(SHAPE, which); k++)
        sum += weight[tensor_start(SHAPE, which) + row * tensor_columns(SHAPE, which) + k] *
               operand[k];
    return sum;
}

static void find_logits(const double *weight, const propagation *batch, long n, double *logits) {
    const double one = 1;
    double c[UNITS] = {0}, h[UNITS] = {0}, x[PIXELS], z[4][UNITS];
    for (long step = 0; step < STEPS; step++) {
        for (int p = 0; p < PIXELS; p++)
            x[p] = batch->x[((batch->is_still ? 0 : step) * COUNT + n) * PIXELS + p];
        for (int row = 0; row < 4 * UNITS; row++)
            z[row / UNITS][row % UNITS] = row_times(weight, TENSOR_DRIVE, row, x) +
                                          row_times(weight, TENSOR_RECURRENT, row, h) +
                                          row_times(weight, TENSOR_BIAS, row, &one);
        for (int u = 0; u < UNITS; u++) {
            c[u] = hard_sigmoid(z[1][u]) * fmax(z[0][u], 0) + hard_sigmoid(z[2][u]) * c[u];
            h[u] = hard_sigmoid(z[3][u]) * fmax(c[u], 0);
        }
    }
    for (int k = 0; k < CLASSES; k++)
        logits[k] = row_times(weight, TENSOR_READOUT, k, h) +
                    row_times(weight, TENSOR_READOUT_BIAS, k, &one);
}

static double loss_of(const double *weight, const propagation *batch, const uint8_t *labels) {
    double loss = 0, logits[CLASSES];
    for (int n = 0; n < COUNT; n++) {
        find_logits(weight, batch, n, logits);
        double sum = 0;
        for (int k = 0; k < CLASSES; k++)
            sum += exp(logits[k]);
        loss += (log(sum) - logits[labels[n]]) / COUNT;
    }
    return loss;
}

// Large enough for some gates to clip at each end.
static lstm_model *lively_model(random_source *random, double *weight) {
    lstm_model *model = model_new(SHAPE, false);
    for (int w = 0; w < WEIGHTS; w++)
        weight[w] = model->weight[w] = (float)(1.3 * random_uniform(random));
    return model;
}

Test(lstm_training, the_gradient_equals_central_differences) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        random_source random = random_start(seed, DRAW_PROBE);
        double weight[WEIGHTS];
        g_autoptr(lstm_model) model = lively_model(&random, weight);
        g_auto(propagation) batch = propagation_start(model, STEPS, COUNT + 5);
        batch.count = COUNT;
        batch.is_still = seed % 2;
        uint8_t labels[COUNT];
        for (int i = 0; i < STEPS * COUNT * PIXELS; i++) {
            batch.x[i] = (float)(1 + random_uniform(&random)) / 2;
            labels[i % COUNT] = (uint8_t)random_below(&random, CLASSES);
        }
        float gradient[WEIGHTS];
        propagate_forwards(&batch);
        propagate_backwards(&batch, labels, gradient);
        int large = 0;
        for (int w = 0; w < WEIGHTS; w++) {
            const double stride = 1e-7;
            weight[w] += stride;
            const double above = loss_of(weight, &batch, labels);
            weight[w] -= 2 * stride;
            const double slope = (above - loss_of(weight, &batch, labels)) / (2 * stride);
            weight[w] += stride;
            assert_near(gradient[w], slope, 1e-4 * fabs(slope) + 2e-6);
            large += fabs(slope) > 1e-4;
        }
        cr_assert_gt(large, WEIGHTS / 4, "seed %u has too little to check", seed);
    }
}

Test(lstm_training, adam_follows_its_formula_on_a_clipped_gradient) {
    enum { SIZE = 37 };
    random_source random = random_start(1, DRAW_PROBE);
    float mean[SIZE] = {0}, square[SIZE] = {0}, weight[SIZE] = {0}, gradient[SIZE];
    double m[SIZE] = {0}, v[SIZE] = {0}, wanted[SIZE] = {0};
    adam optimiser = {SIZE, mean, square, 0.01, 0.5, 0};
    for (int t = 1; t <= 50; t++) {
        for (int w = 0; w < SIZE; w++) {
            gradient[w] = (float)(random_uniform(&random) + 0.3);
            const double g = fmin(fmax(gradient[w], -0.5), 0.5);
            m[w] = 0.9 * m[w] + 0.1 * g;
            v[w] = 0.999 * v[w] + 0.001 * g * g;
            wanted[w] -= 0.01 * m[w] / (1 - pow(0.9, t)) / sqrt(v[w] / (1 - pow(0.999, t)));
        }
        adam_step(&optimiser, gradient, weight);
    }
    for (int w = 0; w < SIZE; w++)
        assert_near(weight[w], wanted[w], 2e-5);
}

Test(lstm_training, the_first_weights_are_orthogonal_and_open_the_forget_gate) {
    g_autoptr(lstm_model) model = model_new(SHAPE, false);
    model_draw(model, 5);
    const float *recurrent = model->weight + tensor_start(SHAPE, TENSOR_RECURRENT);
    for (int pair = 0; pair < UNITS * UNITS; pair++) {
        double sum = 0;
        for (int row = 0; row < 4 * UNITS; row++)
            sum += recurrent[row * UNITS + pair / UNITS] * recurrent[row * UNITS + pair % UNITS];
        assert_near(sum, pair / UNITS == pair % UNITS, 1e-6);
    }
    for (int row = 0; row < 4 * UNITS; row++)
        assert_near(model->weight[tensor_start(SHAPE, TENSOR_BIAS) + row], row / UNITS == 2, 0);
}

// Each kind of noise, its schedules and the gain mean the same in reals and in words.
Test(lstm_training, sixteen_bit_logits_follow_the_reals_under_every_stimulus) {
    for (uint32_t seed = 0; seed < 21; seed++) {
        random_source random = random_start(seed, DRAW_PROBE);
        double weight[WEIGHTS], logits[CLASSES];
        g_autoptr(lstm_model) model = lively_model(&random, weight);
        settings all = settings_default();
        all.digits.contrast = 0.4;
        all.digits.level = 0.3;
        all.digits.kind = (noise_kind)(seed % 7);
        all.digits.schedule = (level_schedule)(seed / 7);
        g_auto(scene) view = {0};
        g_auto(propagation) batch = propagation_start(model, STEPS, COUNT);
        g_auto(quantised_model) words = {0};
        uint8_t pixels[COUNT][PIXELS];
        int16_t results[COUNT][CLASSES + 1];
        srn_error error;
        assert_ok(scene_open(&view, &all, model, seed, false, &error));
        batch.count = COUNT;
        batch.is_still = scene_is_still(&view);
        for (int n = 0; n < COUNT; n++) {
            for (int p = 0; p < PIXELS; p++)
                pixels[n][p] = (uint8_t)random_below(&random, 256);
            scene_show(&view, pixels[n], (uint32_t)n, 0.4, &batch, n);
        }
        propagate_forwards(&batch);
        propagation_raise_peaks(&batch, model->peak);
        assert_ok(model_quantise(model, STEPS, 16, SRN_ROUND_EVEN, &words, &error));
        srn_lstm *lstm = srn_lstm_create(&words.network, &error);
        srn_lstm_test test = {.stimulus = &view.words, .results = *results};
        srn_lstm_classify(lstm, (srn_images){*pixels, 0, COUNT}, &test, 1);
        srn_lstm_destroy(lstm);
        cr_assert_eq(test.clipped.drive + test.clipped.node + test.clipped.readout, 0);
        const double scale = 1.5 * fmaxf(model->peak[PEAK_LOGIT], 1);
        for (int n = 0; n < COUNT; n++) {
            find_logits(weight, &batch, n, logits);
            for (int k = 0; k < CLASSES; k++)
                assert_near(results[n][k] / 32768.0, logits[k] / scale, 2e-3);
        }
    }
}

Test(lstm_training, each_kind_has_its_stated_mean_and_each_schedule_its_levels) {
    const srn_lstm_shape shape = {SRN_LSTM_MAX_PIXELS, 1, 1, 4};
    const double clipped = 1 / sqrt(2 * M_PI), means[] = {0.5, clipped, 0.5, clipped, 0, 0};
    const double shares[3][4] = {{1, 1, 1, 1}, {0.25, 0.5, 0.75, 1}, {1, 0.75, 0.5, 0.25}};
    static uint8_t grey[SRN_LSTM_MAX_PIXELS];
    memset(grey, 255, sizeof grey);
    g_autoptr(lstm_model) model = model_new(shape, false);
    g_auto(propagation) batch = propagation_start(model, shape.steps, 1);
    batch.count = 1;
    for (int choice = 0; choice < 3 * KIND_GAIN; choice++) {
        settings all = settings_default();
        all.digits.level = 0.1;
        all.digits.kind = (noise_kind)(choice / 3);
        all.digits.schedule = (level_schedule)(choice % 3);
        g_auto(scene) view = {0};
        cr_assert(scene_open(&view, &all, model, 1, false, NULL));
        scene_show(&view, grey, 0, 0.5, &batch, 0);
        for (long step = 0; step < shape.steps; step++) {
            double sum = 0;
            for (int p = 0; p < shape.pixels; p++)
                sum += batch.x[step * shape.pixels + p];
            const double level = 0.1 * shares[choice % 3][step];
            assert_near(sum / shape.pixels, 0.5 + level * means[choice / 3],
                        3 * level / sqrt(shape.pixels));
        }
    }
}
