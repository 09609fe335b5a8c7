// The two nodes, in words. docs/numerics.md gives their arithmetic.
#ifndef SRN_NODE_H
#define SRN_NODE_H

#include "srn/fixed.h"

typedef enum { SRN_NODE_SR, SRN_NODE_SIGMOID } srn_node_kind;
typedef enum { SRN_EULER, SRN_HEUN } srn_method;
typedef enum { SRN_TANH, SRN_LOGISTIC } srn_curve;

// Constants have the format's constant_bits. Shifts run from 0 to SRN_MAX_SHIFT.
typedef struct {
    srn_method method;
    int substeps;
    int32_t linear, cubic, gain;
    int shift;
    int32_t noise;
    int noise_shift;
} srn_sr_node;

typedef struct {
    srn_curve curve;
    int32_t gain;
    int gain_shift;
    int32_t keep, blend;
    int shift;
} srn_sigmoid_node;

// Only the member that `kind` names is used.
typedef struct {
    srn_node_kind kind;
    srn_sr_node sr;
    srn_sigmoid_node sigmoid;
} srn_node;

bool srn_node_check(const srn_node *node, const srn_format *format, srn_error *error);

// Passes over the neurons in one step: the SR node's substeps, or 1.
int srn_node_passes(const srn_node *node);

// One pass over `count` nodes, whose format and constants have passed their checks. Updates `xi`
// and returns the number of nodes that clipped. `inner` receives each SR node's predictor, or each
// sigmoid's activation. Only the SR node reads `sigma`. No two arrays may overlap.
int srn_node_pass(const srn_node *node, const srn_format *format, int count, const srn_word *s,
                  const int32_t *sigma, srn_word *inner, srn_word *xi);

#endif
