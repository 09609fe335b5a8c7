// A lone noise generator, in one of three forms: from uniform bits, from an address, or as a stream
// that counts its own addresses.
#include "regress/block/block_rig.h"
#include "regress/far_tail.h"

enum { RESULT, BITS, STEP, SUBSTEP, NEURON, SEED, FIRST_STEP, LAST_SUBSTEP, LAST_NEURON };
enum { ANYWHERE, IN_FAR_TAIL, AT_ROLL_OVER, AFTER_RESET };
enum { ROWS = 1000 };

static uint32_t most_of(const block_rig *self, int role) {
    return (uint32_t)srn_saturate(INT64_MAX, MIN(block_bits(self, role), 32) + 1);
}

static bool is_stream(const block_rig *self) {
    return !block_has(self, BITS) && !block_has(self, STEP);
}

static int places_of(const block_rig *self, int field, int setting, int most) {
    return (int)MIN(1 + (is_stream(self) ? self->map.role[setting].high : most_of(self, field)),
                    most);
}

static bool is_free(const block_rig *self, int setting) {
    return self->map.role[setting].low == 0 && self->map.role[setting].high == UINT32_MAX;
}

static void add_bits(block_rig *self, srn_word *expected, int count) {
    GRand *random = self->rig->random;
    for (int i = 0; i < count; i++) {
        const int octave = self->rig->which->test->variant == IN_FAR_TAIL
                               ? i % TAIL_OCTAVES
                               : __builtin_ctz(g_rand_int(random) | 1U << 31);
        const uint64_t bits = tail_bits(random, octave, g_rand_boolean(random));
        block_add_row(self, true);
        block_put(self, BITS, (srn_word)bits);
        expected[i] = srn_gauss_from_bits(bits);
    }
}

// Returns the number of rows, which reach `place` if the case's limit allows.
static int add_addresses(block_rig *self, tail_place place, srn_word *expected) {
    place.address.seed = (uint32_t)block_choose(self, SEED, place.address.seed);
    int64_t last_substep = block_choose(self, LAST_SUBSTEP, place.address.substep);
    int64_t last_neuron = block_choose(self, LAST_NEURON, place.neuron);
    place.address.step = is_stream(self)
                             ? (uint32_t)block_choose(self, FIRST_STEP, place.address.step)
                             : place.address.step & most_of(self, STEP);
    if (is_stream(self)) {
        place.address.substep = place.neuron = 0;
    } else {
        last_substep = places_of(self, SUBSTEP, LAST_SUBSTEP, SRN_MAX_SUBSTEPS) - 1;
        last_neuron = places_of(self, NEURON, LAST_NEURON, SRN_MAX_NEURONS) - 1;
    }
    const int count = rig_size(
        self->rig, SIZE_STEPS,
        is_stream(self) ? (int)MIN(3 * (last_substep + 1) * (last_neuron + 1) + 40, 16 * ROWS)
                        : ROWS);
    for (int i = 0; i < count; i++) {
        block_add_row(self, true);
        block_put(self, STEP, place.address.step);
        block_put(self, SUBSTEP, place.address.substep);
        block_put(self, NEURON, place.neuron);
        expected[i] = srn_gauss_from_bits(srn_noise_bits(place.address, place.neuron));
        place.neuron = place.neuron == last_neuron ? 0 : place.neuron + 1;
        if (place.neuron == 0)
            place.address.substep =
                place.address.substep == last_substep ? 0 : place.address.substep + 1;
        if (place.neuron == 0 && place.address.substep == 0)
            place.address.step =
                (place.address.step + 1) & (is_stream(self) ? UINT32_MAX : most_of(self, STEP));
    }
    return count;
}

static int add_rows(block_rig *self, srn_word *expected) {
    rig *owner = self->rig;
    if (block_has(self, BITS)) {
        const int count = rig_size(owner, SIZE_STEPS, ROWS);
        add_bits(self, expected, count);
        return count;
    }
    const int neurons = places_of(self, NEURON, LAST_NEURON, 512),
              substeps = places_of(self, SUBSTEP, LAST_SUBSTEP, SRN_MAX_SUBSTEPS);
    tail_place place = {.address.seed = g_rand_int(owner->random)};
    place.address.step = g_rand_int(owner->random);
    place.address.substep = (uint16_t)rig_any_size(owner, 0, substeps - 1);
    place.neuron = (uint16_t)rig_any_size(owner, 0, neurons - 1);
    if (owner->which->test->variant == AT_ROLL_OVER)
        place.address.step = UINT32_MAX >> (owner->round - 1) % 32;
    if (owner->which->test->variant == IN_FAR_TAIL) {
        if (neurons * substeps < TAIL_LEAST_PLACES || !is_free(self, SEED))
            owner->skipped = "a far tail needs any seed, and many neurons or substeps";
        else
            place = tail_find(owner->random,
                              tail_bits(owner->random, owner->round - 1, owner->round % 2), neurons,
                              substeps);
    }
    return add_addresses(self, place, expected);
}

static void test_generator(rig *owner) {
    g_auto(block_rig) self = block_begin(owner);
    if (!block_has(&self, BITS))
        block_require(&self, SEED);
    for (int role = FIRST_STEP; role <= LAST_NEURON && is_stream(&self); role++)
        block_default(&self, role, 0);
    g_autofree srn_word *expected = g_new(srn_word, 16 * ROWS);
    while (!owner->skipped && rig_next_round(owner, TAIL_OCTAVES)) {
        if (owner->which->test->variant == AFTER_RESET) {
            add_rows(&self, expected);
            block_restart(&self);
            block_interrupt(&self);
        }
        const int count = add_rows(&self, expected);
        block_restart(&self);
        block_run(&self, count);
        block_expect(&self, RESULT, expected,
                     (expected_format){SRN_GAUSS_BITS, SRN_GAUSS_FRACTION_BITS, 0, false});
    }
}

// clang-format off
const block_kind GENERATOR_BLOCK = {
    "generator",
    (const block_role[]){
        {"result", ROLE_OUTPUT, 0}, {"bits", ROLE_FIELD, 0},
        {"step", ROLE_FIELD, 0}, {"substep", ROLE_FIELD, 0}, {"neuron", ROLE_FIELD, 0},
        {"seed", ROLE_COUNT, UINT32_MAX}, {"first_step", ROLE_COUNT, UINT32_MAX},
        {"last_substep", ROLE_COUNT, SRN_MAX_SUBSTEPS - 1}, {"last_neuron", ROLE_COUNT, SRN_MAX_NEURONS - 1},
        {0}},
    (const regress_test[]){
        {"random", "Random seeds and addresses", test_generator, {4, 100}, 0, ANYWHERE},
        {"far-tails", "Every octave of the tail, out to 9 sigma", test_generator, {1, 10}, 0, IN_FAR_TAIL},
        {"roll-over", "A carry into each bit of the step count", test_generator, {1, 4}, 0, AT_ROLL_OVER},
        {"long-stalls", "Stalls of up to 300 cycles", test_generator, {1, 4}, TEST_LONG_STALLS, ANYWHERE},
        {"reset", "Reset while samples are inside", test_generator, {1, 4}, 0, AFTER_RESET},
        {0}},
};
// clang-format on
