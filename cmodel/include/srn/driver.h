// The register writes that load a core, in the order that docs/core.md lays down.
#ifndef SRN_DRIVER_H
#define SRN_DRIVER_H

#include "srn/lstm.h"
#include "srn/registers.h"

// Where the writes go.
typedef struct {
    void (*write)(void *context, uint32_t address, uint32_t data);
    void *context;
} srn_bus;

// All but the readout. Also zeroes the saturation counts.
void srn_write_network(srn_bus bus, const srn_network *network);

// Each of these replaces one part of a loaded network, and leaves the rest.
void srn_write_node(srn_bus bus, const srn_node *node);
void srn_write_matrix(srn_bus bus, const srn_network *network);
void srn_write_state(srn_bus bus, const srn_network *network);
void srn_write_readout(srn_bus bus, const srn_topology *topology, const srn_readout *readout);

// For srn_lstm_core. The second also sets the image count, and zeroes the saturation counts.
void srn_write_lstm(srn_bus bus, const srn_lstm_network *network);
void srn_write_stimulus(srn_bus bus, const srn_stimulus *stimulus, uint32_t first_image);

// The places that a matrix takes in a core, where an empty row takes one.
int srn_matrix_places(const srn_topology *topology);

#endif
