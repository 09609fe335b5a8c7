// What a test does to a lone block. A role is its place in the kind's list. Whatever is done to a
// role that has no port is ignored.
#ifndef SRN_SIM_REGRESS_BLOCK_RIG_H
#define SRN_SIM_REGRESS_BLOCK_RIG_H

#include "regress/block/port_map.h"
#include "regress/rig.h"

typedef struct {
    rig *rig;
    const block_kind *kind;
    port_map map;
    int64_t value[MOST_ROLES]; // of each setting
    GArray *rows, *results;    // of the latest run
    bool has_run;
    int count, expected; // its results for each output, and the outputs checked so far
} block_rig;

// Wires the block up. See rig_failed().
block_rig block_begin(rig *owner);
void block_clear(block_rig *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(block_rig, block_clear)

static inline int block_bits(const block_rig *self, int role) {
    return self->map.role[role].bits;
}

static inline bool block_has(const block_rig *self, int role) {
    return block_bits(self, role) > 0;
}

// Each fails the case as bad input, unless the role has a port or a constant; or its port has no
// more than `most` bits; or the format of that width can be modelled.
void block_require(block_rig *self, int role);
void block_limit_bits(block_rig *self, int role, int most);
srn_format block_format(block_rig *self, int state_bits);

// Gives a setting that has neither a port nor a constant its usual value.
void block_default(block_rig *self, int role, int64_t value);
// Gives a setting the allowed value nearest to `wanted`, and returns it.
int64_t block_choose(block_rig *self, int role, int64_t wanted);
// The same with a random word of at most `bits` bits.
int32_t block_choose_word(block_rig *self, int role, network_temper temper, int bits);
// Applies the settings, and resets the block.
void block_restart(block_rig *self);

// A new row, in which every input is 0 until it is put.
void block_add_row(block_rig *self, bool yields);
void block_put(block_rig *self, int role, srn_word word);
// Gives the block its rows, and waits for `results` words on each output.
void block_run(block_rig *self, int results);
// The same, with a reset in place of the wait.
void block_interrupt(block_rig *self);

// The words that an output gave, or NULL if it has no port or the case has failed.
const srn_word *block_seen(const block_rig *self, int role);

typedef struct {
    int bits, fraction_bits;
    int finer_bits; // than the result has, so that the tolerance grows with them
    bool is_unchecked;
} expected_format;

// Call this for each output, causes first. A failure's message gains the inputs of the wrong word.
void block_expect(block_rig *self, int role, const srn_word *words, expected_format format);

#endif
