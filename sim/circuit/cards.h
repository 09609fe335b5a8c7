// A user's netlist as one list of cards, which describes a circuit and can do nothing else.
#ifndef SRN_SIM_CIRCUIT_CARDS_H
#define SRN_SIM_CIRCUIT_CARDS_H

#include <glib.h>

#include "srn/error.h"

// Each card is one line, with its continuations joined. Included files and libraries are read in
// place, so that ngspice opens none. Comments, control blocks, analyses and output cards are left
// out. Free the array with g_ptr_array_unref.
GPtrArray *cards_read(const char *path, srn_error *error);

// A card's words, in lower case. Each `=` is one. Free them with g_strfreev.
char **card_words(const char *card);

#endif
