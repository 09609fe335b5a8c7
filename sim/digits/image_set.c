#include "digits/image_set.h"

#include "sorted_map.h"

static const char DEBIAN_FOLDER[] = "/usr/share/datasets/fashion-mnist";

// By the sum of their test images.
static const struct {
    uint32_t crc;
    const char *name;
} KNOWN[] = {{0xe4ca5f57, "MNIST"}, {0x12728439, "Fashion-MNIST"}};

static const char *const PART_WORDS[] = {"t10k|test", "train"};

// Names vary as in t10k-images-idx3-ubyte.gz, t10k-images.idx3-ubyte and
// emnist-digits-test-images-idx3-ubyte. A plain file is taken before its own gzipped copy.
static char *find_file(const char *folder, set_part part, const char *what, srn_error *error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &cause);
    if (!listing) {
        srn_fail(error, SRN_BAD_INPUT, "--data must be a folder of IDX files: %s", cause->message);
        return NULL;
    }
    g_autofree char *pattern = g_strdup_printf(
        "^(?!\\.)(.*[-_])?(%s)[-_]%s[-._]idx\\d[-._]ubyte(\\.gz)?$", PART_WORDS[part], what);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_regex_match_simple(pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0) &&
            !g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(found, g_steal_pointer(&path));
    }
    g_ptr_array_sort(found, compare_texts);
    if (found->len == 0) {
        srn_fail(error, SRN_BAD_INPUT, "%s has no file like %s-%s-idx%d-ubyte, plain or .gz",
                 folder, part == PART_TEST ? "t10k" : "train", what,
                 *what == 'i' ? IDX_IMAGES : IDX_LABELS);
        return NULL;
    }
    const char *first = found->pdata[0], *last = found->pdata[found->len - 1];
    if (g_str_has_prefix(last, first))
        return g_strdup(first);
    srn_fail(error, SRN_BAD_INPUT, "both %s and %s could be the %s; keep one set in a folder",
             first, last, what);
    return NULL;
}

static bool read_part(image_set *self, set_part part, srn_error *error) {
    idx_array *images = &self->images[part], *labels = &self->label[part];
    g_autofree char *of_images = find_file(self->folder, part, "images", error);
    g_autofree char *of_labels = of_images ? find_file(self->folder, part, "labels", error) : NULL;
    if (!of_labels || !idx_read(of_labels, IDX_LABELS, labels, error) ||
        !idx_read(of_images, IDX_IMAGES, images, error))
        return false;
    if (images->size[0] != labels->size[0])
        return srn_fail(error, SRN_BAD_INPUT, "%s has %d images, but %s has %d labels", of_images,
                        images->size[0], of_labels, labels->size[0]);
    if (part != PART_TEST && (images->size[1] != self->rows || images->size[2] != self->columns))
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s has images of %d by %d, but the test images are %d by %d", of_images,
                        images->size[1], images->size[2], self->rows, self->columns);
    self->rows = images->size[1];
    self->columns = images->size[2];
    int largest = 0;
    for (int i = 0; i < labels->size[0]; i++)
        largest = MAX(largest, labels->bytes[i]);
    if (largest >= SRN_LSTM_MAX_CLASSES - 1)
        return srn_fail(error, SRN_BAD_INPUT, "%s has the label %d; the largest allowed is %d",
                        of_labels, largest, SRN_LSTM_MAX_CLASSES - 2);
    if (part != PART_TEST && largest + 1 < self->labels)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s has labels up to %d, but the test labels reach %d", of_labels, largest,
                        self->labels - 1);
    self->labels = largest + 1;
    return true;
}

static bool read_set(image_set *self, int parts, srn_error *error) {
    g_autoptr(GString) sums = g_string_new("IDX files with CRC-32");
    for (int part = 0; part < parts; part++) {
        if (!read_part(self, (set_part)part, error))
            return false;
        g_string_append_printf(sums, " %08x %08x", self->images[part].crc, self->label[part].crc);
    }
    self->identity = g_intern_string(sums->str);
    g_autofree char *whole = g_canonicalize_filename(self->folder, NULL);
    g_autofree char *base = g_filename_display_basename(whole);
    self->name = g_intern_string(base);
    for (size_t k = 0; k < G_N_ELEMENTS(KNOWN); k++)
        self->name = KNOWN[k].crc == self->images[PART_TEST].crc ? KNOWN[k].name : self->name;
    return true;
}

static image_set *open_set(const char *folder, int parts, srn_error *error) {
    if (!folder && !g_file_test(DEBIAN_FOLDER, G_FILE_TEST_IS_DIR)) {
        srn_fail(error, SRN_BAD_INPUT,
                 "there are no images: give --data with a folder of MNIST's four IDX files, or "
                 "install Debian's dataset-fashion-mnist");
        return NULL;
    }
    image_set *self = g_new0(image_set, 1);
    self->folder = folder ? folder : DEBIAN_FOLDER;
    if (read_set(self, parts, error))
        return self;
    for (int part = 0; part < PART_COUNT; part++) {
        idx_clear(&self->images[part]);
        idx_clear(&self->label[part]);
    }
    g_free(self);
    return NULL;
}

const image_set *image_set_of(const settings *all, srn_error *error) {
    static GData *known;
    const int parts = all->lstm.model ? 1 : PART_COUNT;
    g_autofree char *key = g_strdup_printf("%d%s", parts, all->data ? all->data : "");
    image_set *set;
#pragma omp critical(image_sets)
    if (!(set = g_datalist_get_data(&known, key)))
        g_datalist_set_data(&known, key, set = open_set(all->data, parts, error));
    return set;
}

image_list image_list_of(const image_set *set, set_part part, int labels, bool has_black,
                         int most) {
    const int held = set->images[part].size[0];
    image_list list = {set->images[part].bytes, set->label[part].bytes, set->rows * set->columns,
                       .black = has_black ? MAX(1, held / labels) : 0, .empty_class = labels};
    list.count = held + list.black;
    if (most != AUTO && most < list.count) {
        const long share = ((long)most * list.black + list.count - 1) / list.count;
        list.black = (int)MIN(share, most - 1);
        list.count = most;
    }
    return list;
}

srn_images images_at(const image_list *list, int first) {
    static uint8_t black[IMAGE_BATCH * SRN_LSTM_MAX_PIXELS];
    const int drawn = list->count - list->black;
    const bool is_black = first >= drawn;
    return (srn_images){is_black ? black : list->pixels + (long)first * list->pixels_each,
                        (uint32_t)first,
                        MIN(IMAGE_BATCH, (is_black ? list->count : drawn) - first)};
}
