// The subcircuit that is a node, and a deck of its copies.
#ifndef SRN_SIM_CIRCUIT_NETLIST_H
#define SRN_SIM_CIRCUIT_NETLIST_H

#include "settings/settings.h"

typedef struct {
    char *path;
    GPtrArray *cards;
    char **header; // the words of its .subckt card
} netlist;

// Also checks that the subcircuit takes each of the user's parameters.
netlist *netlist_read(const char *path, const external_settings *own, srn_error *error);
void netlist_free(netlist *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(netlist, netlist_free)

bool netlist_takes(const netlist *self, const char *parameter);

// Appends an instance between the nodes SPICE_DRIVE and SPICE_OUTPUT with that number. It is given
// those of the node's constants, in volts and seconds, that it takes; the user's come first.
void netlist_append_copy(const netlist *self, const settings *all, const srn_continuous_node *node,
                         int number, GString *deck);

// A title and the netlist's cards. Free it with g_string_free.
GString *netlist_start_deck(const netlist *self);

#endif
