// Every setting of the program. settings/table.c gives each one's name, range, default and meaning.
// A real setting left at `auto` is NAN, and a whole one is AUTO.
#ifndef SRN_SIM_SETTINGS_H
#define SRN_SIM_SETTINGS_H

#include <stddef.h>

#include "settings/sections/analogue.h"
#include "settings/sections/bench.h"
#include "settings/sections/digits.h"
#include "settings/sections/regress.h"
#include "settings/sections/rtl.h"
#include "settings/sections/study.h"
#include "srn/srn.h"

enum { AUTO = -1, MAX_STEPS = 100000000, MAX_TRIALS = 1000000, MAX_IMAGES = 1000000 };

// Trials that are reported have seeds below this; tuning takes its own from here up.
#define FIRST_TUNING_SEED 0x80000000U

typedef enum { NODE_SR, NODE_SIGMOID, NODE_LEAKY, NODE_COUNT } node_choice;
typedef enum { ENGINE_FIXED, ENGINE_FLOAT, ENGINE_RTL } engine_choice;
typedef enum { MODE_GENERATE, MODE_PREDICT, MODE_AUTO } mode_choice;
typedef enum { TASK_MACKEY_GLASS, TASK_LORENZ, TASK_NARMA10, TASK_MEMORY } task_choice;
typedef enum { TIMES_CHECK, TIMES_IGNORE } times_choice;
typedef enum { SOLVER_RIDGE, SOLVER_SVD } solver_choice;
typedef enum { DECIMAL_AUTO, DECIMAL_POINT, DECIMAL_COMMA } decimal_choice;

extern const char *const NODE_NAMES[], *const ENGINE_NAMES[], *const MODE_NAMES[];
extern const char *const TAP_NAMES[], *const TASK_NAMES[];

// The matrices that can be read from files.
typedef enum {
    WEIGHTS_RECURRENT,
    WEIGHTS_INPUT,
    WEIGHTS_FEEDBACK,
    WEIGHTS_BIAS,
    WEIGHTS_STATE,
    WEIGHTS_READOUT,
    WEIGHTS_READOUT_BIAS,
    WEIGHTS_COUNT
} weights_part;

// What tuning chooses.
typedef struct {
    double radius, input, bias, ridge, alpha, leak;
    int substeps;
} hyperparameters;

typedef struct {
    node_choice node;
    int neurons, network_seed;
    double connectivity;
    hyperparameters tuned;

    double beta, node_noise, period;
    srn_method method;
    srn_curve curve;

    srn_format format;
    int fraction_bits; // settings_settle_format() turns it into the format's integer_bits
    srn_scales scales;

    analogue_settings analogue;
    external_settings external;

    const char *weights[WEIGHTS_COUNT];

    task_choice task;
    const char *data, *column;
    name_list inputs, targets;
    int horizon, delays;
    times_choice times;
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
    spectrum_settings spectrum;
    resonance_settings resonance;
    noise_settings noise;
    budget_settings budget;

    level_list levels;
    impairment source; // that `levels` sets
    int replays;
    int limited; // the node whose error has a limit, or NODE_COUNT for all

    int generations, tuning_trials;
    bool table;

    digits_settings digits;
    lstm_settings lstm;

    study_settings study;
    int free_steps;

    const char *const *operands; // the arguments that belong to no option
    int operand_count;

    bool given[320]; // for each row of the table
} settings;

settings settings_default(void);
// The same, made once.
const settings *settings_initial(void);

// Whether the user set the setting stored at `field`, a member of `all`.
bool settings_given(const settings *all, const void *field);
void settings_mark_given(settings *all, const void *field);
// Puts that setting back to its default.
void settings_forget(settings *all, void *field);

// Refuses a setting that was given and is not among `keys`. `where` ends "does not apply".
bool settings_check_only(const settings *all, const char *const *keys, const char *where,
                         srn_error *error);

// Gives `all` each setting that was given in `more`.
void settings_overlay(settings *all, const settings *more);

// Leaves no `auto` in the format, and refuses widths that cannot go together.
bool settings_settle_format(settings *all, srn_error *error);
// Gives a format of any width the binary point that the user asked for.
bool settings_place_point(const settings *all, srn_format *format, srn_error *error);

// Whether the command trains and scores networks. Such a one settles its trials first.
static inline bool runs_trials(const settings *all) {
    return all->trials != AUTO;
}

static inline bool is_of_lstm(const settings *all) {
    return all->study.datapath == DATAPATH_LSTM;
}

// A seed setting's value, which at `auto` is the trial's.
static inline uint32_t seed_or(int given, uint32_t of_the_trial) {
    return given == AUTO ? of_the_trial : (uint32_t)given;
}

#endif
