// One setting's value, to and from text.
#include <math.h>

#include "settings/table.h"

// The word, such as `auto`, that leaves a number unset; or NULL if the setting has none.
static const char *unset_word(const setting *row) {
    bool is_number = row->type == TYPE_WHOLE || row->type == TYPE_REAL || row->type == TYPE_LEVELS;
    return is_number && g_ascii_isalpha(row->initial[0]) ? row->initial : NULL;
}

char *setting_range(const setting *row) {
    switch (row->type) {
    case TYPE_WHOLE:
        return g_strdup_printf("a whole number from %.0f to %.0f", row->low, row->high);
    case TYPE_REAL:
    case TYPE_QUANTITY:
        return g_strdup_printf("a number from %g to %g%s", row->low, row->high,
                               dimension_units(row->dimension));
    case TYPE_LEVELS:
        return g_strdup_printf("up to %d different numbers from %g to %g, with commas between",
                               MAX_LEVELS, row->low, row->high);
    case TYPE_CHOICE: {
        g_autofree char *names = g_strjoinv(", ", (char **)row->choices);
        return g_strconcat("one of ", names, NULL);
    }
    case TYPE_FLAG:
        return g_strdup("yes or no");
    case TYPE_LIST:
    case TYPE_MAP:
        return g_strdup_printf("a line of text, up to %d times", MAX_NAMES);
    default:
        return g_strdup("text");
    }
}

// Other settings decide the range of a quantity that is not bare.
static bool parse_quantity(const setting *row, const char *text, quantity *given) {
    return quantity_parse(text, row->dimension, given) && given->value >= row->low &&
           (given->unit != BARE || given->value <= row->high);
}

static bool parse_number(const setting *row, const char *text, double *value) {
    quantity given = {0};
    const bool parsed = parse_quantity(row, text, &given);
    *value = given.value;
    return parsed;
}

static bool parse_levels(const setting *row, const char *text, level_list *list) {
    g_auto(GStrv) items = g_strsplit(text, ",", MAX_LEVELS + 1);
    for (list->count = 0; items[list->count]; list->count++) {
        double level;
        if (list->count == MAX_LEVELS || !parse_number(row, g_strstrip(items[list->count]), &level))
            return false;
        for (int earlier = 0; earlier < list->count; earlier++)
            if (list->level[earlier] == level)
                return false;
        list->level[list->count] = level;
    }
    return list->count > 0;
}

static bool parse_choice(const char *const *choices, const char *text, int *index) {
    for (*index = 0; choices[*index]; ++*index)
        if (g_ascii_strcasecmp(choices[*index], text) == 0)
            return true;
    return false;
}

// A name that comes again keeps its place and takes the new value.
static bool add_name(const setting *row, const char *text, name_list *list) {
    const size_t length = row->type == TYPE_MAP ? strcspn(text, "=") : strlen(text);
    g_autofree char *name = g_strndup(text, length);
    const int place = names_find(list, name);
    if (length == 0 || place == MAX_NAMES || strchr(text, '\n'))
        return !*text;
    list->count += place == list->count;
    list->item[place].name = g_intern_string(name);
    list->item[place].value = g_intern_string(text[length] ? text + length + 1 : "");
    return true;
}

static bool parse_field(const setting *row, const char *text, void *field) {
    const bool unset = g_strcmp0(text, unset_word(row)) == 0;
    double number = NAN;
    int index;
    switch (row->type) {
    case TYPE_WHOLE:
        if (!unset && (!parse_number(row, text, &number) || number != floor(number)))
            return false;
        *(int *)field = unset ? AUTO : (int)number;
        return true;
    case TYPE_REAL:
        *(double *)field = NAN;
        return unset || parse_number(row, text, field);
    case TYPE_QUANTITY:
        return parse_quantity(row, text, field);
    case TYPE_LEVELS:
        ((level_list *)field)->count = 0;
        return unset || parse_levels(row, text, field);
    case TYPE_CHOICE:
        return parse_choice(row->choices, text, field);
    case TYPE_FLAG:
        if (!parse_choice((const char *[]){"no", "yes", "false", "true", NULL}, text, &index))
            return false;
        *(bool *)field = index % 2;
        return true;
    case TYPE_LIST:
    case TYPE_MAP:
        return add_name(row, text, field);
    default:
        *(const char **)field = *text ? g_intern_string(text) : NULL;
        return true;
    }
}

bool setting_parse(const setting *row, const char *name, const char *text, settings *all,
                   srn_error *error) {
    if (parse_field(row, text, (char *)all + row->offset))
        return true;
    g_autofree char *range = setting_range(row);
    const char *unset = unset_word(row);
    return srn_fail(error, SRN_BAD_INPUT, "%s is '%.100s'; it must be %s%s%s", name, text, range,
                    unset ? ", or " : "", unset ? unset : "");
}

static char *levels_text(const level_list *list) {
    char *items[MAX_LEVELS + 1] = {NULL};
    for (int i = 0; i < list->count; i++)
        items[i] = exact_text(list->level[i]);
    char *text = g_strjoinv(",", items);
    for (int i = 0; i < list->count; i++)
        g_free(items[i]);
    return text;
}

char *setting_text(const setting *row, const settings *all) {
    const void *field = (const char *)all + row->offset;
    const int *whole = field;
    const double *real = field;
    const level_list *list = field;
    const char *const *text = field;
    switch (row->type) {
    case TYPE_WHOLE:
        return *whole == AUTO ? g_strdup(row->initial) : g_strdup_printf("%d", *whole);
    case TYPE_REAL:
        return isnan(*real) ? g_strdup(row->initial) : exact_text(*real);
    case TYPE_QUANTITY:
        return quantity_text(*(const quantity *)field);
    case TYPE_LEVELS:
        return list->count ? levels_text(list) : g_strdup(row->initial);
    case TYPE_CHOICE:
        return g_strdup(row->choices[*whole]);
    case TYPE_FLAG:
        return g_strdup(*(const bool *)field ? "yes" : "no");
    default:
        return g_strdup(*text ? *text : "");
    }
}
