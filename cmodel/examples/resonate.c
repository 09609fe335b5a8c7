// One 18-bit SR neuron, driven by a square wave too weak to switch it. Prints how well its state
// follows the wave, at each level of noise.
#include <stdio.h>

#include <srn/srn.h>

enum { STEPS = 400000, HALF_PERIOD = 1000 };

static bool follow(double noise, srn_error *error) {
    const srn_real_network real = {
        .topology = {.neurons = 1,
                     .inputs = 1,
                     .outputs = 1,
                     .row_start = (const int32_t[]){0, 1},
                     .column = (const int32_t[]){SRN_COLUMN_INPUT}},
        .weight = (const double[]){1},
        .node = {SRN_NODE_SR, SRN_HEUN, .substeps = 1, .period = 0.1, .alpha = 1, .beta = 1,
                 .noise = noise},
        .initial_state = (const double[]){-1},
        .seed = 1,
    };
    const srn_format format = srn_format_default(18);
    int32_t weight;
    srn_word state, high;
    srn_network network;
    if (!srn_quantise_network(&real, &format, (srn_scales){.drive = 1, .state = 4}, &weight, &state,
                              &network, error))
        return false;
    srn_reservoir *reservoir = srn_reservoir_create(&network, error);
    if (!reservoir)
        return false;

    srn_reals_to_words(1, (const double[]){0.2}, format.sample_bits, SRN_SAMPLE_SPAN, &high);
    int agreed = 0;
    for (int step = 0; step < STEPS; step++) {
        const srn_word u = step / HALF_PERIOD % 2 ? high : -high;
        srn_reservoir_step(reservoir, &u, NULL, NULL);
        agreed += (srn_reservoir_signals(reservoir).x[0] > 0) == (u > 0);
    }
    printf("D = %.1f: in the wave's well %.0f%% of the time\n", noise, 100.0 * agreed / STEPS);
    srn_reservoir_destroy(reservoir);
    return true;
}

int main(void) {
    const double levels[] = {0, 1.2, 5};
    srn_error error;
    for (int i = 0; i < 3; i++) {
        if (!follow(levels[i], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return error.status;
        }
    }
}
