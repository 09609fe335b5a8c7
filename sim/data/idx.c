// The header is 0, 0, a type and a count of dimensions, then each size in four bytes, high first.
#include "data/idx.h"

#include <errno.h>
#include <zlib.h>

#include "settings/settings.h"

enum { UNSIGNED_BYTES = 0x08, MOST_BYTES = 1 << 30 };

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(gzFile, gzclose, NULL)

typedef struct {
    gzFile stream;
    const char *path;
} idx_file;

// How many bytes there were, or -1 after a failure.
static long read_some(idx_file file, void *bytes, long wanted, srn_error *error) {
    const int count = gzread(file.stream, bytes, (unsigned)wanted);
    int status;
    const char *cause = gzerror(file.stream, &status);
    if (status == Z_OK)
        return count;
    if (status == Z_BUF_ERROR)
        srn_fail(error, SRN_BAD_INPUT, "%s is truncated: its gzip data ends early", file.path);
    else
        srn_fail(error, SRN_BAD_INPUT, "%s %s: %s", file.path,
                 status == Z_ERRNO ? "cannot be read" : "has damaged gzip data",
                 cause + (g_str_has_prefix(cause, file.path) ? strlen(file.path) + 2 : 0));
    return -1;
}

static bool read_header(idx_file file, int dimensions, idx_array *array, srn_error *error) {
    uint32_t words[1 + IDX_IMAGES] = {0};
    const uint8_t *magic = (const uint8_t *)words;
    const long wanted = (1L + dimensions) * (long)sizeof *words;
    const long count = read_some(file, words, wanted, error);
    if (count < 0)
        return false;
    if (magic[0] != 0 || magic[1] != 0)
        return srn_fail(error, SRN_BAD_INPUT, "%s is no IDX file: %s", file.path,
                        magic[0] == 0x1f && magic[1] == 0x8b ? "it was gzipped twice"
                        : magic[0] == '<' ? "it looks like a web page, as from a failed download"
                                          : "it does not start with two zero bytes");
    if (count >= 4 && magic[2] != UNSIGNED_BYTES)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s holds values of IDX type 0x%02x; they must be unsigned bytes, 0x08",
                        file.path, magic[2]);
    if (count >= 4 && magic[3] != dimensions)
        return srn_fail(error, SRN_BAD_INPUT, "%s has %d dimension%s, where a file of %s has %d",
                        file.path, magic[3], magic[3] == 1 ? "" : "s",
                        dimensions == IDX_IMAGES ? "images" : "labels", dimensions);
    if (count < wanted)
        return srn_fail(error, SRN_BAD_INPUT, "%s is %s", file.path,
                        count ? "truncated within its header" : "empty");
    double size[] = {1, 1, 1};
    for (int d = 0; d < dimensions; d++)
        size[d] = GUINT32_FROM_BE(words[1 + d]);
    const double each = size[1] * size[2];
    if (size[0] < 1 || size[0] > MAX_IMAGES || each < 1 || each > SRN_LSTM_MAX_PIXELS ||
        size[0] * each > MOST_BYTES)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s claims %.0f items of %.0f bytes; the limits are 1 to %d items, 1 to %d "
                        "bytes each, and 1 GiB in all",
                        file.path, size[0], each, MAX_IMAGES, SRN_LSTM_MAX_PIXELS);
    for (int d = 0; d < IDX_IMAGES; d++)
        array->size[d] = (int)size[d];
    return true;
}

// One byte more is asked for, which also makes zlib check its sum.
static bool read_items(idx_file file, idx_array *array, srn_error *error) {
    const long each = (long)array->size[1] * array->size[2], wanted = array->size[0] * each;
    if (!(array->bytes = g_try_malloc((size_t)wanted + 1)))
        return srn_fail(error, SRN_SYSTEM_FAILED, "out of memory for the %ld bytes of %s", wanted,
                        file.path);
    const long count = read_some(file, array->bytes, wanted + 1, error);
    if (count < 0)
        return false;
    if (count < wanted)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s is truncated: it holds %ld of the %d items that its header gives",
                        file.path, count / each, array->size[0]);
    if (count > wanted)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s is longer than the %d items that its header gives", file.path,
                        array->size[0]);
    array->crc = (uint32_t)crc32_z(0, array->bytes, (size_t)wanted);
    return true;
}

bool idx_read(const char *path, int dimensions, idx_array *array, srn_error *error) {
    g_auto(gzFile) stream = gzopen(path, "rbe");
    if (!stream)
        return srn_fail(error, SRN_BAD_INPUT, "cannot open %s: %s", path, g_strerror(errno));
    const idx_file file = {stream, path};
    return read_header(file, dimensions, array, error) && read_items(file, array, error);
}
