// libFuzzer's entry, for the reader that SRN_READER names.
#include <stdint.h>
#include <stdlib.h>

#include "fuzz/readers.h"

void ignore_leaks(void) __asm__("__lsan_disable");
void heed_leaks(void) __asm__("__lsan_enable");
const char *intern(const char *text) __asm__("__real_g_intern_string");
const char *intern_quietly(const char *text) __asm__("__wrap_g_intern_string");

// GLib leaks its table of interned strings on purpose, each time that it grows.
const char *intern_quietly(const char *text) {
    ignore_leaks();
    const char *interned = intern(text);
    heed_leaks();
    return interned;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    read_as(getenv("SRN_READER"), bytes, size);
    return 0;
}
