// Small sets of images in IDX files, for the LSTM's tests.
#ifndef SRN_TESTS_IMAGES_H
#define SRN_TESTS_IMAGES_H

#include "scratch.h"

enum { BAR_SIDE = 6, BAR_LABELS = 4, BAR_TRAINING = 400, BAR_TESTS = 80 };

// Writes MNIST's four files, plain, in a new folder of the scratch folder. An image's label is the
// row that is bright, among stray dots.
void write_bars(const char *folder);

#endif
