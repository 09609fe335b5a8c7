#include "regress/core/tests.h"
#include "regress/plan.h"

// clang-format off
const regress_test CORE_TESTS[] = {
    {"identity", "The parameters' registers, and every reset value", test_identity, {1, 1}, 0, 0},
    {"power-up", "Random power-up state, and a reset of one edge", test_power_up, {12, 100}, 0, 0},
    {"random", "Random networks, nodes, settings and inputs", test_random, {4, 20}, 0, 0},
    {"extremes", "The most negative and most positive words, and saturation", test_extremes, {1, 5}, 0, 0},
    {"rails", "States that land on a rail, or one LSB beyond it", test_rails, {1, 5}, 0, 0},
    {"ties", "Rounding ties and their neighbours, at any shift", test_ties, {2, 10}, 0, 0},
    {"full-rows", "The longest row and the widest readout, at full scale", test_full_rows, {1, 2}, 0, 0},
    {"empty-rows", "Empty rows, and rows that end in every lane", test_empty_rows, {1, 4}, 0, 0},
    {"capacity", "Every neuron, entry and channel, and full tap buffers", test_capacity, {1, 2}, 0, 0},
    {"far-tails", "Every octave of the generator's tail, out to 9 sigma", test_far_tails, {1, 4}, 0, 0},
    {"roll-over", "The step count rolls over, and the saturation counts stick", test_roll_over, {1, 4}, 0, 0},
    {"analogue", "Analogue noise on each set of taps", test_analogue, {2, 8}, 0, 0},
    {"long-stalls", "Stalls of up to 300 cycles on every channel", test_random, {1, 4}, TEST_LONG_STALLS, 0},
    {"registers", "Each register's range; bad addresses and strobes; skewed AXI4-Lite channels", test_registers, {1, 4}, 0, 0},
    {"lists", "Illegal and surplus items, and runs before the lists are whole", test_lists, {1, 4}, 0, 0},
    {"reconfigure", "One part changes between runs, and the rest stays", test_reconfigure, {2, 8}, 0, 0},
    {"busy", "Writes and reads while running", test_busy, {1, 4}, 0, 0},
    {"stop", "STOP in each phase of a step, and continuous runs", test_stop, {1, 4}, 0, 0},
    {"framing", "A wrong TLAST, and inputs beyond their range", test_framing, {1, 4}, 0, 0},
    {"reset", "Reset within an access, a packet or a step", test_reset, {2, 8}, 0, 0},
    {"soak", "Long runs of larger networks", test_soak, {0, 40}, 0, 0},
    {"digest", "Results, saturations and cycles are those of the baseline", test_random, {2, 2}, TEST_IN_BASELINE, 0},
    {"trial-sr", "The error of a trained SR network is that of the baseline", test_trial, {1, 1}, TEST_IN_BASELINE | TEST_IS_TRIAL, NODE_SR},
    {"trial-leaky", "The same for the leaky sigmoid", test_trial, {1, 1}, TEST_IN_BASELINE | TEST_IS_TRIAL, NODE_LEAKY},
    {0},
};
// clang-format on
