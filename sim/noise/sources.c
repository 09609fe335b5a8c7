#include "noise/sources.h"

#include <math.h>

#include "data/series.h"
#include "experiment/chip.h"
#include "experiment/jobs.h"
#include "io/progress.h"

// The work is cut into shares, each with a seed of its own. The first eighth of each is also paired
// with second sources.
enum {
    BLOCK = NOISE_SEGMENT * NOISE_NEURONS,
    BLOCKS_A_SHARE = 256,
    BLOCKS_A_SHARE_ON_RTL = 16,
    PAIRED = 8
};
static const double WORD_SCALE = 1 << (SRN_GAUSS_BITS - 1 - SRN_GAUSS_FRACTION_BITS);

static void to_words(int count, const double *values, double sigma, int32_t *words) {
    g_autofree srn_word *wide = g_new(srn_word, count);
    srn_reals_to_words(count, values, SRN_GAUSS_BITS, WORD_SCALE * sigma, wide);
    for (int i = 0; i < count; i++)
        words[i] = (int32_t)wide[i];
}

bool noise_read(const settings *all, noise_tally *tally, srn_error *error) {
    enum { LEAST = 10000 };
    g_autoptr(series) file = series_read(all->data, all->column, all->decimal, error);
    if (!file)
        return false;
    if (file->count < LEAST)
        return srn_fail(error, SRN_BAD_INPUT, "%s has %d samples; the tests need %d", all->data,
                        file->count, LEAST);
    g_autofree int32_t *words = g_new(int32_t, file->count);
    to_words(file->count, file->value, all->noise.sigma, words);
    tally_add(tally, file->count, 1, words);
    return true;
}

static void fill_from_model(srn_noise_address address, long block, int32_t *words) {
    for (long step = 0; step < NOISE_SEGMENT; step++) {
        address.step = (uint32_t)(block * NOISE_SEGMENT + step);
        srn_gauss_fill(address, NOISE_NEURONS, words + step * NOISE_NEURONS);
    }
}

typedef struct {
    srn_real_network network;
    chip core; // unused, unless on the RTL
} generator;

// One Euler step of this node is xi' = xi - xi + sigma, and every constant is a power of two. So
// the states that the core gives out are its very samples.
static bool generator_open(generator *self, const experiment *setup, uint32_t seed,
                           srn_error *error) {
    static const int32_t no_entries[NOISE_NEURONS + 1];
    static const double zeros[NOISE_NEURONS];
    self->network =
        (srn_real_network){.topology = {NOISE_NEURONS, 0, 1, no_entries, no_entries},
                           .weight = zeros,
                           .node = {SRN_NODE_SR, SRN_EULER, 1, 1, .alpha = -1, .noise = 1},
                           .initial_state = zeros,
                           .seed = seed};
    return setup->settings.engine != ENGINE_RTL ||
           chip_open(&self->core, setup, &self->network, (srn_scales){WORD_SCALE, WORD_SCALE},
                     error);
}

// Blocks are taken in order.
static bool generator_fill(generator *self, long block, int32_t *words, srn_error *error) {
    if (!self->core.core) {
        fill_from_model((srn_noise_address){self->network.seed, SRN_STREAM_NODE, 0, 0}, block,
                        words);
        return true;
    }
    g_autofree double *x = g_new(double, BLOCK);
    double y[NOISE_SEGMENT];
    if (!chip_run(&self->core, &(engine_block){NOISE_SEGMENT, NULL, NULL, x, y}, error))
        return false;
    to_words(BLOCK, x, 1, words);
    return true;
}

typedef struct {
    const experiment *setup;
    long blocks, share_blocks, first_share;
    noise_tally **tally;    // for each share of a round
    harness_totals *totals; // likewise
    progress bar;
} drawing;

// The core has only the node's stream, so the other comes from the analogue model, as in a trial.
static bool add_pairs(noise_tally *tally, generator pair[2], long block, const int32_t *words,
                      srn_error *error) {
    const uint32_t seed = pair->network.seed;
    g_autofree int32_t *others = g_new(int32_t, BLOCK);
    const uint32_t stream =
        SRN_STREAM_ANALOGUE + (uint32_t)(block % 4) + 0x100 * (uint32_t)(block / 4 % SRN_TAP_COUNT);
    fill_from_model((srn_noise_address){seed, stream, 0, 0}, block, others);
    tally_add_pairs(tally, PAIR_STREAMS, BLOCK, words, others);
    if (!pair->core.core) {
        fill_from_model((srn_noise_address){seed, SRN_STREAM_NODE, 0, 1}, block, others);
        tally_add_pairs(tally, PAIR_SUBSTEPS, BLOCK, words, others);
    }
    if (!generator_fill(&pair[1], block, others, error))
        return false;
    tally_add_pairs(tally, PAIR_SEEDS, BLOCK, words, others);
    return true;
}

static bool draw_share(void *context, long job, srn_error *error) {
    drawing *self = context;
    const long share = self->first_share + job;
    const long blocks = MIN(self->share_blocks, self->blocks - share * self->share_blocks);
    const uint32_t seed = (uint32_t)(self->setup->settings.seed + 2 * share);
    g_autofree int32_t *words = g_new(int32_t, BLOCK);
    noise_tally *tally = self->tally[job] = tally_create();
    generator pair[2] = {0};
    bool ran = generator_open(&pair[0], self->setup, seed, error) &&
               generator_open(&pair[1], self->setup, seed + 1, error);
    for (long block = 0; ran && block < blocks; block++, progress_advance(&self->bar)) {
        ran = generator_fill(&pair[0], block, words, error) &&
              (block * PAIRED >= blocks || add_pairs(tally, pair, block, words, error));
        if (ran)
            tally_add(tally, NOISE_SEGMENT, NOISE_NEURONS, words);
    }
    for (generator *one = pair; one < pair + 2 && one->core.core; one++) {
        harness_totals totals;
        ran = chip_close(&one->core, ran, &totals, error);
        harness_totals_add(&self->totals[job], &totals);
    }
    return ran;
}

// Shares are merged in order, so the threads change no sum.
bool noise_draw(const experiment *setup, noise_tally *tally, harness_totals *totals,
                srn_error *error) {
    const settings *all = &setup->settings;
    const long round = 4L * jobs_threads(all);
    g_autofree noise_tally **tallies = g_new0(noise_tally *, round);
    g_autofree harness_totals *each = g_new0(harness_totals, round);
    drawing self = {setup, (long)ceil(all->noise.samples / BLOCK),
                    all->engine == ENGINE_RTL ? BLOCKS_A_SHARE_ON_RTL : BLOCKS_A_SHARE,
                    .tally = tallies, .totals = each};
    const long shares = (self.blocks + self.share_blocks - 1) / self.share_blocks;
    self.bar = progress_start("blocks", self.blocks);
    bool ran = true;
    for (; ran && self.first_share < shares; self.first_share += round) {
        const long count = MIN(round, shares - self.first_share);
        ran = jobs_run(all, count, draw_share, &self, error) == count;
        for (long job = 0; job < count && ran; job++)
            tally_merge(tally, tallies[job]);
        for (long job = 0; job < count; job++)
            g_clear_pointer(&tallies[job], tally_free);
    }
    for (long job = 0; job < round; job++)
        harness_totals_add(totals, &each[job]);
    progress_clear(&self.bar);
    return ran;
}
