// An IDX file of unsigned bytes, as MNIST has, plain or gzipped.
#ifndef SRN_SIM_DATA_IDX_H
#define SRN_SIM_DATA_IDX_H

#include <glib.h>
#include <stdint.h>

#include "srn/error.h"

enum { IDX_LABELS = 1, IDX_IMAGES = 3 };

typedef struct {
    int size[IDX_IMAGES]; // the items, then the rows and columns of each, which are 1 for labels
    uint8_t *bytes;
    uint32_t crc; // of the bytes
} idx_array;

// `dimensions` is IDX_LABELS or IDX_IMAGES. `array` starts as zeros.
bool idx_read(const char *path, int dimensions, idx_array *array, srn_error *error);

static inline void idx_clear(idx_array *array) {
    g_clear_pointer(&array->bytes, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(idx_array, idx_clear)

#endif
