#include "srn/node.h"

#include <string.h>

#include "check.h"
#include "kernel/kernels.h"

const uint64_t srn_tanh_table[1 << SRN_TANH_SEGMENT_BITS] = {
#include "node/tanh_table.inc"
};

static bool check_sr(const srn_sr_node *node, int bits, srn_error *error) {
    return srn_check_range("sr.method", node->method, SRN_EULER, SRN_HEUN, error) &&
           srn_check_range("sr.substeps", node->substeps, 1, SRN_MAX_SUBSTEPS, error) &&
           check_word("sr.linear", node->linear, bits, error) &&
           check_word("sr.cubic", node->cubic, bits, error) &&
           check_word("sr.gain", node->gain, bits, error) &&
           check_word("sr.noise", node->noise, bits, error) &&
           check_shift("sr.shift", node->shift, error) &&
           check_shift("sr.noise_shift", node->noise_shift, error);
}

static bool check_sigmoid(const srn_sigmoid_node *node, int bits, srn_error *error) {
    return srn_check_range("sigmoid.curve", node->curve, SRN_TANH, SRN_LOGISTIC, error) &&
           check_word("sigmoid.gain", node->gain, bits, error) &&
           check_word("sigmoid.keep", node->keep, bits, error) &&
           check_word("sigmoid.blend", node->blend, bits, error) &&
           check_shift("sigmoid.gain_shift", node->gain_shift, error) &&
           check_shift("sigmoid.shift", node->shift, error);
}

bool srn_node_check(const srn_node *node, const srn_format *format, srn_error *error) {
    if (!srn_check_range("node kind", node->kind, SRN_NODE_SR, SRN_NODE_SIGMOID, error))
        return false;
    return node->kind == SRN_NODE_SR ? check_sr(&node->sr, format->constant_bits, error)
                                     : check_sigmoid(&node->sigmoid, format->constant_bits, error);
}

int srn_node_passes(const srn_node *node) {
    return node->kind == SRN_NODE_SR ? node->sr.substeps : 1;
}

// The kernels work on whole vectors, and a caller's arrays may end inside one.
int srn_node_pass(const srn_node *node, const srn_format *format, int count, const srn_word *s,
                  const int32_t *sigma, srn_word *inner, srn_word *xi) {
    enum { CHUNK = 16 * ARENA_PADDING };
    const srn_kernels *kernels = srn_kernels_best(format);
    srn_word own_s[CHUNK], own_inner[CHUNK], own_xi[CHUNK];
    int32_t own_sigma[CHUNK];
    int clipped = 0;
    for (int first = 0; first < count; first += CHUNK) {
        const int length = count - first < CHUNK ? count - first : CHUNK;
        for (int i = 0; i < padded(length); i++) {
            own_s[i] = i < length ? s[first + i] : 0;
            own_xi[i] = i < length ? xi[first + i] : 0;
            own_sigma[i] = i < length && node->kind == SRN_NODE_SR ? sigma[first + i] : 0;
        }
        clipped +=
            node->kind == SRN_NODE_SR
                ? kernels->sr_pass(&node->sr, format, length, own_s, own_sigma, own_inner, own_xi)
                : kernels->sigmoid_pass(&node->sigmoid, format, length, own_s, own_inner, own_xi);
        memcpy(inner + first, own_inner, (size_t)length * sizeof *inner);
        memcpy(xi + first, own_xi, (size_t)length * sizeof *xi);
    }
    return clipped;
}
