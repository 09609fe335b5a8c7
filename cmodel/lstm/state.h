// What an LSTM holds. pixels.c takes an image to its sums over pixels, and lstm.c does the rest.
#ifndef SRN_LSTM_STATE_H
#define SRN_LSTM_STATE_H

#include "kernel/kernels.h"

// Some of an image's pairs of pixels, gathered.
typedef struct {
    int pairs;
    uint16_t *pair;
    int32_t *pixel, *noise; // the second has a row for each step
} pixel_group;

// Sums over some pixels, with a row for each step.
typedef struct {
    srn_word *sums;
    int largest, clipped; // of those pixels
} group_sums;

enum { KEPT_CONTRASTS = 16 };

// The units of this many tests step side by side, as each step is one long chain.
enum { SIDE_BY_SIDE = 5 };

struct srn_lstm {
    srn_arena arena;
    const srn_kernels *kernels;
    srn_lstm_network network;            // without its weights
    srn_layer drive, recurrent, readout; // the first has no bias, so its `bias` serves as zeros

    // The image on its way.
    uint32_t image;
    int stride; // of each array of pixels
    pixel_group whole, lit, black;
    bool is_split;
    const srn_stimulus *drawn_for,
        *split_for; // the noise in `whole`, and in the other two; or NULL

    // What its tests have in common. The sums over black pixels do not depend on the contrast. And
    // where nothing clips, the sums are those of the noise alone plus those of the pixels alone.
    const srn_stimulus *summed_for;
    group_sums of_black, of_noise, of_contrast[KEPT_CONTRASTS];
    int contrast[KEPT_CONTRASTS], contrasts;
    bool has_noise_sums;

    group_sums of_test;
    int16_t *x; // a row for each step
    srn_word *words;

    // These have a row for each test that is side by side. The first has one for each of its steps.
    srn_word *of_pixels, *of_outputs, *z, *c, *outputs;
    int16_t *h;
};

static inline bool visits(const srn_lstm_test *test, srn_lstm_stage stage) {
    return test->visitor.stages >> stage & 1;
}

static inline void visit(const srn_lstm *self, const srn_lstm_test *test, srn_lstm_stage stage,
                         int step, int count, srn_word *words) {
    if (visits(test, stage))
        test->visitor.visit(test->visitor.context, stage, self->image, step, count, words);
}

void srn_lstm_take_image(srn_lstm *self, const uint8_t *pixels, uint32_t image);

// Each gives the sums over the pixels. The first does one step, and shows it to the visitor. The
// second gives a row for each step.
void srn_lstm_sum_step(srn_lstm *self, srn_lstm_test *test, int step, srn_word *sums);
void srn_lstm_sum_steps(srn_lstm *self, srn_lstm_test *test, bool is_alone, srn_word *sums);

// A row of pixels fills a whole number of the widest vectors.
static inline int padded_pixels(int count) {
    return (count + 31) & -32;
}

#endif
