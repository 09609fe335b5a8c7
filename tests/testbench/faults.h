// Faults to plant in a copy of the RTL. One build holds them all, and each run arms one.
#ifndef SRN_TESTS_FAULTS_H
#define SRN_TESTS_FAULTS_H

#include "testbench/support.h"

typedef struct {
    const char *name;
    const char *file;
    const char *anchor;    // text that the file holds once
    const char *injection; // follows the anchor; `@` stands for the fault's saboteur
    const char *event;     // what the saboteur counts
    int at;
    srn_node_kind kind;
    const char *heading; // how the report must begin, or NULL for a fault that leaves none
    const char *place;   // what it must hold, with `#` for the number of the cycle
} planted_fault;

// Ends with a fault that has no name.
extern const planted_fault planted_faults[];

// Runs five steps with the named fault armed, or with none if `name` is NULL. Uses scratch_path.
// `error` has the status SRN_OK if the run passed.
harness_totals run_with_fault(const char *name, const char *waveform, srn_error *error);

#endif
