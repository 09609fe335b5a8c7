// The nodes, drive and readout of the float64 twin.
#ifndef SRN_TWIN_REAL_NODES_H
#define SRN_TWIN_REAL_NODES_H

#include "fixed/convert.h"
#include "kernel/kernels.h"
#include "kernel/lanes.h"

static void real_drive(const srn_slices *matrix, const double *restrict weight,
                       const double *dense_operand, const double *restrict x,
                       double *restrict recurrent, double *restrict s) {
    const uint16_t *source = matrix->source, *place = matrix->place;
#define ADD_REALS(sum, e, is_dense)                                                                \
    sum += (is_dense) ? load_reals(weight + (e)) * x[source[(e) & -SLICE_ROWS]]                    \
                      : load_reals(weight + (e)) * gathered_reals(x, source + (e))
#define KEEP_REALS(sum, place) store_reals(recurrent + (place), sum)
    MULTIPLY_SLICES(matrix, reals, ADD_REALS, KEEP_REALS)

    const int neurons = matrix->neurons, rows = padded(neurons), columns = matrix->dense_count;
    double operand[SRN_COLUMN_STATE];
    for (int c = 0; c < columns; c++)
        operand[c] = dense_operand[matrix->dense_column[c]];
    for (int i = 0; i < neurons; i += LANES) {
        reals sum = gathered_reals(recurrent, place + i);
        for (long c = 0; c < columns; c++)
            sum += load_reals(weight + c * rows + i) * operand[c];
        store_reals(s + i, sum);
    }
}

// The equations are those of node/sr_node.h.
static void real_sr_pass(const srn_sr_substep *constants, int count, const double *restrict s,
                         const int32_t *restrict sigma, double *restrict xi) {
    const srn_sr_substep c = *constants;
    for (int i = 0; i < count; i++) {
        double start = xi[i] + c.noise * sigma[i], drive = c.gain * s[i];
        double first = xi[i] * (c.linear - c.cubic * (xi[i] * xi[i])) + drive;
        double next = clamped(start + first, c.rail);
        if (c.method == SRN_HEUN) {
            double second = next * (c.linear - c.cubic * (next * next)) + drive;
            next = clamped(start + 0.5 * (first + second), c.rail);
        }
        xi[i] = next;
    }
}

// tanh v = m / (m + 2), with m = exp(2 |v|) - 1 = 2^k (exp(r) - 1) + 2^k - 1 and |r| <= ln(2) / 2.
static inline double real_tanh(double value) {
    const double ln2_high = 0x1.62e42feep-1, ln2_low = 0x1.a39ef35793c76p-33;
    double twice = 2 * __builtin_fabs(value);
    twice = twice < 40 ? twice : 40;
    srn_word k = nearest_word(twice * 0x1.71547652b82fep0);
    double r = (twice - real_of_word(k) * ln2_high) - real_of_word(k) * ln2_low;
    // Taylor's series to r^13, as two independent chains.
    double r2 = r * r;
    double even = 1 / 479001600.0, odd = 1 / 6227020800.0;
    even = even * r2 + 1 / 3628800.0, odd = odd * r2 + 1 / 39916800.0;
    even = even * r2 + 1 / 40320.0, odd = odd * r2 + 1 / 362880.0;
    even = even * r2 + 1 / 720.0, odd = odd * r2 + 1 / 5040.0;
    even = even * r2 + 1 / 24.0, odd = odd * r2 + 1 / 120.0;
    even = even * r2 + 1 / 2.0, odd = odd * r2 + 1 / 6.0;
    double power = double_of(bits_of(1.0) + ((uint64_t)k << 52));
    double m = power * (r + r2 * (even + r * odd)) + (power - 1);
    return __builtin_copysign(m / (m + 2), value);
}

static void real_tanh_of_each(int count, const double *values, double *results) {
#pragma omp simd
    for (int i = 0; i < count; i++)
        results[i] = real_tanh(values[i]);
}

static void real_sigmoid_pass(srn_curve curve, double leak, int count, const double *restrict s,
                              double *restrict xi) {
    const double gain = curve == SRN_LOGISTIC ? 0.5 : 1, lift = 1 - gain;
    for (int i = 0; i < count; i++)
        xi[i] = (1 - leak) * xi[i] + leak * (gain * real_tanh(gain * s[i]) + lift);
}

// `count` is padded. A fixed number of partial sums keeps the order the same on every processor.
static double real_readout_sum(int count, const double *restrict weight, const double *restrict x) {
    double partial[ARENA_PADDING] = {0}, sum = 0;
    for (int i = 0; i < count; i += ARENA_PADDING)
#pragma omp simd
        for (int lane = 0; lane < ARENA_PADDING; lane++)
            partial[lane] += weight[i + lane] * x[i + lane];
    for (int lane = 0; lane < ARENA_PADDING; lane++)
        sum += partial[lane];
    return sum;
}

static void widen_extents(int count, const double *restrict values, double *restrict low,
                          double *restrict high) {
    for (int i = 0; i < count; i++) {
        low[i] = values[i] < low[i] ? values[i] : low[i];
        high[i] = values[i] > high[i] ? values[i] : high[i];
    }
}

#endif
