#include "arena.h"

#include <stdlib.h>
#include <string.h>

// Each block starts with one cache line, which holds the link to the block before.
enum { LINE = 64 };

void *srn_arena_take(srn_arena *arena, size_t count, size_t element_size) {
    size_t bytes = LINE + ((count + ARENA_PADDING) * element_size + LINE - 1) / LINE * LINE;
    void **block = aligned_alloc(LINE, bytes);
    if (!block) {
        arena->exhausted = true;
        return NULL;
    }
    memset(block, 0, bytes);
    *block = arena->last;
    arena->last = block;
    return (char *)block + LINE;
}

bool srn_arena_check(srn_arena *arena, srn_error *error) {
    if (!arena->exhausted)
        return true;
    srn_arena_free(*arena);
    return srn_fail(error, SRN_SYSTEM_FAILED, "out of memory");
}

void srn_arena_free(srn_arena arena) {
    while (arena.last) {
        void *block = arena.last;
        arena.last = *(void **)block;
        free(block);
    }
}
