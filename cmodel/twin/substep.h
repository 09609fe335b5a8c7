// An SR node's constants for one substep of length h, in real units.
#ifndef SRN_TWIN_SUBSTEP_H
#define SRN_TWIN_SUBSTEP_H

#include <math.h>

#include "srn/twin.h"

typedef struct {
    srn_method method;
    double linear, cubic, gain; // h alpha, h beta, h
    double noise;               // h D sqrt(substeps), for each LSB of a noise sample
    double rail;
} srn_sr_substep;

static inline srn_sr_substep sr_substep_of(const srn_real_node *node, double rail) {
    double h = node->period / node->substeps;
    double kick = h * node->noise * sqrt(node->substeps);
    return (srn_sr_substep){
        node->method, h * node->alpha, h * node->beta, h, kick / (1 << SRN_GAUSS_FRACTION_BITS),
        rail};
}

#endif
