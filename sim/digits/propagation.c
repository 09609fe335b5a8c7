// With z = drive x + recurrent h + bias, and gate(z) = clip(0.2 z + 0.5, 0, 1):
//   c' = gate(z_input) relu(z_candidate) + gate(z_forget) c
//   h' = gate(z_output) relu(c')
#include "digits/propagation.h"

#include <cblas.h>
#include <math.h>

#include "vectorised.h"

static const float SLOPE = (float)SRN_GATE_SLOPE;

propagation propagation_start(const lstm_model *model, int steps, int most_images) {
    const srn_lstm_shape shape = model->shape;
    const gsize frames = (gsize)steps * most_images, states = frames * shape.units;
    return (propagation){.model = model,
                         .steps = steps,
                         .x = g_new(float, frames *shape.pixels),
                         .logits = g_new(float, (gsize)most_images *shape.classes),
                         .drive = g_new(float, SRN_GATE_COUNT *states),
                         .z = g_new(float, SRN_GATE_COUNT *states),
                         .c = g_new(float, states),
                         .h = g_new(float, states),
                         .z_slope = g_new(float, SRN_GATE_COUNT *states),
                         .h_slope = g_new(float, states / steps),
                         .c_slope = g_new(float, states / steps)};
}

void propagation_clear(propagation *self) {
    float *arrays[] = {self->x, self->logits,  self->drive,   self->z,      self->c,
                       self->h, self->z_slope, self->h_slope, self->c_slope};
    for (size_t a = 0; a < G_N_ELEMENTS(arrays); a++)
        g_free(arrays[a]);
}

static const float *weights_of(const propagation *self, tensor which) {
    return self->model->weight + tensor_start(self->model->shape, which);
}

// The length of a row that has every step.
static int row_length(const propagation *self) {
    return self->steps * self->count;
}

static int frames_of(const propagation *self) {
    return self->is_still ? self->count : row_length(self);
}

static const float *drive_at(const propagation *self, long row, long step) {
    return self->drive + row * frames_of(self) + (self->is_still ? 0 : step * self->count);
}

static inline float relu(float z) {
    return z > 0 ? z : 0;
}

static inline float gate(float z) {
    const float line = relu(SLOPE * z + 0.5F);
    return line < 1 ? line : 1;
}

static inline float gate_slope(float z) {
    return fabsf(SLOPE * z) < 0.5F ? SLOPE : 0;
}

VECTORISED static void start_sums(const propagation *self, long step) {
    const float *bias = weights_of(self, TENSOR_BIAS);
    for (long row = 0; row < (long)SRN_GATE_COUNT * self->model->shape.units; row++) {
        const float *drive = drive_at(self, row, step);
        float *z = self->z + row * row_length(self) + step * self->count;
#pragma omp simd
        for (int n = 0; n < self->count; n++)
            z[n] = drive[n] + bias[row];
    }
}

// The columns of one step, in one unit's row of an array. A gate's rows are `apart` from the
// next's.
typedef struct {
    long first, apart;
    const float *z, *c, *earlier_c;
    float memory; // 0 in the first step, which has no earlier c
} unit_row;

static inline unit_row row_of(const propagation *self, long unit, long step) {
    const long first = unit * row_length(self) + step * self->count;
    return (unit_row){first,
                      (long)self->model->shape.units * row_length(self),
                      self->z + first,
                      self->c + first,
                      step ? self->c + first - self->count : self->z + first,
                      step ? 1.0F : 0.0F};
}

#define Z(row, which, n) ((row).z[(which) * (row).apart + (n)])

VECTORISED static void update_cells(const propagation *self, long step) {
    for (long unit = 0; unit < self->model->shape.units; unit++) {
        const unit_row row = row_of(self, unit, step);
#pragma omp simd
        for (int n = 0; n < self->count; n++)
            self->c[row.first + n] =
                gate(Z(row, SRN_GATE_INPUT, n)) * relu(Z(row, SRN_GATE_CANDIDATE, n)) +
                gate(Z(row, SRN_GATE_FORGET, n)) * row.memory * row.earlier_c[n];
    }
}

VECTORISED static void update_outputs(const propagation *self, long step) {
    for (long unit = 0; unit < self->model->shape.units; unit++) {
        const unit_row row = row_of(self, unit, step);
#pragma omp simd
        for (int n = 0; n < self->count; n++)
            self->h[row.first + n] = gate(Z(row, SRN_GATE_OUTPUT, n)) * relu(row.c[n]);
    }
}

static void impair(const propagation *self, srn_tap tap, long step, float *states) {
    const long units = self->circuit ? self->model->shape.units : 0;
    double values[SRN_LSTM_MAX_UNITS];
    for (long u = 0; u < units; u++)
        values[u] = states[u * self->steps + step];
    if (self->circuit)
        srn_lstm_analogue_apply(self->circuit, tap, self->image, (int)step, values);
    for (long u = 0; u < units; u++)
        states[u * self->steps + step] = (float)values[u];
}

void propagate_forwards(propagation *self) {
    const srn_lstm_shape shape = self->model->shape;
    const int gates = SRN_GATE_COUNT * shape.units, count = self->count, length = row_length(self);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, gates, frames_of(self), shape.pixels, 1,
                weights_of(self, TENSOR_DRIVE), shape.pixels, self->x, shape.pixels, 0, self->drive,
                frames_of(self));
    for (long step = 0; step < self->steps; step++) {
        start_sums(self, step);
        if (step > 0)
            cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, gates, count, shape.units, 1,
                        weights_of(self, TENSOR_RECURRENT), shape.units,
                        self->h + (step - 1) * count, length, 1, self->z + step * count, length);
        update_cells(self, step);
        impair(self, SRN_TAP_STATE, step, self->c);
        update_outputs(self, step);
        impair(self, SRN_TAP_OUTPUT, step, self->h);
    }
    const float *bias = weights_of(self, TENSOR_READOUT_BIAS);
    for (long k = 0; k < shape.classes; k++)
        for (int n = 0; n < count; n++)
            self->logits[k * count + n] = bias[k];
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, shape.classes, count, shape.units, 1,
                weights_of(self, TENSOR_READOUT), shape.units, self->h + length - count, length, 1,
                self->logits, count);
}

// (softmax - one at the label) / count. A chance below e^-30 would only breed denormal numbers.
static void logits_to_slopes(const propagation *self, const uint8_t *labels) {
    const long classes = self->model->shape.classes, count = self->count;
    for (long n = 0; n < count; n++) {
        float *logit = self->logits + n, largest = *logit, sum = 0;
        for (long k = 1; k < classes; k++)
            largest = MAX(largest, logit[k * count]);
        for (long k = 0; k < classes; k++)
            sum += logit[k * count] = expf(MAX(-30, logit[k * count] - largest));
        const float share = 1 / (sum * (float)count);
        for (long k = 0; k < classes; k++)
            logit[k * count] = (logit[k * count] - (k == labels[n] ? sum : 0)) * share;
    }
}

VECTORISED static void step_back(const propagation *self, long step) {
    for (long unit = 0; unit < self->model->shape.units; unit++) {
        const unit_row row = row_of(self, unit, step);
        const float *h_slope = self->h_slope + unit * self->count;
        float *c_slope = self->c_slope + unit * self->count, *slope = self->z_slope + row.first;
#pragma omp simd
        for (int n = 0; n < self->count; n++) {
            const float candidate = Z(row, SRN_GATE_CANDIDATE, n),
                        input = Z(row, SRN_GATE_INPUT, n);
            const float forget = Z(row, SRN_GATE_FORGET, n), output = Z(row, SRN_GATE_OUTPUT, n);
            const float of_h = h_slope[n], opened = gate(output), admitted = gate(input);
            const float of_c = c_slope[n] + (row.c[n] > 0 ? of_h * opened : 0);
            slope[SRN_GATE_CANDIDATE * row.apart + n] = candidate > 0 ? of_c * admitted : 0;
            slope[SRN_GATE_INPUT * row.apart + n] = of_c * relu(candidate) * gate_slope(input);
            slope[SRN_GATE_FORGET * row.apart + n] =
                of_c * row.memory * row.earlier_c[n] * gate_slope(forget);
            slope[SRN_GATE_OUTPUT * row.apart + n] = of_h * relu(row.c[n]) * gate_slope(output);
            c_slope[n] = of_c * gate(forget);
        }
    }
}

// A still image takes the sum over its steps, which replaces the first.
VECTORISED static void sum_steps(const propagation *self) {
    for (long row = 0; row < (long)SRN_GATE_COUNT * self->model->shape.units; row++) {
        float *slope = self->z_slope + row * row_length(self);
        for (long later = self->count; later < row_length(self); later += self->count)
#pragma omp simd
            for (int n = 0; n < self->count; n++)
                slope[n] += slope[later + n];
    }
}

VECTORISED static void sum_rows(long rows, long columns, long stride, const float *values,
                                float *sums) {
    for (long row = 0; row < rows; row++) {
        // A fixed number of partial sums gives the same bits on every vector unit.
        enum { PARTS = 16 };
        float part[PARTS] = {0};
        long n = 0;
        for (; n + PARTS <= columns; n += PARTS)
#pragma omp simd
            for (int p = 0; p < PARTS; p++)
                part[p] += values[row * stride + n + p];
        for (sums[row] = 0; n < columns; n++)
            sums[row] += values[row * stride + n];
        for (int p = 0; p < PARTS; p++)
            sums[row] += part[p];
    }
}

void propagate_backwards(propagation *self, const uint8_t *labels, float *gradient) {
    const srn_lstm_shape shape = self->model->shape;
    const int units = shape.units, gates = SRN_GATE_COUNT * units;
    const int count = self->count, length = row_length(self);
    logits_to_slopes(self, labels);
    sum_rows(shape.classes, count, count, self->logits,
             gradient + tensor_start(shape, TENSOR_READOUT_BIAS));
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, shape.classes, units, count, 1,
                self->logits, count, self->h + length - count, length, 0,
                gradient + tensor_start(shape, TENSOR_READOUT), units);
    cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, units, count, shape.classes, 1,
                weights_of(self, TENSOR_READOUT), units, self->logits, count, 0, self->h_slope,
                count);
    memset(self->c_slope, 0, sizeof(float) * units * count);
    for (long step = self->steps - 1; step >= 0; step--) {
        step_back(self, step);
        if (step > 0)
            cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, units, count, gates, 1,
                        weights_of(self, TENSOR_RECURRENT), units, self->z_slope + step * count,
                        length, 0, self->h_slope, count);
    }
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, gates, units, length - count, 1,
                self->z_slope + count, length, self->h, length, 0,
                gradient + tensor_start(shape, TENSOR_RECURRENT), units);
    if (self->is_still)
        sum_steps(self);
    sum_rows(gates, frames_of(self), length, self->z_slope,
             gradient + tensor_start(shape, TENSOR_BIAS));
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, gates, shape.pixels, frames_of(self), 1,
                self->z_slope, length, self->x, shape.pixels, 0,
                gradient + tensor_start(shape, TENSOR_DRIVE), shape.pixels);
}

// Also to a value that is not a number, so that a diverged model shows.
static void raise_to(float *peak, float value) {
    *peak = *peak >= fabsf(value) || isnan(*peak) ? *peak : fabsf(value);
}

void propagation_raise_peaks(const propagation *self, float *peak) {
    const long units = self->model->shape.units, length = row_length(self);
    for (long row = 0; row < SRN_GATE_COUNT * units; row++) {
        for (long frame = 0; frame < length; frame++) {
            const float z = self->z[row * length + frame];
            const float partial = z - drive_at(self, row, frame / self->count)[frame % self->count];
            const bool is_gate = row >= units;
            float *own = &peak[is_gate ? PEAK_GATE : PEAK_CANDIDATE];
            raise_to(own, is_gate ? SLOPE * z + 0.5F : z);
            raise_to(own, is_gate ? SLOPE * partial + 0.5F : partial);
        }
    }
    for (long i = 0; i < units * length; i++) {
        raise_to(&peak[PEAK_CELL], self->c[i]);
        raise_to(&peak[PEAK_OUTPUT], self->h[i]);
    }
    for (long i = 0; i < (long)self->model->shape.classes * self->count; i++)
        raise_to(&peak[PEAK_LOGIT], self->logits[i]);
}
