#include "data/task.h"

#include <math.h>

#include "data/lorenz.h"
#include "data/mackey_glass.h"
#include "data/narma.h"
#include "data/random.h"

// Rows of an input that is uniform from -1 to 1, and of the same as the target.
static void white_input(uint32_t seed, int count, double *rows) {
    random_source source = random_start(seed, DRAW_SERIES);
    for (long n = 0; n < count; n++)
        rows[2 * n] = rows[2 * n + 1] = random_uniform(&source);
}

const builtin_task BUILTIN_TASKS[] = {
    [TASK_MACKEY_GLASS] = {"Mackey-Glass", mackey_glass, 100, {{"tanh(q - 1)", 0, 0}}},
    [TASK_LORENZ] = {"Lorenz", lorenz, 1000, {{"x", 0, 7.92}, {"y", 0, 9.01}, {"z", 23.55, 8.62}}},
    [TASK_NARMA10] = {"NARMA10", narma10, 1000, {{"u", 0.25, 0.1443}, {"y", 0.387, 0.112}}},
    [TASK_MEMORY] = {"memory capacity", white_input, 500, {{"u", 0, 0.577}, {"u", 0, 0.577}}},
};

void task_channels(task_choice which, channel *channels) {
    const builtin_task *own = &BUILTIN_TASKS[which];
    for (size_t c = 0; c < G_N_ELEMENTS(own->column); c++) {
        const double deviation = own->column[c].deviation;
        channels[c] = (channel){own->column[c].name, own->column[c].mean,
                                deviation > 0 ? sqrt(MACKEY_GLASS_VARIANCE) / deviation : 1};
    }
}

void moments_of(const double *samples, long stride, int count, double *mean, double *variance) {
    double sum = 0, squares = 0;
    for (int n = 0; n < count; n++)
        sum += samples[n * stride];
    *mean = sum / count;
    for (int n = 0; n < count; n++)
        squares += (samples[n * stride] - *mean) * (samples[n * stride] - *mean);
    *variance = squares / count;
}

// Copies the seed's rows of the series into `drivers` and `targets`.
static void fetch_rows(const settings *all, const dataset *data, uint32_t seed, long count,
                       double *drivers, double *targets) {
    const task_shape shape = shape_of(all);
    const long columns = shape.drivers + shape.targets;
    g_autofree double *drawn = data->sample ? NULL : g_new(double, count *columns);
    const double *value = drawn;
    if (!data->sample) {
        BUILTIN_TASKS[all->task].draw(seed, (int)count, drawn);
        for (long i = 0; i < count * columns; i += columns)
            for (long c = 0; c < columns; c++)
                drawn[i + c] = channel_to_network(&data->channels[c], drawn[i + c]);
    } else {
        random_source source = random_start(seed, DRAW_SERIES);
        value = data->sample + columns * (long)random_below(&source, (uint64_t)data->slack + 1);
    }
    for (long n = 0; n < count; n++)
        for (long c = 0; c < columns; c++)
            *(c < shape.drivers ? drivers++ : targets++) = *value++;
}

static void add_teacher_noise(const settings *all, const task *work, uint32_t seed, long known,
                              double *targets) {
    random_source source = random_start(seed, DRAW_TEACHER_NOISE);
    const double deviation = sqrt(work->variance) * ratio_of_decibels(-all->train_snr);
    for (long i = 0; i < known * work->stride; i++)
        targets[i] += deviation * random_normal(&source);
}

task *task_create(const settings *all, const dataset *data, uint32_t seed) {
    const task_shape shape = shape_of(all);
    // The memory task's first step has this many rows behind it.
    const long past = all->task == TASK_MEMORY ? (long)shape.banks * shape.outputs : 0;
    const long known = past + all->washout + all->train + all->horizon;
    const long rows = known + (long)shape.banks * all->test, width = shape.targets;
    task *work = g_new(task, 1);
    *work = (task){.shape = shape,
                   .washout = all->washout,
                   .train = all->train,
                   .test = all->test,
                   .stride = width};
    // A row of zeros ahead of the targets is the first teacher of a horizon of 0.
    work->memory = g_new0(double, rows *shape.drivers + 2 * (rows + 1) * width);
    double *drivers = work->memory, *clean = drivers + rows * shape.drivers + width,
           *noisy = clean + (rows + 1) * width;
    fetch_rows(all, data, seed, rows, drivers, clean);
    memcpy(noisy, clean, (size_t)(rows * width) * sizeof(double));

    for (int k = 0; k < shape.outputs; k++) {
        double variance;
        moments_of(clean + k % width, width, (int)known, &work->mean[k], &variance);
        work->variance += variance / shape.outputs;
    }
    if (!isnan(all->train_snr))
        add_teacher_noise(all, work, seed, known, noisy);
    work->u = shape.inputs == 0 ? NULL : shape.drivers ? drivers + past * shape.drivers : noisy;
    work->seen = noisy + (all->horizon - 1) * width;
    work->truth = clean + (all->horizon - 1) * width;
    return work;
}

void task_free(task *work) {
    g_free(work->memory);
    g_free(work);
}
