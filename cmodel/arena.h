// The arrays of one object: zeroed, aligned for any vector unit, and freed together.
#ifndef SRN_ARENA_H
#define SRN_ARENA_H

#include <stddef.h>

#include "srn/error.h"

// Every array has room for a whole number of vectors, so a kernel may run past its end to the next
// multiple of this many elements.
enum { ARENA_PADDING = 16 };

static inline int padded(int count) {
    return (count + ARENA_PADDING - 1) & -ARENA_PADDING;
}

typedef struct {
    void *last;
    bool exhausted;
} srn_arena;

// Returns NULL when memory runs out. One srn_arena_check covers any number of calls.
void *srn_arena_take(srn_arena *arena, size_t count, size_t element_size);
#define ARENA_NEW(arena, type, count) ((type *)srn_arena_take(arena, (size_t)(count), sizeof(type)))

// If any array could not be had, frees them all and fails.
bool srn_arena_check(srn_arena *arena, srn_error *error);

// By value, since the arena usually lives in one of its own arrays.
void srn_arena_free(srn_arena arena);

#endif
