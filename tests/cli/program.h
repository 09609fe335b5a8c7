// The srn program as a user runs it: through a shell, in the test's scratch folder.
#ifndef SRN_TESTS_CLI_PROGRAM_H
#define SRN_TESTS_CLI_PROGRAM_H

#include <jansson.h>

#include "assertions.h"
#include "scratch.h"

// Options for trials that take no time.
#define SHORT "--set data.washout=20 --set data.train=120 --set data.test=12"

// A small network that predicts one step ahead, and with the leaky node does it well.
#define PREDICTOR                                                                                  \
    "--neurons 50 --mode predict --set network.radius=0.9 --set network.input=1 "                  \
    "--set network.bias=0.3 --set leaky.leak=0.3 --set readout.ridge=1e-8"

typedef struct {
    int status;
    char *out, *err;
} outcome;

void outcome_clear(outcome *ended);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(outcome, outcome_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

// Runs a command line, which may call `srn`, and asserts its exit status.
outcome shell(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The same, for a part of what it writes on standard error; and for nothing but its success.
#define assert_says(status, part, ...)                                                             \
    do {                                                                                           \
        g_auto(outcome) ended_ = shell(status, __VA_ARGS__);                                       \
        assert_contains(ended_.err, part);                                                         \
    } while (0)

#define assert_runs(...) assert_says(0, "", __VA_ARGS__)

// The object that `srn ARGUMENTS --json` prints. It must succeed.
json_t *srn_json(const char *format, ...) G_GNUC_PRINTF(1, 2);

// The value at a path such as "cells.0.mse.mean", which must exist and have that type.
json_t *member(json_t *object, const char *path);
double number_at(json_t *object, const char *path);
const char *text_at(json_t *object, const char *path);

// Writes a table with the header `t,v` in the scratch folder: 600 samples of the Henon map.
void write_series(const char *name);

#endif
