// The LSTM against docs/lstm-core.md, written out with the oracle's rounding.
#include "assertions.h"
#include "cmodel/oracle.h"
#include "kernel/kernels.h"
#include "regress/random_lstm.h"

enum { RESULTS = SRN_LSTM_MAX_CLASSES + 1 };

// sat(offset + round(sum, shift)). No sum here can overflow 64 bits.
static srn_word finish(const srn_lstm_network *network, long sum, int shift, long offset,
                       uint64_t *clipped) {
    mpz_t value;
    bool clips = false;
    mpz_init_set_si(value, sum);
    oracle_round(value, shift, network->rounding);
    mpz_set_si(value, mpz_get_si(value) + offset);
    const srn_word word = oracle_saturate(value, network->bits, &clips);
    mpz_clear(value);
    *clipped += clips;
    return word;
}

static long noise_at(const srn_stimulus *stimulus, uint32_t image, int step, int pixel) {
    const uint64_t bits = srn_noise_bits(
        (srn_noise_address){stimulus->seed, 0, image, (uint16_t)step}, (uint16_t)pixel);
    const long uniform = (long)(bits >> 51), normal = oracle_gauss(bits);
    return (long[]){uniform, uniform - 4096, normal, MAX(normal, 0), 4096}[stimulus->noise_kind];
}

static long column_sum(const int16_t *first, long columns, const srn_word *operand, int count) {
    long sum = 0;
    for (int k = 0; k < count; k++)
        sum += first[k * columns] * operand[k];
    return sum;
}

static void pass_tap(const srn_lstm_test *test, srn_lstm_stage stage, uint32_t image, int step,
                     int count, srn_word *words) {
    if (test->visitor.stages >> stage & 1)
        test->visitor.visit(test->visitor.context, stage, image, step, count, words);
}

static void find_pixels(const srn_lstm_network *network, srn_lstm_test *test, const uint8_t *pixels,
                        uint32_t image, int step, srn_word *x) {
    const srn_stimulus *given = test->stimulus;
    for (int p = 0; p < network->shape.pixels; p++)
        x[p] = finish(network, given->level[step] * noise_at(given, image, step, p),
                      29 - network->bits,
                      finish(network, (long)given->contrast * pixels[p], 26 - network->bits, 0,
                             &test->clipped.drive),
                      &test->clipped.drive);
    pass_tap(test, SRN_LSTM_SAMPLES, image, step, network->shape.pixels, x);
    for (int p = 0; p < network->shape.pixels; p++) {
        const srn_word amplified = finish(network, given->gain * x[p], 8, 0, &(uint64_t){0});
        x[p] = CLAMP(amplified, 0, 1 << (network->bits - 3));
    }
}

static void classify_exactly(const srn_lstm_network *network, srn_lstm_test *test,
                             const uint8_t *pixels, uint32_t image) {
    const long units = network->shape.units, classes = network->shape.classes,
               one = 1L << network->gate_point;
    const long of_a_gate = (1 + units + network->shape.pixels) * units;
    srn_word x[SRN_LSTM_MAX_PIXELS], z[4][SRN_LSTM_MAX_UNITS] = {{0}}, c[SRN_LSTM_MAX_UNITS] = {0};
    srn_word operand[1 + SRN_LSTM_MAX_UNITS] = {1 << (network->bits - 2)}, *h = operand + 1;
    for (int step = 0; step < network->shape.steps; step++) {
        find_pixels(network, test, pixels, image, step, x);
        for (long i = 0; i < 4 * units; i++) {
            const int16_t *first = network->weight + i / units * of_a_gate + i % units;
            const srn_word part = finish(network, column_sum(first, units, operand, 1 + (int)units),
                                         network->recurrent_shift, 0, &test->clipped.drive);
            z[i / units][i % units] = finish(
                network, column_sum(first + (1 + units) * units, units, x, network->shape.pixels),
                network->drive_shift, part, &test->clipped.drive);
        }
        for (int u = 0; u < units; u++)
            c[u] = finish(network,
                          CLAMP(z[1][u], 0, one) * MAX(z[0][u], 0) + CLAMP(z[2][u], 0, one) * c[u],
                          network->gate_point, 0, &test->clipped.node);
        pass_tap(test, SRN_LSTM_CELLS, image, step, (int)units, c);
        for (int u = 0; u < units; u++)
            h[u] = finish(network, CLAMP(z[3][u], 0, one) * MAX(c[u], 0), network->gate_point, 0,
                          &test->clipped.node);
        pass_tap(test, SRN_LSTM_OUTPUTS, image, step, (int)units, h);
    }
    for (long k = classes - 1, largest = LONG_MIN; k >= 0; k--) {
        test->results[k] = (int16_t)finish(
            network,
            column_sum(network->weight + 4 * of_a_gate + k, classes, operand, 1 + (int)units),
            network->readout_shift, 0, &test->clipped.readout);
        if (test->results[k] >= largest) {
            largest = test->results[k];
            test->results[classes] = (int16_t)k;
        }
    }
}

// Puts the most negative word, which only a tap can make, in most places.
static void spoil(void *network, srn_lstm_stage stage, uint32_t image, int step, int count,
                  srn_word *words) {
    for (int i = 0; i < count; i++)
        if ((i + image + step + stage) % 4 != 0)
            words[i] = srn_saturate(INT64_MIN, ((const srn_lstm_network *)network)->bits);
}

enum { IMAGES = 2, TESTS = 7 };

// The tests share their noise and their black pixels in each way that the model can make use of.
static void vary(random_lstm *drawn, srn_stimulus *stimuli, srn_lstm_test *tests, uint32_t seed) {
    for (int t = 0; t < TESTS; t++)
        tests[t] =
            (srn_lstm_test){.stimulus = memcpy(&stimuli[t], &drawn->stimulus, sizeof *stimuli)};
    stimuli[0].contrast /= seed % 4 ? 8 : 1;
    stimuli[1].contrast /= 3;
    stimuli[2].gain = stimuli[2].gain / 2 + 1;
    stimuli[3].level[0] /= 2;
    if (seed % 2)
        stimuli[4].seed++;
    else
        stimuli[4].noise_kind = (stimuli[4].noise_kind + 1) % (int)(SRN_NOISE_CONSTANT + 1);
    memset(stimuli[5].level, 0, sizeof stimuli[5].level);
    tests[6].visitor =
        (srn_lstm_visitor){spoil, &drawn->network, 1U << srn_lstm_stage_at((srn_tap)(seed % 3))};
}

static void check_every_path(random_lstm *drawn, const uint8_t *pixels, uint32_t seed) {
    const srn_lstm_network *network = &drawn->network;
    const long width = network->shape.classes + 1;
    srn_stimulus stimuli[TESTS];
    srn_lstm_test truth[TESTS], tests[TESTS];
    int16_t wanted[TESTS][IMAGES * RESULTS] = {{0}};
    srn_error error;
    assert_ok(srn_lstm_network_check(network, &error) &&
              srn_stimulus_check(&drawn->stimulus, &error));
    vary(drawn, stimuli, truth, seed);
    for (long i = 0; i < (long)TESTS * IMAGES; i++) {
        truth[i / IMAGES].results = wanted[i / IMAGES] + i % IMAGES * width;
        classify_exactly(network, &truth[i / IMAGES], pixels + i % IMAGES * network->shape.pixels,
                         UINT32_MAX + (uint32_t)(i % IMAGES));
    }
    for (int path = 0; path < 2 * SRN_ISA_COUNT; path++) {
        const srn_kernels *kernels = srn_kernels_of((srn_isa)(path / 2), false);
        srn_lstm *lstm = kernels ? srn_lstm_create_on(kernels, network, &error) : NULL;
        int16_t results[TESTS][IMAGES * RESULTS] = {{0}};
        vary(drawn, stimuli, tests, seed);
        for (int t = 0; t < TESTS; t++)
            tests[t].results = results[t];
        for (int t = 0, together = path % 2 ? TESTS : 1; lstm && t < TESTS; t += together)
            srn_lstm_classify(lstm, (srn_images){pixels, UINT32_MAX, IMAGES}, tests + t, together);
        for (int t = 0; lstm && t < TESTS; t++)
            if (memcmp(results[t], wanted[t], sizeof *results) != 0 ||
                memcmp(&tests[t].clipped, &truth[t].clipped, sizeof(srn_saturations)) != 0)
                cr_assert_fail("seed %u, path %d: test %d differs", seed, path, t);
        srn_lstm_destroy(lstm);
    }
}

Test(lstm, random_networks_equal_exact_arithmetic_on_every_path) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        srn_lstm_shape shape;
        shape.pixels = g_rand_int_range(random, 1, seed % 10 ? 70 : 800);
        shape.units = g_rand_int_range(random, 1, seed % 25 == 1 ? 129 : 25);
        shape.classes = g_rand_int_range(random, 1, seed % 25 == 2 ? 65 : 13);
        shape.steps = g_rand_int_range(random, 1, seed % 7 ? 7 : 17);
        g_autofree random_lstm *drawn = random_lstm_create(
            random, seed % 2 ? 16 : 8 + (int)seed / 2 % 9, (srn_rounding)(seed / 5 % 3), shape,
            (network_temper)(seed / 3 % TEMPER_COUNT));
        uint8_t pixels[IMAGES * SRN_LSTM_MAX_PIXELS];
        random_pixels(random, (long)IMAGES * shape.pixels, pixels);
        check_every_path(drawn, pixels, seed);
    }
}

Test(lstm, the_largest_sums_do_not_wrap) {
    static uint8_t white[IMAGES * SRN_LSTM_MAX_PIXELS];
    memset(white, UINT8_MAX, sizeof white);
    const srn_lstm_shape shape = {SRN_LSTM_MAX_PIXELS, 9, 3, 2};
    for (uint32_t seed = 0; seed < 6; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree random_lstm *drawn =
            random_lstm_create(random, 16, SRN_ROUND_EVEN, shape, TEMPER_LIVELY);
        for (int w = 0; w < srn_lstm_weight_count(shape); w++)
            drawn->weight[w] = seed % 2 ? INT16_MAX : INT16_MIN;
        drawn->stimulus.contrast = UINT16_MAX;
        drawn->network =
            (srn_lstm_network){16, SRN_ROUND_EVEN, shape, drawn->weight, 27, 19, 19, 12};
        check_every_path(drawn, white, seed);
    }
}

Test(lstm, what_a_core_could_not_hold_is_refused) {
    srn_error error;
    const int16_t weight[14] = {[13] = 128};
    assert_refused(
        srn_lstm_create(&(srn_lstm_network){8, 0, {1, 1, 1, 1}, weight, 0, 0, 0, 0}, &error),
        "a weight is 128");
    assert_refused(
        srn_lstm_create(&(srn_lstm_network){9, 0, {1, 1, 1, 1}, weight, 0, 0, 0, 8}, &error),
        "gate_point");
    assert_refused(
        srn_lstm_create(&(srn_lstm_network){9, 0, {1, 1, 1, 17}, weight, 0, 0, 0, 0}, &error),
        "steps");
    assert_refused(srn_stimulus_check(&(srn_stimulus){.level[15] = 1 << 14}, &error), "a level");
}
