#include "images.h"

#include <criterion/criterion.h>

static GString *start_idx(int dimensions, int count) {
    const guint32 words[] = {GUINT32_TO_BE(0x800 + dimensions), GUINT32_TO_BE(count),
                             GUINT32_TO_BE(BAR_SIDE), GUINT32_TO_BE(BAR_SIDE)};
    return g_string_new_len((const char *)words, (1L + dimensions) * (gssize)sizeof *words);
}

static void write_idx(const char *folder, const char *part, const char *ending,
                      const GString *bytes) {
    g_autofree char *path = g_strconcat(folder, "/", part, ending, NULL);
    cr_assert(g_file_set_contents(path, bytes->str, (gssize)bytes->len, NULL));
}

void write_bars(const char *folder) {
    g_autofree char *path = scratch_path(folder);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    cr_assert_eq(g_mkdir_with_parents(path, 0777), 0);
    for (int is_test = 0; is_test < 2; is_test++) {
        const int count = is_test ? BAR_TESTS : BAR_TRAINING;
        g_autoptr(GString) images = start_idx(3, count), labels = start_idx(1, count);
        for (int n = 0; n < count; n++) {
            const int label = g_rand_int_range(random, 0, BAR_LABELS);
            g_string_append_c(labels, (char)label);
            for (int p = 0; p < BAR_SIDE * BAR_SIDE; p++) {
                const bool is_lit = p / BAR_SIDE == label || g_rand_int_range(random, 0, 12) == 0;
                g_string_append_c(images, (char)(is_lit ? g_rand_int_range(random, 160, 256) : 0));
            }
        }
        write_idx(path, is_test ? "t10k" : "train", "-images-idx3-ubyte", images);
        write_idx(path, is_test ? "t10k" : "train", "-labels-idx1-ubyte", labels);
    }
}
