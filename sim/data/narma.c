#include "data/narma.h"

#include <glib.h>

#include "data/random.h"

enum { ORDER = 10, TRANSIENT = 100, REDRAWN = 50 };
// Well past the unstable fixed point, near 1.
static const double RUNAWAY = 1.5;

void narma10(uint32_t seed, int count, double *samples) {
    random_source source = random_start(seed, DRAW_SERIES);
    const int length = TRANSIENT + count;
    g_autofree double *u = g_new0(double, length), *y = g_new0(double, length + 1);
    for (int n = ORDER; n < length; n++) {
        u[n] = (random_uniform(&source) + 1) / 4;
        double sum = 0;
        for (int lag = 0; lag < ORDER; lag++)
            sum += y[n - lag];
        y[n + 1] = 0.3 * y[n] + 0.05 * y[n] * sum + 1.5 * u[n - ORDER + 1] * u[n] + 0.1;
        if (y[n + 1] > RUNAWAY)
            n = MAX(n - REDRAWN, ORDER - 1);
    }
    for (int n = TRANSIENT; n < length; n++) {
        *samples++ = u[n];
        *samples++ = y[n + 1];
    }
}
