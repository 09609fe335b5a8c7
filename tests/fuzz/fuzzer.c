// libFuzzer's entry, for the reader that SRN_READER names.
#include <sanitizer/lsan_interface.h>
#include <stdint.h>
#include <stdlib.h>

#include "fuzz/readers.h"

const char *__real_g_intern_string(const char *text);

// GLib leaks its table of interned strings on purpose, each time that it grows.
const char *__wrap_g_intern_string(const char *text) {
    __lsan_disable();
    const char *interned = __real_g_intern_string(text);
    __lsan_enable();
    return interned;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    read_as(getenv("SRN_READER"), bytes, size);
    return 0;
}
