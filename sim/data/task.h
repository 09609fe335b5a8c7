// What one trial learns, in the network's units.
#ifndef SRN_SIM_DATA_TASK_H
#define SRN_SIM_DATA_TASK_H

#include "data/dataset.h"

typedef struct {
    const char *title;
    void (*draw)(uint32_t seed, int count, double *rows);
    int predicted_test; // the usual steps of a test that does not run free
    struct {
        const char *name;
        double mean, deviation; // both 0 for a series that is used as it is
    } column[3];
} builtin_task;

extern const builtin_task BUILTIN_TASKS[];
void task_channels(task_choice which, channel *channels);

// Step n is given row n of `u`, and as its teacher row n of `seen`. Its targets are row n + 1 of
// `seen`. The memory task's rows overlap: each holds the latest inputs, the oldest first.
typedef struct {
    task_shape shape;
    int washout, train, test;
    long stride;                             // from row to row of `seen` and `truth`
    const double *u;                         // NULL if the core has no inputs
    const double *seen;                      // with noise on the training part
    const double *truth;                     // the same rows without
    double mean[SRN_MAX_CHANNELS], variance; // of the targets' clean training part
    double *memory;
} task;

task *task_create(const settings *all, const dataset *data, uint32_t seed);
void task_free(task *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(task, task_free)

static inline const double *task_inputs(const task *work, long step) {
    return work->u ? work->u + step * work->shape.inputs : NULL;
}

static inline const double *task_teacher(const task *work, long step) {
    return work->shape.fed_back ? work->seen + step * work->stride : NULL;
}

void moments_of(const double *samples, long stride, int count, double *mean, double *variance);

#endif
