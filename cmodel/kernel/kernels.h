// The hot loops, as one table for each instruction set and sum width. All give the same bits.
#ifndef SRN_KERNEL_KERNELS_H
#define SRN_KERNEL_KERNELS_H

#include "analogue/converter.h"
#include "lstm/layer.h"
#include "reservoir/slices.h"
#include "srn/continuous.h"
#include "srn/lstm.h"
#include "srn/noise.h"
#include "srn/reservoir.h"
#include "twin/substep.h"

typedef struct {
    srn_slices matrix;
    srn_word *weight;
    int shift;
    void *recurrent; // W x, with room for 128-bit sums
} srn_drive;

// Of continuous nodes, for each neuron. `rate` is a hold over tau; for a sigmoid, the share of the
// way to its target that it goes in a hold.
typedef struct {
    double *rate, *alpha, *beta, *gain, *swing;
} srn_neuron_constants;

typedef struct {
    void (*gauss_fill)(srn_noise_address address, int count, int32_t *samples);

    // Words. Those that return int return the number that clipped. The first four need padded
    // arrays.
    int (*drive)(const srn_drive *block, const srn_format *format, const srn_word *dense_operand,
                 const srn_word *x, srn_word *s);
    int (*sr_pass)(const srn_sr_node *node, const srn_format *format, int count, const srn_word *s,
                   const int32_t *sigma, srn_word *predictor, srn_word *xi);
    int (*sigmoid_pass)(const srn_sigmoid_node *node, const srn_format *format, int count,
                        const srn_word *s, srn_word *activation, srn_word *xi);
    __int128 (*readout_sum)(int count, const srn_word *weight, const srn_word *x);

    // A table for wide sums ends here.
    void (*words_to_reals)(int count, const srn_word *words, double unit, double *values);
    int (*reals_to_words)(int count, const double *values, double per_unit, int bits,
                          srn_word *words);

    // The LSTM.
    void (*uniform_fill)(srn_noise_address address, int count, int32_t *samples);
    int (*lstm_samples)(const srn_lstm_network *network, int contrast, int level, int count,
                        const int32_t *pixel, const int32_t *noise, int16_t *sample);
    int (*lstm_pixels)(const srn_lstm_network *network, int gain, int count, int16_t *x);
    void (*layer_sums)(const srn_layer *layer, const srn_operands *given, const srn_word *start,
                       int start_stride, srn_word *sums);
    int (*lstm_sums_to_words)(const srn_lstm_network *network, int shift, int count,
                              const srn_word *of_outputs, const srn_word *of_pixels, srn_word *z);
    void (*lstm_add_rows)(int rows, int columns, const srn_word *varying, int stride,
                          const srn_word *steady, srn_word *sums);
    int (*lstm_narrow)(int count, const srn_word *words, int16_t *narrow);
    int (*lstm_cells)(const srn_lstm_network *network, const srn_word *z, srn_word *c);
    void (*lstm_outputs)(const srn_lstm_network *network, const srn_word *z, const srn_word *c,
                         srn_word *h);

    // The analogue model.
    void (*scale_by_noise)(int count, double shared, double level, const int32_t *sigma,
                           double *values);
    void (*add_noise)(int count, double shared, double level, const int32_t *sigma, double *values);
    void (*add_scaled)(int count, double factor, const double *more, double *values);
    void (*through_dac)(const srn_converter *converter, int count, double *values);
    void (*through_adc)(const srn_converter *converter, int count, double *values);
    void (*integrate_wells)(const srn_neuron_constants *each, int count, int steps,
                            const double *drive, double *state);
    void (*integrate_table)(const srn_slope_table *table, const srn_neuron_constants *each,
                            int count, int steps, const double *drive, double *state);

    // The twin.
    void (*real_drive)(const srn_slices *matrix, const double *weight, const double *dense_operand,
                       const double *x, double *recurrent, double *s);
    void (*real_sr_pass)(const srn_sr_substep *constants, int count, const double *s,
                         const int32_t *sigma, double *xi);
    void (*real_tanh_of_each)(int count, const double *values, double *results);
    void (*real_sigmoid_pass)(srn_curve curve, double leak, int count, const double *s, double *xi);
    double (*real_readout_sum)(int count, const double *weight, const double *x);
    void (*widen_extents)(int count, const double *values, double *low, double *high);
} srn_kernels;

typedef enum { SRN_ISA_BASELINE, SRN_ISA_AVX2, SRN_ISA_AVX512, SRN_ISA_COUNT } srn_isa;

// NULL if this processor lacks the instruction set.
const srn_kernels *srn_kernels_of(srn_isa isa, bool wide_sums);

// Whether a format's sums can pass 2^62.
bool srn_needs_wide_sums(const srn_format *format);

// The fastest that this processor has. A NULL format serves every kernel that takes none.
const srn_kernels *srn_kernels_best(const srn_format *format);

// As the public calls, on chosen kernels, for a network that has passed its check.
srn_reservoir *srn_reservoir_create_on(const srn_kernels *kernels, const srn_network *network,
                                       srn_error *error);
srn_lstm *srn_lstm_create_on(const srn_kernels *kernels, const srn_lstm_network *network,
                             srn_error *error);
srn_twin *srn_twin_create_on(const srn_kernels *kernels, const srn_real_network *network,
                             double rail, srn_error *error);

#endif
