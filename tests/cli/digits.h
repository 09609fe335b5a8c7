// Options for the LSTM on the images of write_bars("bars").
#ifndef SRN_TESTS_CLI_DIGITS_H
#define SRN_TESTS_CLI_DIGITS_H

#include "cli/study.h"
#include "images.h"

#define BARS "--data bars --units 6 --epochs 12 --set lstm.rate=0.01 --set lstm.batch=32"

// Cells 1 to 4 are contrast 1 and 0.15, each without and with noise.
#define BAR_STUDY                                                                                  \
    "[study]\ndatapath = lstm\n[run]\ntrials = 3\n[grid]\ncontrast = 1, 0.15\nlevel = 0, 0.2\n"

static inline void prepare_bars(void) {
    write_bars("bars");
    write_study(BAR_STUDY);
}

// The value at a key of the point with that noise, contrast and level.
static inline double point_at(json_t *result, const char *noise, double contrast, double level,
                              const char *key) {
    size_t p;
    json_t *point;
    json_array_foreach(member(result, "points"), p, point) {
        if (strcmp(text_at(point, "noise"), noise) == 0 &&
            number_at(point, "contrast") == contrast && number_at(point, "level") == level)
            return number_at(point, key);
    }
    cr_assert_fail("there is no point at %s, %g and %g", noise, contrast, level);
    return NAN;
}

#endif
