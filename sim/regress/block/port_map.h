// A user's [ports] and [constants], checked against a block's roles and its real ports.
#ifndef SRN_SIM_REGRESS_PORT_MAP_H
#define SRN_SIM_REGRESS_PORT_MAP_H

#include "regress/block/kinds.h"

typedef struct {
    int port;          // or PROTOCOL_NONE
    int bits;          // of the port
    int column;        // among the wiring's inputs, or among its outputs
    bool is_known;     // a setting that has a port or a constant
    int64_t low, high; // of such a setting
} mapped_role;

typedef struct {
    mapped_role role[MOST_ROLES];
    int valid_column; // of in_valid among the inputs, or PROTOCOL_NONE
    protocol_wiring wiring;
} port_map;

bool port_map_make(const settings *all, const protocol_port *ports, int count, port_map *map,
                   srn_error *error);

#endif
