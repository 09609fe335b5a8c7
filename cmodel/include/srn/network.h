// Everything that is loaded into a core, in words. The caller owns the arrays.
#ifndef SRN_NETWORK_H
#define SRN_NETWORK_H

#include "srn/node.h"

// Where each part of the operand vector [1, u, y, x] starts.
enum {
    SRN_COLUMN_ONE = 0,
    SRN_COLUMN_INPUT = 1,
    SRN_COLUMN_FEEDBACK = SRN_COLUMN_INPUT + SRN_MAX_CHANNELS,
    SRN_COLUMN_STATE = SRN_COLUMN_FEEDBACK + SRN_MAX_CHANNELS,
};

// Longer rows could overflow a 64-bit sum. A dense row of the largest network is shorter.
enum { SRN_MAX_ROW_ENTRIES = 16000 };

// The drive matrix's pattern, in compressed rows: row i is entries row_start[i] to
// row_start[i + 1] - 1. A row may be empty, and its columns may repeat and come in any order.
typedef struct {
    int neurons; // 1 to SRN_MAX_NEURONS
    int inputs;  // 0 to SRN_MAX_CHANNELS
    int outputs; // 1 to SRN_MAX_CHANNELS
    const int32_t *row_start;
    const int32_t *column;
} srn_topology;

typedef struct {
    srn_format format;
    srn_topology topology;
    const int32_t *weight; // one for each entry
    int drive_shift;
    srn_node node;
    const srn_word *initial_state; // one for each neuron
    uint32_t seed;
    uint32_t first_step;
} srn_network;

typedef struct {
    const int32_t *weight; // for each output: its bias, then one weight for each neuron
    int shift;
} srn_readout;

// Whether the column is the constant, or a channel or neuron that the topology has.
bool srn_column_exists(const srn_topology *topology, int column);
bool srn_topology_check(const srn_topology *topology, srn_error *error);
bool srn_network_check(const srn_network *network, srn_error *error);

#endif
