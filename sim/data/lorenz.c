#include "data/lorenz.h"

#include "data/random.h"

enum { TICKS_PER_SAMPLE = 2, TRANSIENT = 1000 };
static const double TICK = 0.01;

typedef struct {
    double x, y, z;
} point;

static point slope(point p) {
    return (point){10 * (p.y - p.x), p.x * (28 - p.z) - p.y, p.x * p.y - 8.0 / 3 * p.z};
}

static point moved(point p, point by, double time) {
    return (point){p.x + time * by.x, p.y + time * by.y, p.z + time * by.z};
}

static point advance(point p) {
    const point k1 = slope(p), k2 = slope(moved(p, k1, TICK / 2)),
                k3 = slope(moved(p, k2, TICK / 2)), k4 = slope(moved(p, k3, TICK));
    return moved(p, moved(moved(moved(k1, k2, 2), k3, 2), k4, 1), TICK / 6);
}

void lorenz(uint32_t seed, int count, double *samples) {
    random_source source = random_start(seed, DRAW_SERIES);
    point p;
    p.x = 10 * random_uniform(&source);
    p.y = 10 * random_uniform(&source);
    p.z = 25 + 10 * random_uniform(&source);
    for (int n = -TRANSIENT; n < count; n++) {
        for (int tick = 0; tick < TICKS_PER_SAMPLE; tick++)
            p = advance(p);
        if (n >= 0) {
            *samples++ = p.x;
            *samples++ = p.y;
            *samples++ = p.z;
        }
    }
}
