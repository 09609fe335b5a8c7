// Unconnected nodes under one constant drive, on the twin or in words.
#ifndef SRN_TESTS_CMODEL_LONE_NODES_H
#define SRN_TESTS_CMODEL_LONE_NODES_H

#include "srn/srn.h"

enum { LONE_NODES = 4096 };

typedef struct {
    int32_t row_start[LONE_NODES + 1], column[LONE_NODES], weight[LONE_NODES];
    double bias[LONE_NODES], start[LONE_NODES];
    srn_word start_words[LONE_NODES];
    srn_real_network real;
    srn_network words;
} lone_nodes;

// Free it with g_free.
lone_nodes *lone_nodes_create(int count, srn_real_node node, double drive, double start);
bool lone_nodes_quantise(lone_nodes *nodes, srn_format format, srn_scales scales, srn_error *error);

#endif
