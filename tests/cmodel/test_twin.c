#include <glib.h>

#include "assertions.h"
#include "kernel/kernels.h"
#include "srn/srn.h"

enum { NEURONS = 37, ROW = 6, STEPS = 50 };

typedef struct {
    int32_t row_start[NEURONS + 1], column[NEURONS * ROW];
    double weight[NEURONS * ROW], start[NEURONS], readout[1 + NEURONS];
    srn_real_network network;
} example;

static example *example_of(srn_node_kind kind) {
    example *self = g_new0(example, 1);
    GRand *random = g_rand_new_with_seed(3);
    const int32_t dense[] = {SRN_COLUMN_ONE, SRN_COLUMN_INPUT, SRN_COLUMN_FEEDBACK};
    for (int i = 0, e = 0; i < NEURONS; self->row_start[++i] = e) {
        for (int k = 0; k < 3 + i % 4; k++, e++) {
            self->column[e] =
                k < 3 ? dense[k] : SRN_COLUMN_STATE + g_rand_int_range(random, 0, NEURONS);
            self->weight[e] = g_rand_double_range(random, -0.2, 0.2);
        }
        self->start[i] = g_rand_double_range(random, -1, 1);
        self->readout[i] = g_rand_double_range(random, -0.1, 0.1);
    }
    g_rand_free(random);
    const srn_real_node node = {kind, SRN_HEUN, 3, 0.5, -1, 0.5, 0.01, SRN_TANH, 0.7};
    self->network = (srn_real_network){
        {NEURONS, 1, 1, self->row_start, self->column}, self->weight, node, self->start, 9, 0};
    return self;
}

static void run_twin(const srn_kernels *kernels, const example *self, double *y) {
    srn_twin *twin = srn_twin_create_on(kernels, &self->network, 100, NULL);
    srn_twin_set_readout(twin, self->readout);
    for (int n = 0; n < STEPS; n++) {
        srn_twin_step(twin, &(double){sin(n)}, NULL, NULL);
        y[n] = *srn_twin_signals(twin).y;
    }
    srn_twin_destroy(twin);
}

Test(twin, every_instruction_set_gives_the_same_bits) {
    for (srn_node_kind kind = SRN_NODE_SR; kind <= SRN_NODE_SIGMOID; kind++) {
        g_autofree example *self = example_of(kind);
        double baseline[STEPS], y[STEPS];
        run_twin(srn_kernels_of(SRN_ISA_BASELINE, false), self, baseline);
        for (srn_isa isa = SRN_ISA_AVX2; isa < SRN_ISA_COUNT && srn_kernels_of(isa, false); isa++) {
            run_twin(srn_kernels_of(isa, false), self, y);
            cr_assert_arr_eq(y, baseline, sizeof y);
        }
    }
}

static double distance_from_twin(const example *self, srn_format format) {
    srn_error error;
    const srn_scales scales = {1.5, 2.5};
    int32_t weight[NEURONS * ROW], readout_weight[1 + NEURONS];
    srn_word start[NEURONS], u;
    srn_network network;
    srn_readout readout;
    assert_ok(
        srn_quantise_network(&self->network, &format, scales, weight, start, &network, &error));
    assert_ok(srn_quantise_readout(self->readout, NULL, &network, scales, readout_weight, &readout,
                                   &error));
    srn_reservoir *reservoir = srn_reservoir_create(&network, &error);
    assert_ok(srn_reservoir_set_readout(reservoir, &readout, &error));
    double ideal[STEPS], y, worst = 0;
    run_twin(srn_kernels_best(NULL), self, ideal);
    for (int n = 0; n < STEPS; n++) {
        srn_reals_to_words(1, &(double){sin(n)}, format.sample_bits, SRN_SAMPLE_SPAN, &u);
        srn_reservoir_step(reservoir, &u, NULL, NULL);
        srn_words_to_reals(1, srn_reservoir_signals(reservoir).y, format.sample_bits,
                           SRN_SAMPLE_SPAN, &y);
        worst = fmax(worst, fabs(y - ideal[n]));
    }
    srn_reservoir_destroy(reservoir);
    return worst;
}

// The network contracts, so the gap is a few roundings of its coarsest word. Both draw one noise.
Test(twin, the_model_closes_on_it_as_the_words_grow) {
    for (srn_node_kind kind = SRN_NODE_SR; kind <= SRN_NODE_SIGMOID; kind++) {
        g_autofree example *self = example_of(kind);
        for (int width = 12; width <= 24; width += 6) {
            srn_format format = srn_format_default(width);
            format.weight_bits = format.constant_bits = 32;
            const double lsb = ldexp(2.5, 1 - width), gap = distance_from_twin(self, format);
            cr_assert(gap > lsb / 20 && gap < 4 * lsb, "width %d: %g LSB", width, gap / lsb);
        }
    }
}
