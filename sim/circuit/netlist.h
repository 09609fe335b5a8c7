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

// The parameters of an instance, each after a space. Those of the node's constants that it takes
// are in volts and seconds; the user's own replace them. Free the text with g_free.
char *netlist_parameters(const netlist *self, const settings *all, const srn_continuous_node *node);

// The subcircuit's name.
static inline const char *netlist_name(const netlist *self) {
    return self->header[1];
}

// A title and the netlist's cards. Free it with g_string_free.
GString *netlist_start_deck(const netlist *self);

#endif
