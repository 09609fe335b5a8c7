// Seeded networks of raw words. They compute nothing useful, and reach corners that a trained
// network never does.
#ifndef SRN_SIM_REGRESS_RANDOM_NETWORK_H
#define SRN_SIM_REGRESS_RANDOM_NETWORK_H

#include <glib.h>

#include "srn/srn.h"

typedef enum {
    TEMPER_LIVELY,     // shifts that fill each word and seldom clip it
    TEMPER_SATURATING, // shifts that clip about half of all words
    TEMPER_EXTREME,    // any shift, and mostly the ends of each word's range
    TEMPER_SPARSE,     // words of one or two bits, whose sums fall on ties and just beside them
    TEMPER_FAINT,      // words of any length, and shifts small enough to show them
    TEMPER_COUNT,
} network_temper;

typedef struct {
    srn_format format;
    int neurons, inputs, outputs;
    int shortest_row, longest_row;
    srn_node_kind kind;
    int variant; // the srn_method or the srn_curve
    int substeps;
    network_temper temper;
    uint32_t seed, first_step;
} network_shape;

typedef struct {
    srn_network network;
    srn_readout readout;
    // The arrays of those two, for a test to overwrite.
    int32_t *column, *weight, *readout_weight;
    srn_word *initial_state;
    network_temper temper;
    GRand *random;
    GPtrArray *arrays;
} random_network;

srn_word random_word(GRand *random, network_temper temper, int bits);
// `lively` is the shift that would fill the result's word.
int random_shift(GRand *random, network_temper temper, int lively);

random_network *random_network_create(const network_shape *shape);
void random_network_destroy(random_network *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(random_network, random_network_destroy)

// Input or teacher words, owned by the network. An extreme network gets some beyond their width.
srn_word *random_network_samples(random_network *self, int count);

#endif
