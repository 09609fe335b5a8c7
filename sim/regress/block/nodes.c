// Lone SR and sigmoid nodes. One that has no `xi` input keeps its own states, which start at 0.
#include <inttypes.h>

#include "regress/block/block_rig.h"

// The two kinds share the places of the roles that they have in common.
enum { RESULT, INNER, CLIPPED, S, XI, VARIANT, GAIN, SHIFT, FIRST_OWN_ROLE };
enum { LINEAR = FIRST_OWN_ROLE, CUBIC, NOISE, NOISE_SHIFT, SIGMA, OWN_SIGMA };
enum { GAIN_SHIFT = FIRST_OWN_ROLE, KEEP, BLEND };

// A test's variant: the terms that are on, and how its words are drawn.
enum {
    TERM_LINEAR = 1 << 0, // or keep
    TERM_CUBIC = 1 << 1,
    TERM_FORCING = 1 << 2, // or blend
    TERM_KICK = 1 << 3,
    ALL_TERMS = (1 << 4) - 1,
    IS_CALM = 1 << 4, // inputs and constants too small to clip
    IS_INTERRUPTED = 1 << 5,
    TEMPER_UNIT = 1 << 6, // times 1 + the temper; with none, each round draws one
};
#define TEMPERED(temper) (ALL_TERMS | TEMPER_UNIT * (1 + (temper)))

enum { ROUNDS = 24, ROWS = 400 };

typedef struct {
    block_rig *block;
    srn_format format;
    srn_node node;
    int variant;
    network_temper temper, constants_temper;
} node_test;

static bool is_sr(const node_test *self) {
    return self->node.kind == SRN_NODE_SR;
}

static int choose_shift(node_test *self, int role, int lively) {
    return (int)block_choose(
        self->block, role, random_shift(self->block->rig->random, self->constants_temper, lively));
}

// `bits` is the length at which the term fills about a quarter of the result's word.
static int32_t choose_constant(node_test *self, int role, int term, int bits) {
    if (!(self->variant & term))
        return (int32_t)block_choose(self->block, role, 0);
    return block_choose_word(self->block, role, self->constants_temper,
                             self->constants_temper == TEMPER_LIVELY ? bits : 64);
}

static int constant_bits(const node_test *self, int role) {
    return block_has(self->block, role) ? block_bits(self->block, role) : SRN_DEFAULT_CONSTANT_BITS;
}

static void choose_sr(node_test *self) {
    block_rig *block = self->block;
    srn_sr_node *sr = &self->node.sr;
    const int sigma_bits = MAX(block_bits(block, SIGMA), block_bits(block, OWN_SIGMA));
    const int kick_lift = SRN_KICK_LIFT + sigma_bits + 3 - self->format.state_bits;
    sr->substeps = 1;
    sr->method = (srn_method)block_choose(block, VARIANT, rig_between(block->rig, 0, 1));
    sr->shift = choose_shift(self, SHIFT, constant_bits(self, LINEAR) + 2);
    sr->linear = choose_constant(self, LINEAR, TERM_LINEAR, sr->shift - 1);
    sr->cubic = choose_constant(self, CUBIC, TERM_CUBIC, sr->shift - 1);
    sr->gain = choose_constant(self, GAIN, TERM_FORCING, sr->shift - 1);
    sr->noise_shift = choose_shift(self, NOISE_SHIFT, constant_bits(self, NOISE) + kick_lift);
    sr->noise = choose_constant(self, NOISE, TERM_KICK, sr->noise_shift - kick_lift);
}

static int state_lift(const srn_format *format) {
    return MAX(0, SRN_TANH_FRACTION_BITS - srn_fraction_bits(format));
}

static void choose_sigmoid(node_test *self) {
    srn_sigmoid_node *sigmoid = &self->node.sigmoid;
    // The argument reaches about 8.
    const int argument_lift =
        self->format.state_bits + SRN_ARGUMENT_LIFT - SRN_TANH_ARGUMENT_FRACTION_BITS - 5;
    sigmoid->curve =
        (srn_curve)block_choose(self->block, VARIANT, rig_between(self->block->rig, 0, 1));
    sigmoid->gain_shift = choose_shift(self, GAIN_SHIFT, constant_bits(self, GAIN) + argument_lift);
    sigmoid->gain = choose_constant(self, GAIN, ALL_TERMS, sigmoid->gain_shift - argument_lift);
    sigmoid->shift =
        choose_shift(self, SHIFT, constant_bits(self, BLEND) + state_lift(&self->format));
    sigmoid->keep =
        choose_constant(self, KEEP, TERM_LINEAR, sigmoid->shift - state_lift(&self->format));
    sigmoid->blend =
        choose_constant(self, BLEND, TERM_FORCING, sigmoid->shift - state_lift(&self->format));
}

static void check_sr_roles(node_test *self) {
    block_rig *block = self->block;
    const bool has_sigma = block_has(block, SIGMA) || block_has(block, OWN_SIGMA);
    block_default(block, VARIANT, SRN_EULER);
    if (!has_sigma) {
        block_default(block, NOISE, 0);
        block_default(block, NOISE_SHIFT, 0);
    }
    const int needed[] = {LINEAR, CUBIC, GAIN, SHIFT, NOISE, NOISE_SHIFT};
    for (size_t i = 0; i < G_N_ELEMENTS(needed); i++)
        block_require(block, needed[i]);
    if (!has_sigma && (block->map.role[NOISE].low != 0 || block->map.role[NOISE].high != 0))
        block_require(block, OWN_SIGMA);
    block_limit_bits(block, SIGMA, SRN_GAUSS_BITS);
    block_limit_bits(block, OWN_SIGMA, SRN_GAUSS_BITS);
}

// With no settings, the result is tanh(s), at the binary point of s.
static void check_sigmoid_roles(node_test *self) {
    const int lift =
        SRN_TANH_ARGUMENT_FRACTION_BITS - SRN_ARGUMENT_LIFT - srn_fraction_bits(&self->format);
    block_default(self->block, VARIANT, SRN_TANH);
    block_default(self->block, GAIN, 1 << MAX(0, lift));
    block_default(self->block, GAIN_SHIFT, MAX(0, -lift));
    block_default(self->block, KEEP, 0);
    block_default(self->block, BLEND, 1);
    block_default(self->block, SHIFT, state_lift(&self->format));
}

typedef struct {
    srn_word s[ROWS], xi[ROWS], inner[ROWS], result[ROWS], clipped[ROWS];
    int32_t sigma[ROWS];
} node_rows;

static srn_word draw_input(node_test *self, int role, int spare_bits) {
    if (!block_has(self->block, role))
        return 0;
    const int bits = block_bits(self->block, role) - (self->variant & IS_CALM ? spare_bits : 0);
    const srn_word word = random_word(self->block->rig->random, self->temper, MAX(bits, 2));
    block_put(self->block, role, word);
    return word;
}

static void add_rows(node_test *self, node_rows *rows, int count) {
    // The cube of a state fits only if the state leaves two thirds of the integer bits free.
    const int cube_room =
        is_sr(self) ? self->format.integer_bits - self->format.integer_bits / 3 : 0;
    for (int i = 0; i < count; i++) {
        block_add_row(self->block, true);
        rows->s[i] = draw_input(self, S, is_sr(self) ? 1 + cube_room : 0);
        rows->xi[i] = draw_input(self, XI, 1 + cube_room);
        rows->sigma[i] = is_sr(self) ? (int32_t)draw_input(self, SIGMA, 0) : 0;
    }
}

// Each row starts from the block's own earlier result, and takes its own noise.
static void check_rows(node_test *self, node_rows *rows, int count) {
    block_rig *block = self->block;
    const int states = MAX(1, block->rig->context->all->regress.block.neurons);
    const srn_word *results = block_seen(block, RESULT),
                   *own_sigma = is_sr(self) ? block_seen(block, OWN_SIGMA) : NULL;
    if (!results)
        return;
    for (int i = 0; i < count; i++) {
        if (!block_has(block, XI) && i >= states)
            rows->xi[i] = results[i - states];
        rows->sigma[i] = own_sigma ? (int32_t)own_sigma[i] : rows->sigma[i];
        rows->result[i] = rows->xi[i];
        rows->clipped[i] = srn_node_pass(&self->node, &self->format, 1, &rows->s[i],
                                         &rows->sigma[i], &rows->inner[i], &rows->result[i]);
    }
    const expected_format state = {self->format.state_bits, srn_fraction_bits(&self->format), 0,
                                   false};
    const expected_format activation = {SRN_TANH_FRACTION_BITS + 2, SRN_TANH_FRACTION_BITS,
                                        state_lift(&self->format), false};
    if (own_sigma)
        block_expect(block, OWN_SIGMA, own_sigma,
                     (expected_format){block_bits(block, OWN_SIGMA), 0, 0, true});
    block_expect(block, INNER, rows->inner, is_sr(self) ? state : activation);
    block_expect(block, RESULT, rows->result, state);
    block_expect(block, CLIPPED, rows->clipped,
                 (expected_format){2, 0, 0, !rig_is_exact(block->rig)});

    const int64_t wrong = block->rig->session->wrong_index;
    if (!rig_failed(block->rig) || wrong < 0 || (block_has(block, XI) && !own_sigma))
        return;
    g_autofree char *own = g_strdup_printf("\n  at     xi %" PRId64 ", sigma %" PRId32,
                                           rows->xi[wrong], rows->sigma[wrong]);
    g_strlcat(block->rig->error.message, own, sizeof block->rig->error.message);
}

static void test_node(rig *owner) {
    g_auto(block_rig) block = block_begin(owner);
    node_test self = {&block, block_format(&block, block_bits(&block, RESULT)),
                      .variant = owner->which->test->variant,
                      .node.kind = block.kind == &SR_BLOCK ? SRN_NODE_SR : SRN_NODE_SIGMOID};
    block_require(&block, S);
    block_limit_bits(&block, S, SRN_MAX_STATE_BITS);
    block_limit_bits(&block, XI, block_bits(&block, RESULT));
    if (!rig_failed(owner))
        (is_sr(&self) ? check_sr_roles : check_sigmoid_roles)(&self);

    while (!owner->skipped && rig_next_round(owner, ROUNDS)) {
        const int asked = self.variant & IS_CALM ? 1 + TEMPER_LIVELY : self.variant / TEMPER_UNIT;
        self.temper =
            (network_temper)(asked > 0 ? asked - 1 : rig_between(owner, 0, TEMPER_COUNT - 1));
        self.constants_temper = rig_is_exact(owner) ? self.temper : TEMPER_LIVELY;
        (is_sr(&self) ? choose_sr : choose_sigmoid)(&self);
        g_autofree node_rows *rows = g_new(node_rows, 1);
        if (self.variant & IS_INTERRUPTED) {
            block_restart(&block);
            add_rows(&self, rows, rig_between(owner, 1, 40));
            block_interrupt(&block);
        }
        const int count = rig_size(owner, SIZE_STEPS, ROWS);
        block_restart(&block);
        add_rows(&self, rows, count);
        block_run(&block, count);
        check_rows(&self, rows, count);
    }
}

// clang-format off
#define SHARED_TESTS \
    {"all-terms", "Every term at once, in words too small to clip", test_node, {2, 20}, 0, ALL_TERMS | IS_CALM}, \
    {"extremes", "The most negative and most positive words, and saturation", test_node, {2, 20}, 0, TEMPERED(TEMPER_EXTREME)}, \
    {"ties", "Rounding ties and their neighbours", test_node, {2, 20}, 0, TEMPERED(TEMPER_SPARSE)}, \
    {"random", "Random settings and inputs", test_node, {4, 200}, 0, ALL_TERMS}, \
    {"long-stalls", "Stalls of up to 300 cycles", test_node, {1, 10}, TEST_LONG_STALLS, ALL_TERMS | IS_CALM}, \
    {"reset", "Reset while words are inside", test_node, {1, 10}, 0, ALL_TERMS | IS_CALM | IS_INTERRUPTED}, \
    {0}

const block_kind SR_BLOCK = {
    "sr",
    (const block_role[]){
        {"result", ROLE_OUTPUT, 0}, {"predictor", ROLE_OUTPUT, 0}, {"clipped", ROLE_OUTPUT, 0},
        {"s", ROLE_WORD, 0}, {"xi", ROLE_WORD, 0},
        {"heun", ROLE_COUNT, 1}, {"gain", ROLE_CONSTANT, 0}, {"shift", ROLE_COUNT, SRN_MAX_SHIFT},
        {"linear", ROLE_CONSTANT, 0}, {"cubic", ROLE_CONSTANT, 0}, {"noise", ROLE_CONSTANT, 0},
        {"noise_shift", ROLE_COUNT, SRN_MAX_SHIFT}, {"sigma", ROLE_WORD, 0}, {"own_sigma", ROLE_OUTPUT, 0},
        {0}},
    (const regress_test[]){
        {"hold", "With no term, the state stays", test_node, {1, 4}, 0, IS_CALM},
        {"linear", "The linear term alone", test_node, {1, 10}, 0, TERM_LINEAR | IS_CALM},
        {"cubic", "The cubic term alone", test_node, {1, 10}, 0, TERM_CUBIC | IS_CALM},
        {"forcing", "The drive alone", test_node, {1, 10}, 0, TERM_FORCING | IS_CALM},
        {"kick", "The noise alone", test_node, {1, 10}, 0, TERM_KICK | IS_CALM},
        SHARED_TESTS},
};

const block_kind SIGMOID_BLOCK = {
    "sigmoid",
    (const block_role[]){
        {"result", ROLE_OUTPUT, 0}, {"activation", ROLE_OUTPUT, 0}, {"clipped", ROLE_OUTPUT, 0},
        {"s", ROLE_WORD, 0}, {"xi", ROLE_WORD, 0},
        {"logistic", ROLE_COUNT, 1}, {"gain", ROLE_CONSTANT, 0}, {"shift", ROLE_COUNT, SRN_MAX_SHIFT},
        {"gain_shift", ROLE_COUNT, SRN_MAX_SHIFT}, {"keep", ROLE_CONSTANT, 0}, {"blend", ROLE_CONSTANT, 0},
        {0}},
    (const regress_test[]){
        {"keep", "The kept state alone", test_node, {1, 10}, 0, TERM_LINEAR | IS_CALM},
        {"curve", "The curve alone", test_node, {1, 10}, 0, TERM_FORCING | IS_CALM},
        SHARED_TESTS},
};
// clang-format on
