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

struct srn_lstm {
    srn_arena arena;
    const srn_kernels *kernels;
    srn_lstm_network network; // without its weights
    srn_layer drive, recurrent, readout;

    // The image on its way. The sums over its black pairs do not depend on the contrast, so they
    // are kept from one test to the next.
    uint32_t image;
    int stride; // of each array of pixels
    pixel_group whole, lit, black;
    bool is_split;
    const srn_stimulus *drawn_for, *split_for, *summed_for; // or NULL
    int black_clipped;

    // These have a row for each step.
    int16_t *x;
    srn_word *black_sums, *drive_sums;

    int16_t *h;
    srn_word *sums, *z, *c, *outputs, *words;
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

// Each fills drive_sums. The first does one step, in row 0, and shows it to the visitor. The second
// does them all, and returns how far apart their rows are, which is 0 if they are equal.
void srn_lstm_sum_step(srn_lstm *self, srn_lstm_test *test, int step);
int srn_lstm_sum_steps(srn_lstm *self, srn_lstm_test *test, bool is_alone);

// A row of pixels fills a whole number of the widest vectors.
static inline int padded_pixels(int count) {
    return (count + 31) & -32;
}

#endif
