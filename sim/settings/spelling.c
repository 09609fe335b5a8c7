#include <string.h>

#include "settings/arguments.h"

// Levenshtein's distance, a row at a time.
static size_t edit_distance(const char *from, const char *to) {
    const size_t length = strlen(to);
    g_autofree size_t *row = g_new(size_t, length + 1);
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *from; from++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (g_ascii_tolower(*from) != to[j - 1]);
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *nearest_spelling(const char *word, const char *const *candidates) {
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    // A key in the wrong section, or in none, is one edit from its name.
    const char *name = strchr(word, '.') ? strchr(word, '.') + 1 : word;
    for (; *candidates; candidates++) {
        const char *dot = strchr(*candidates, '.');
        size_t whole = edit_distance(word, *candidates);
        size_t by_name = dot ? 1 + edit_distance(name, dot + 1) : whole;
        if (MIN(whole, by_name) < least) {
            least = MIN(whole, by_name);
            nearest = *candidates;
        }
    }
    return nearest;
}
