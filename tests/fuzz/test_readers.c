#include <criterion/criterion.h>
#include <glib.h>

#include "fuzz/readers.h"

static void damage(GRand *random, GString *file) {
    static const char *const words[] = {"-", "1e999", "2147483648", "\n", "\"",
                                        ",", "0",     "nan",        "[",  "\xff"};
    const int place = g_rand_int_range(random, 0, (int)file->len + 1);
    const int length = g_rand_int_range(random, 0, MIN(40, (int)file->len - place) + 1);
    switch (g_rand_int_range(random, 0, 5)) {
    case 0:
        g_string_truncate(file, (gsize)place);
        break;
    case 1:
        g_string_erase(file, place, length);
        break;
    case 2:
        g_string_insert_len(file, place, file->str + place, length);
        break;
    case 3:
        g_string_insert(file, place, words[length % G_N_ELEMENTS(words)]);
        break;
    default:
        g_string_overwrite_len(file, (gsize)place, &(char){(char)g_rand_int(random)}, 1);
    }
}

// Samples named bad-* once broke their reader. All others are sound.
static void check_reader(const char *reader) {
    enum { COPIES = 150 };
    g_autofree char *folder = g_build_filename(SOURCE_FOLDER "/tests/fuzz/samples", reader, NULL);
    g_autoptr(GDir) samples = g_dir_open(folder, 0, NULL);
    int refused = 0;
    for (const char *name; (name = g_dir_read_name(samples));) {
        g_autofree char *path = g_build_filename(folder, name, NULL), *bytes = NULL;
        size_t size;
        cr_assert(g_file_get_contents(path, &bytes, &size, NULL));
        cr_assert_eq(read_as(reader, bytes, size), !g_str_has_prefix(name, "bad-"), "%s", path);
        g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(name));
        for (int copy = 0; copy < COPIES; copy++) {
            g_autoptr(GString) file = g_string_new_len(bytes, (gssize)size);
            for (int blows = 0; blows <= copy % 3; blows++)
                damage(random, file);
            refused += !read_as(reader, file->str, file->len);
        }
    }
    cr_assert_gt(refused, 10, "%s", reader);
}

Test(readers, damaged_files_are_taken_or_refused_with_a_cause) {
    g_autoptr(GDir) readers = g_dir_open(SOURCE_FOLDER "/tests/fuzz/samples", 0, NULL);
    for (const char *reader; (reader = g_dir_read_name(readers));)
        check_reader(reader);
}
