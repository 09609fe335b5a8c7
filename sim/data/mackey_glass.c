#include "data/mackey_glass.h"

#include "data/random.h"

enum {
    DELAY = 17,
    TICKS_PER_SAMPLE = 10,
    DELAY_TICKS = DELAY * TICKS_PER_SAMPLE,
    TRANSIENT = 1020
};

// The delayed term is known a whole delay ahead, which leaves a linear equation. The trapezoid rule
// then gives q' = DECAY q + WEIGHT (g + g'), where g is q / (1 + q^10) one delay earlier.
static const double TICK = 1.0 / TICKS_PER_SAMPLE;
#define DECAY ((1 - 0.05 * TICK) / (1 + 0.05 * TICK))
#define WEIGHT (0.1 * TICK / (1 + 0.05 * TICK))

// q[0] to q[DELAY_TICKS] span one delay, both ends included.
static void advance_one_delay(double *q) {
    double g[DELAY_TICKS + 1];
    for (int tick = 0; tick <= DELAY_TICKS; tick++) {
        double q2 = q[tick] * q[tick], q4 = q2 * q2;
        g[tick] = q[tick] / (1 + q4 * q4 * q2);
    }
    q[0] = q[DELAY_TICKS];
    for (int tick = 0; tick < DELAY_TICKS; tick++)
        q[tick + 1] = DECAY * q[tick] + WEIGHT * (g[tick] + g[tick + 1]);
}

void mackey_glass(uint32_t seed, int count, double *samples) {
    random_source source = random_start(seed, DRAW_SERIES);
    double q[DELAY_TICKS + 1];
    const double level = 0.9 + 0.3 * random_uniform(&source);
    for (int tick = 0; tick <= DELAY_TICKS; tick++)
        q[tick] = level + 0.2 * random_uniform(&source);
    // A random start as well, or every series would begin at much the same phase.
    for (int time = -TRANSIENT - (int)random_below(&source, 200); time < count;) {
        advance_one_delay(q);
        for (int tick = 0; tick < DELAY_TICKS; tick += TICKS_PER_SAMPLE, time++)
            if (time >= 0 && time < count)
                samples[time] = q[tick] - 1;
    }
    srn_real_tanh(count, samples, samples);
}
