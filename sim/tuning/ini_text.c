#include "tuning/ini_text.h"

#include "analogue/impairments.h"
#include "settings/table.h"

static bool is_within(const setting *row, size_t offset, size_t size) {
    return row->offset - offset < size;
}
#define IS_IN(row, member)                                                                         \
    is_within(row, offsetof(settings, member), sizeof(((settings *)NULL)->member))

// A level is written as on a data sheet, if that reads back as the very same.
static char *text_of(const setting *row, const settings *all) {
    if (!IS_IN(row, analogue.level))
        return setting_text(row, all);
    const impairment which =
        (impairment)((row->offset - offsetof(settings, analogue.level)) / sizeof(quantity));
    const quantity own = all->analogue.level[which];
    g_autofree char *sheet = impairment_sheet_text(all, which, impairment_level(all, which));
    quantity back;
    const bool is_exact = quantity_parse(sheet, row->dimension, &back) && back.unit == own.unit &&
                          back.value == own.value;
    return is_exact ? g_steal_pointer(&sheet) : setting_text(row, all);
}

static void append_row(GString *text, const setting *row, const settings *all) {
    const name_list *list = (const void *)((const char *)all + row->offset);
    for (int i = 0; row->type == TYPE_LIST && i < list->count; i++)
        g_string_append_printf(text, "%s = %s\n", row->key, list->item[i].name);
    g_autofree char *value = row->type == TYPE_LIST ? g_strdup("") : text_of(row, all);
    if (*value && strcmp(value, "auto") != 0)
        g_string_append_printf(text, "%s = %s\n", row->key, value);
}

void ini_append_tuned(GString *text, const settings *all) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++)
        if (IS_IN(row, tuned))
            append_row(text, row, all);
}

void ini_append_given(GString *text, const settings *all) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++)
        if (all->given[row - SETTINGS] && row->commands & FOR_RUN && row->type != TYPE_MAP &&
            !IS_IN(row, tuned) && !g_str_has_prefix(row->key, "run."))
            append_row(text, row, all);
}
