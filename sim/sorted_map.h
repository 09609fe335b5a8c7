// Texts in order: a map that owns them as keys, and a comparison for arrays.
#ifndef SRN_SIM_SORTED_MAP_H
#define SRN_SIM_SORTED_MAP_H

#include <glib.h>
#include <string.h>

static inline int sorted_map_compare(const void *left, const void *right, void *unused) {
    (void)unused;
    return strcmp(left, right);
}

static inline GTree *sorted_map_new(GDestroyNotify free_value) {
    return g_tree_new_full(sorted_map_compare, NULL, g_free, free_value);
}

// For g_ptr_array_sort.
static inline int compare_texts(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

#endif
