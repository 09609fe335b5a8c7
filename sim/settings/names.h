// A setting that holds several names, each with a value if the setting is a map. The texts are
// interned, so the list may be copied and is never freed.
#ifndef SRN_SIM_SETTINGS_NAMES_H
#define SRN_SIM_SETTINGS_NAMES_H

#include <errno.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MAX_NAMES = 128 };

typedef struct {
    int count;
    struct {
        const char *name, *value;
    } item[MAX_NAMES];
} name_list;

// The name's place, or `count`.
static inline int names_find(const name_list *list, const char *name) {
    int place = 0;
    while (place < list->count && strcmp(list->item[place].name, name) != 0)
        place++;
    return place;
}

static inline const char *names_value(const name_list *list, const char *name) {
    const int place = names_find(list, name);
    return place < list->count ? list->item[place].value : NULL;
}

// A value in decimal, or in hexadecimal after 0x.
static inline bool whole_from_text(const char *text, int64_t *value) {
    char *end;
    errno = 0;
    *value = g_ascii_strtoll(text, &end, strpbrk(text, "xX") ? 16 : 10);
    return end != text && *end == '\0' && errno == 0;
}

#endif
