// Every reader of users' files that this project wrote, behind one call.
#ifndef SRN_TESTS_FUZZ_READERS_H
#define SRN_TESTS_FUZZ_READERS_H

#include <stdbool.h>
#include <stddef.h>

// Gives `bytes` to a reader as a file, and returns whether it took them. Aborts if it refuses them
// without a message, or as anything but bad input. `reader` is a folder of tests/fuzz/samples.
bool read_as(const char *reader, const void *bytes, size_t size);

#endif
