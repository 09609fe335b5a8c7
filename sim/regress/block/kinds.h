// The kinds of lone block: the roles that their ports may play, and their tests. docs/your-rtl.md
// gives the arithmetic of each.
#ifndef SRN_SIM_REGRESS_BLOCK_KINDS_H
#define SRN_SIM_REGRESS_BLOCK_KINDS_H

#include "regress/case.h"

typedef enum {
    ROLE_CONSTANT, // a signed setting, held while the block runs
    ROLE_COUNT,    // an unsigned one
    ROLE_WORD,     // a signed input of a row
    ROLE_FIELD,    // any other input of a row
    ROLE_STROBE,   // one that is 0 between rows
    ROLE_OUTPUT,
} role_kind;

typedef struct {
    const char *name;
    role_kind kind;
    int64_t most; // of a ROLE_COUNT
} block_role;

enum { MOST_ROLES = 20, ROLE_RESULT = 0 };

typedef struct {
    const char *name;
    const block_role *roles; // the first is `result`, and the last has no name
    const regress_test *tests;
} block_kind;

extern const block_kind GENERATOR_BLOCK, SR_BLOCK, SIGMOID_BLOCK, DRIVE_BLOCK, READOUT_BLOCK;

static inline const block_kind *block_kind_of(block_choice choice) {
    const block_kind *const kinds[] = {NULL,           &GENERATOR_BLOCK, &SR_BLOCK,
                                       &SIGMOID_BLOCK, &DRIVE_BLOCK,     &READOUT_BLOCK};
    return kinds[choice];
}

#endif
