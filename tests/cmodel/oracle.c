#include "cmodel/oracle.h"

#include <glib.h>

// The tables are shared: test_gauss.c and test_sigmoid_node.c hold them to their true functions.
extern const uint32_t srn_gauss_table[];
extern const uint64_t srn_tanh_table[];

void oracle_round(mpz_t value, int shift, srn_rounding rounding) {
    mpz_t unit, rest;
    mpz_inits(unit, rest, NULL);
    mpz_ui_pow_ui(unit, 2, (unsigned long)shift);
    mpz_fdiv_qr(value, rest, value, unit);
    mpz_add(rest, rest, rest);
    const int side = mpz_cmp(rest, unit);
    const bool tie_goes_up = rounding == SRN_ROUND_HALF_UP || mpz_odd_p(value);
    if (rounding != SRN_ROUND_TRUNCATE && (side > 0 || (side == 0 && tie_goes_up)))
        mpz_add_ui(value, value, 1);
    mpz_clears(unit, rest, NULL);
}

srn_word oracle_saturate(const mpz_t value, int bits, bool *clips) {
    const long most = (long)(UINT64_MAX >> 1 >> (64 - bits));
    if (mpz_cmp_si(value, most) <= 0 && mpz_cmp_si(value, -most - 1) >= 0)
        return mpz_get_si(value);
    *clips = true;
    return mpz_sgn(value) > 0 ? most : -most - 1;
}

static int point_of(const oracle *self) {
    return self->network->format.state_bits - 1 - self->network->format.integer_bits;
}

// sum += a b 2^lift
static void add_product(mpz_t sum, long a, long b, int lift) {
    mpz_t term;
    mpz_init_set_si(term, a);
    mpz_mul_si(term, term, b);
    mpz_mul_2exp(term, term, (mp_bitcnt_t)lift);
    mpz_add(sum, sum, term);
    mpz_clear(term);
}

// sat(offset + round(sum, shift), bits). Leaves `sum` at 0.
static srn_word finish(const oracle *self, mpz_t sum, int shift, long offset, int bits,
                       bool *clips) {
    oracle_round(sum, shift, self->network->format.rounding);
    add_product(sum, offset, 1, 0);
    const srn_word word = oracle_saturate(sum, bits, clips);
    mpz_set_ui(sum, 0);
    return word;
}

int32_t oracle_gauss(uint64_t bits) {
    const uint64_t tail = bits << 1 | 1;
    const int octave = __builtin_clzll(tail);
    const uint64_t segment = tail << octave >> 58 & 31, offset = tail << octave >> 46 & 4095;
    const uint64_t entry = srn_gauss_table[octave * 32 + segment];
    const int32_t magnitude =
        (int32_t)((entry / 4096 * 4096 - entry % 4096 * offset + 16384) / 32768);
    return bits >> 63 ? -magnitude : magnitude;
}

static void add_slope(const oracle *self, mpz_t sum, srn_word z, srn_word s, bool *clips) {
    const srn_sr_node *node = &self->network->node.sr;
    const int width = self->network->format.state_bits;
    mpz_t power;
    mpz_init(power);
    add_product(power, z, z, 0);
    const srn_word square = finish(self, power, point_of(self), 0, width, clips);
    add_product(power, square, z, 0);
    const srn_word cube = finish(self, power, point_of(self), 0, width, clips);
    mpz_clear(power);
    add_product(sum, node->linear, z, 0);
    add_product(sum, -(long)node->cubic, cube, 0);
    add_product(sum, node->gain, s, 0);
}

static srn_word sr_substep(const oracle *self, mpz_t sum, int neuron, int substep, bool *clips) {
    const srn_sr_node *node = &self->network->node.sr;
    const int width = self->network->format.state_bits;
    const srn_word xi = self->xi[neuron], s = self->s[neuron];
    const srn_noise_address address = {self->network->seed, 0, self->step, (uint16_t)substep};
    add_product(sum, node->noise, oracle_gauss(srn_noise_bits(address, (uint16_t)neuron)), 18);
    const srn_word kick = finish(self, sum, node->noise_shift, 0, width, clips);
    add_slope(self, sum, xi, s, clips);
    const srn_word predictor = finish(self, sum, node->shift, xi + kick, width, clips);
    if (node->method == SRN_EULER)
        return predictor;
    add_slope(self, sum, xi, s, clips);
    add_slope(self, sum, predictor, s, clips);
    return finish(self, sum, node->shift + 1, xi + kick, width, clips);
}

static srn_word sigmoid_step(const oracle *self, mpz_t sum, int neuron, bool *clips) {
    const srn_sigmoid_node *node = &self->network->node.sigmoid;
    const int width = self->network->format.state_bits, logistic = node->curve == SRN_LOGISTIC;
    bool uncounted;
    add_product(sum, node->gain, self->s[neuron], 12);
    const long argument = finish(self, sum, node->gain_shift + logistic, 0, 40, &uncounted);
    const long size = MIN(ABS(argument), (1L << 28) - 1), offset = size % (1 << 18);
    const uint64_t entry = srn_tanh_table[size >> 18];
    const long base = (long)(entry >> 36), slope = (long)(entry << 28 >> 42);
    const long bend = (long)(entry % (1 << 14));
    const long magnitude = base + ((slope - (bend * offset >> 18)) * offset >> 18);
    const long tanh = argument < 0 ? -magnitude : magnitude;
    add_product(sum, node->keep, self->xi[neuron], MAX(0, 27 - point_of(self)));
    add_product(sum, node->blend, logistic ? (tanh + (1 << 27)) >> 1 : tanh,
                MAX(0, point_of(self) - 27));
    return finish(self, sum, node->shift, 0, width, clips);
}

static void drive(oracle *self, mpz_t sum, const srn_word *operand) {
    const srn_network *network = self->network;
    const srn_topology *topology = &network->topology;
    const int width = network->format.state_bits;
    for (int i = 0; i < topology->neurons; i++) {
        for (int e = topology->row_start[i]; e < topology->row_start[i + 1]; e++) {
            const int column = topology->column[e];
            add_product(sum, network->weight[e],
                        column < 17 ? operand[column] : self->x[column - 17],
                        column < 17 ? 0 : network->format.sample_bits - width);
        }
        bool clips = false;
        self->s[i] = finish(self, sum, network->drive_shift, 0, width, &clips);
        self->saturations.drive += clips;
    }
}

static void read_out(oracle *self, mpz_t sum) {
    const srn_network *network = self->network;
    const int32_t *weight = self->readout->weight;
    for (int k = 0; k < network->topology.outputs; k++) {
        add_product(sum, *weight++, 1, point_of(self));
        for (int i = 0; i < network->topology.neurons; i++)
            add_product(sum, *weight++, self->x[i], 0);
        bool clips = false;
        self->y[k] =
            finish(self, sum, self->readout->shift, 0, network->format.sample_bits, &clips);
        self->saturations.readout += clips;
    }
}

void oracle_step(oracle *self, const srn_word *u, const srn_word *teacher) {
    const srn_network *network = self->network;
    const int bits = network->format.sample_bits;
    mpz_t sum;
    mpz_init(sum);
    bool uncounted;
    srn_word operand[17] = {1L << (bits - 3)};
    for (int k = 0; k < network->topology.inputs; k++)
        operand[1 + k] = finish(self, sum, 0, u[k], bits, &uncounted);
    for (int k = 0; k < network->topology.outputs; k++)
        operand[9 + k] = teacher ? finish(self, sum, 0, teacher[k], bits, &uncounted) : self->y[k];
    drive(self, sum, operand);
    const bool is_sr = network->node.kind == SRN_NODE_SR;
    for (int i = 0; i < network->topology.neurons; i++) {
        for (int pass = 0; pass < (is_sr ? network->node.sr.substeps : 1); pass++) {
            bool clips = false;
            self->xi[i] =
                is_sr ? sr_substep(self, sum, i, pass, &clips) : sigmoid_step(self, sum, i, &clips);
            self->saturations.node += clips;
        }
        self->x[i] = self->xi[i];
    }
    read_out(self, sum);
    self->step++;
    mpz_clear(sum);
}

oracle oracle_load(const srn_network *network, const srn_readout *readout) {
    const gsize bytes = (gsize)network->topology.neurons * sizeof(srn_word);
    return (oracle){network,
                    readout,
                    g_malloc0(bytes),
                    g_memdup2(network->initial_state, bytes),
                    g_memdup2(network->initial_state, bytes),
                    .step = network->first_step};
}

void oracle_free(oracle *self) {
    g_free(self->s);
    g_free(self->xi);
    g_free(self->x);
}
