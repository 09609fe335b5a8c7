// The [digits] and [lstm] settings. settings.inc describes each.
#ifndef SRN_SIM_SETTINGS_SECTIONS_DIGITS_H
#define SRN_SIM_SETTINGS_SECTIONS_DIGITS_H

#include <stdbool.h>

typedef enum {
    KIND_UNIFORM,
    KIND_GAUSSIAN,
    KIND_OFFSET,
    KIND_GAUSSIAN_OFFSET,
    KIND_ZERO_MEAN,
    KIND_GAUSSIAN_ZERO_MEAN,
    KIND_GAIN
} noise_kind;
typedef enum { SCHEDULE_CONSTANT, SCHEDULE_RISING, SCHEDULE_FALLING } level_schedule;
typedef enum { FRONT_DIRECT, FRONT_SR } front_choice;
typedef enum { TRAINING_CLEAN, TRAINING_MATCHED } training_choice;

extern const char *const KIND_NAMES[];

typedef struct {
    double contrast, level;
    noise_kind kind;
    level_schedule schedule;
    front_choice front;
    double node_time, node_threshold;
    int images;
} digits_settings;

typedef struct {
    const char *model;
    int width, steps;

    int units;
    bool has_empty_class;
    training_choice training;
    double least_contrast, rate, clip;
    int epochs, batch, images;
} lstm_settings;

#endif
