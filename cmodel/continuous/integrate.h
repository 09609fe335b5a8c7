// The classical Runge-Kutta method, for nodes under a held drive. The inner loops run over the
// neurons, whose chains of arithmetic are independent.
#ifndef SRN_CONTINUOUS_INTEGRATE_H
#define SRN_CONTINUOUS_INTEGRATE_H

#include "fixed/convert.h"
#include "kernel/kernels.h"

static inline double well_slope(double alpha, double beta, double drive, double x) {
    return x * (alpha - beta * x * x) + drive;
}

static void integrate_wells(const srn_neuron_constants *each, int count, int steps,
                            const double *restrict drive, double *restrict state) {
    const double *restrict rate = each->rate, *restrict alpha = each->alpha;
    const double *restrict beta = each->beta;
    const double share = 1.0 / steps;
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < count; i++) {
            const double h = share * rate[i], x = state[i];
            const double k1 = h * well_slope(alpha[i], beta[i], drive[i], x);
            const double k2 = h * well_slope(alpha[i], beta[i], drive[i], x + 0.5 * k1);
            const double k3 = h * well_slope(alpha[i], beta[i], drive[i], x + 0.5 * k2);
            const double k4 = h * well_slope(alpha[i], beta[i], drive[i], x + k3);
            state[i] = clamped(x + (k1 + 2 * (k2 + k3) + k4) * (1.0 / 6), SRN_TWIN_WIDEST_RAIL);
        }
    }
}

// `place` counts grid lines, and `blend` is the way from the row at `row` to the next.
static inline double slope_at(const double *slope, int columns, int row, double blend,
                              double place) {
    place = within(place, 0, columns - 1);
    const int column = (int)(place < columns - 2 ? place : columns - 2), at = row + column;
    const double left = slope[at] + blend * (slope[at + columns] - slope[at]);
    const double right = slope[at + 1] + blend * (slope[at + columns + 1] - slope[at + 1]);
    return left + (place - column) * (right - left);
}

static void integrate_table(const srn_slope_table *table, const srn_neuron_constants *each,
                            int count, int steps, const double *restrict drive,
                            double *restrict state) {
    enum { CHUNK = 64 };
    const int columns = table->state.count, rows = table->drive.count;
    const double low = table->state.low, per_state = (columns - 1) / (table->state.high - low);
    const double per_drive = (rows - 1) / (table->drive.high - table->drive.low);
    const double *restrict slope = table->slope;
    double place[CHUNK], blend[CHUNK], reach[CHUNK], sum[CHUNK], k[CHUNK];
    int row[CHUNK];
    for (int first = 0; first < count; first += CHUNK) {
        const int length = count - first < CHUNK ? count - first : CHUNK;
        for (int i = 0; i < length; i++) {
            blend[i] = (each->gain[first + i] * drive[first + i] - table->drive.low) * per_drive;
            row[i] = (int)within(blend[i], 0, rows - 2);
            blend[i] -= row[i];
            row[i] *= columns;
            reach[i] = each->rate[first + i] * per_state / steps;
            place[i] = within((state[first + i] - low) * per_state, 0, columns - 1);
        }
        for (int step = 0; step < steps; step++) {
            static const double ahead[] = {0, 0.5, 0.5, 1}, weight[] = {1, 2, 2, 1};
            for (int i = 0; i < length; i++)
                sum[i] = k[i] = 0;
            for (int stage = 0; stage < 4; stage++) {
                for (int i = 0; i < length; i++) {
                    k[i] = reach[i] * slope_at(slope, columns, row[i], blend[i],
                                               place[i] + ahead[stage] * k[i]);
                    sum[i] += weight[stage] * k[i];
                }
            }
            for (int i = 0; i < length; i++)
                place[i] = within(place[i] + sum[i] * (1.0 / 6), 0, columns - 1);
        }
        for (int i = 0; i < length; i++)
            state[first + i] = low + place[i] / per_state;
    }
}

#endif
