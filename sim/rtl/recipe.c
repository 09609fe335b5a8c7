#include "rtl/recipe.h"

#include <errno.h>
#include <string.h>

#include "sorted_map.h"

enum { KEY_DIGITS = 24 };

recipe *recipe_create(const char *part) {
    recipe *self = g_new0(recipe, 1);
    self->part = part;
    self->files = sorted_map_new((GDestroyNotify)g_bytes_unref);
    return self;
}

void recipe_destroy(recipe *self) {
    g_tree_unref(self->files);
    g_free(self);
}

void recipe_add_text(recipe *self, const char *name, const char *text) {
    g_tree_insert(self->files, g_strdup(name), g_bytes_new(text, strlen(text)));
}

bool recipe_add_file(recipe *self, const char *name, const char *path, srn_error *error) {
    char *contents;
    size_t size;
    g_autoptr(GError) failure = NULL;
    if (!g_file_get_contents(path, &contents, &size, &failure))
        return srn_fail(error, SRN_SYSTEM_FAILED, "%s", failure->message);
    g_tree_insert(self->files, g_strdup(name), g_bytes_new_take(contents, size));
    return true;
}

static bool has_any_suffix(const char *name, const char *const *suffixes) {
    for (; *suffixes; suffixes++)
        if (g_str_has_suffix(name, *suffixes))
            return true;
    return false;
}

bool recipe_add_folder(recipe *self, const char *name, const char *path,
                       const char *const *suffixes, srn_error *error) {
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &failure);
    if (!folder)
        return srn_fail(error, SRN_SYSTEM_FAILED, "%s", failure->message);

    bool added = true;
    for (const char *entry; added && (entry = g_dir_read_name(folder));) {
        if (entry[0] == '.')
            continue;
        g_autofree char *entry_name = g_build_filename(name, entry, NULL);
        g_autofree char *entry_path = g_build_filename(path, entry, NULL);
        if (g_file_test(entry_path, G_FILE_TEST_IS_DIR))
            added = recipe_add_folder(self, entry_name, entry_path, suffixes, error);
        else if (has_any_suffix(entry, suffixes))
            added = recipe_add_file(self, entry_name, entry_path, error);
    }
    return added;
}

char *recipe_key(const recipe *self) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (GTreeNode *file = g_tree_node_first(self->files); file; file = g_tree_node_next(file)) {
        size_t size;
        const guchar *contents = g_bytes_get_data(g_tree_node_value(file), &size);
        g_autofree char *heading =
            g_strdup_printf("%zu %s\n", size, (const char *)g_tree_node_key(file));
        g_checksum_update(hash, (const guchar *)heading, -1);
        g_checksum_update(hash, contents, (gssize)size);
    }
    return g_strdup_printf("%s-%.*s", self->part, KEY_DIGITS, g_checksum_get_string(hash));
}

bool recipe_write(const recipe *self, const char *folder, srn_error *error) {
    for (GTreeNode *file = g_tree_node_first(self->files); file; file = g_tree_node_next(file)) {
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(file), NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        if (g_mkdir_with_parents(parent, 0777) != 0)
            return srn_fail(error, SRN_SYSTEM_FAILED, "cannot make %s: %s", parent,
                            g_strerror(errno));
        size_t size;
        const char *contents = g_bytes_get_data(g_tree_node_value(file), &size);
        g_autoptr(GError) failure = NULL;
        if (!g_file_set_contents_full(path, contents, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666,
                                      &failure))
            return srn_fail(error, SRN_SYSTEM_FAILED, "%s", failure->message);
    }
    return true;
}
