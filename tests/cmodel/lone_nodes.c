#include "cmodel/lone_nodes.h"

#include <glib.h>

lone_nodes *lone_nodes_create(int count, srn_real_node node, double drive, double start) {
    lone_nodes *nodes = g_new0(lone_nodes, 1);
    for (int i = 0; i < count; i++) {
        nodes->row_start[i + 1] = i + 1;
        nodes->bias[i] = drive;
        nodes->start[i] = start;
    }
    nodes->real = (srn_real_network){
        {count, 0, 1, nodes->row_start, nodes->column}, nodes->bias, node, nodes->start, .seed = 5};
    return nodes;
}

bool lone_nodes_quantise(lone_nodes *nodes, srn_format format, srn_scales scales,
                         srn_error *error) {
    return srn_quantise_network(&nodes->real, &format, scales, nodes->weight, nodes->start_words,
                                &nodes->words, error);
}
