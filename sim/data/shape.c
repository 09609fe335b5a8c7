#include "data/shape.h"

enum { MOST_AUTO_DELAYS = 256 };

static int drivers_of(const settings *all) {
    return all->data ? all->inputs.count : all->task == TASK_NARMA10 || all->task == TASK_MEMORY;
}

mode_choice mode_of(const settings *all) {
    if (all->mode != MODE_AUTO)
        return all->mode;
    return drivers_of(all) > 0 || all->horizon > 1 ? MODE_PREDICT : MODE_GENERATE;
}

task_shape shape_of(const settings *all) {
    task_shape shape = {.drivers = drivers_of(all), .banks = 1};
    shape.targets = all->data ? MAX(all->targets.count, 1) : all->task == TASK_LORENZ ? 3 : 1;
    shape.outputs = shape.targets;
    if (all->task == TASK_MEMORY) {
        const int delays = all->delays == AUTO ? MIN(all->neurons, MOST_AUTO_DELAYS) : all->delays;
        shape.outputs = MIN(delays, SRN_MAX_CHANNELS);
        shape.banks = (delays + shape.outputs - 1) / shape.outputs;
    }
    shape.fed_back = mode_of(all) == MODE_GENERATE ? shape.outputs : 0;
    shape.inputs = shape.drivers > 0 || shape.fed_back > 0 ? shape.drivers : shape.targets;
    return shape;
}
