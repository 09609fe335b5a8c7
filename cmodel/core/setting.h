// A register that holds what was written: a 32-bit member of a struct, from low to high.
#ifndef SRN_CORE_SETTING_H
#define SRN_CORE_SETTING_H

#include <stddef.h>
#include <string.h>

#include "fixed/range.h"

typedef struct {
    size_t offset;
    int64_t low, high;
} setting;

// The file that uses these names its struct core_registers.
#define SETTING(member, low, high) ((setting){offsetof(core_registers, member), low, high})
#define ANY(member) SETTING(member, INT32_MIN, INT32_MAX)
#define SHIFT(member) SETTING(member, 0, SRN_MAX_SHIFT)
#define NO_SETTING ((setting){0, 0, -1})

static inline bool exists(setting found) {
    return found.low <= found.high;
}

static inline bool read_setting(setting found, const void *registers, uint32_t *data) {
    *data = 0;
    if (exists(found))
        memcpy(data, (const char *)registers + found.offset, sizeof *data);
    return exists(found);
}

static inline bool write_setting(setting found, void *registers, uint32_t data) {
    if ((int32_t)data < found.low || (int32_t)data > found.high)
        return false;
    memcpy((char *)registers + found.offset, &data, sizeof data);
    return true;
}

static inline bool store(uint32_t *data, uint32_t value) {
    *data = value;
    return true;
}

static inline bool fits(int64_t value, int bits) {
    return srn_saturate(value, bits) == value;
}

// A case of a switch on the address, in a function with `core` and `data`.
#define READ_PARAMETER(name, at, member)                                                           \
    case at:                                                                                       \
        return store(data, (uint32_t)core->parameters.member);

#endif
