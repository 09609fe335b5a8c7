// A trained network's test as words: what to give a core, and what it must answer.
#ifndef SRN_SIM_EXPORT_VECTORS_H
#define SRN_SIM_EXPORT_VECTORS_H

#include "experiment/trained.h"

// The forced steps come first, and the free ones after.
typedef struct {
    srn_network network; // in words, which `device` holds
    srn_readout readout;
    double state_scale;
    chip device;
    srn_core_parameters core; // the smallest usual one that holds the network
    int forced_steps, free_steps;
    GArray *stimulus; // of srn_word: each step's input packet
    GArray *expected; // each step's output packet
} test_vectors;

// The network is one of the fixed engine. `vectors` starts as zeros, and borrows it.
bool vectors_make(const trained_network *trained, test_vectors *vectors, srn_error *error);
void vectors_clear(test_vectors *vectors);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(test_vectors, vectors_clear)

// images.c: the .mem files, and the testbench that reads them.
bool export_images(const char *folder, const test_vectors *vectors, srn_error *error);

// header.c: srn_network.h.
bool export_header(const char *folder, const test_vectors *vectors, srn_error *error);

// Appends a file of the installation.
bool append_shipped(GString *text, const char *name, srn_error *error);

#endif
