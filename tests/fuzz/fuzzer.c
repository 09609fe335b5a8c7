// libFuzzer's entry, for the reader that SRN_READER names.
#include <stdint.h>
#include <stdlib.h>

#include "fuzz/readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    read_as(getenv("SRN_READER"), bytes, size);
    return 0;
}
