// Every setting of the program. settings/table.c gives each one's name, range, default and meaning.
// A real setting left at `auto` is NAN, and a whole one is AUTO.
#ifndef SRN_SIM_SETTINGS_H
#define SRN_SIM_SETTINGS_H

#include <stddef.h>

#include "regress/settings.h"
#include "rtl/settings.h"
#include "srn/srn.h"

enum { AUTO = -1, MAX_LEVELS = 32 };

// Trials that are reported have seeds below this; tuning takes its own from here up.
#define FIRST_TUNING_SEED 0x80000000U

typedef enum { NODE_SR, NODE_SIGMOID, NODE_LEAKY, NODE_COUNT } node_choice;
typedef enum { ENGINE_FIXED, ENGINE_FLOAT, ENGINE_RTL } engine_choice;
typedef enum { MODE_GENERATE, MODE_PREDICT } mode_choice;
typedef enum { SOLVER_RIDGE, SOLVER_SVD } solver_choice;
typedef enum { NOISE_IN_BOTH, NOISE_IN_TRAINING, NOISE_IN_TEST } noise_phase;
typedef enum { DECIMAL_AUTO, DECIMAL_POINT, DECIMAL_COMMA } decimal_choice;

extern const char *const NODE_NAMES[], *const ENGINE_NAMES[], *const MODE_NAMES[];
extern const char *const TAP_NAMES[], *const SOURCE_NAMES[];

// What tuning chooses.
typedef struct {
    double radius, input, bias, ridge, alpha, leak;
    int substeps;
} hyperparameters;

typedef struct {
    int count;
    double level[MAX_LEVELS];
} level_list;

typedef struct {
    node_choice node;
    int neurons;
    double connectivity;
    hyperparameters tuned;

    double beta, node_noise, period;
    srn_method method;
    srn_curve curve;

    srn_format format;
    int fraction_bits; // settings_settle_format() turns it into the format's integer_bits
    srn_scales scales;

    srn_tap_noise tap[SRN_TAP_COUNT]; // full scales are in real units
    noise_phase noise_phase;

    const char *data, *column;
    decimal_choice decimal;
    mode_choice mode;
    double train_snr;
    int washout, train, test;
    solver_choice solver;

    engine_choice engine;
    int seed, trials, threads;
    const char *out, *junit;
    bool json;
    double max_mse, max_nmse;

    rtl_settings rtl;
    regress_settings regress;

    level_list levels;
    int source; // the index in SOURCE_NAMES of the noise that `levels` sets
    int replays;
    int limited; // the node whose error has a limit, or NODE_COUNT for all

    int generations, tuning_trials;
    bool table;

    bool given[256]; // for each row of the table
} settings;

settings settings_default(void);

// Whether the user set the setting stored at `field`, a member of `all`.
bool settings_given(const settings *all, const void *field);
void settings_mark_given(settings *all, const void *field);
// Puts that setting back to its default.
void settings_forget(settings *all, void *field);

// Leaves no `auto` in the format, and refuses widths that cannot go together.
bool settings_settle_format(settings *all, srn_error *error);
// Gives a format of any width the binary point that the user asked for.
bool settings_place_point(const settings *all, srn_format *format, srn_error *error);

// The analogue level that SOURCE_NAMES[source] names.
enum { SOURCES_PER_TAP = 4, SOURCE_COUNT = SRN_TAP_COUNT * SOURCES_PER_TAP };
double settings_level(const settings *all, int source);
void settings_set_level(settings *all, int source, double level);

// The root sum of squares of every analogue level.
double settings_total_noise(const settings *all);

#endif
