#include "study/axis.h"

#include <math.h>

#include "data/cell.h"
#include "settings/arguments.h"
#include "settings/ini_file.h"

const char *axis_key(const char *name, const setting **row, srn_error *error) {
    g_autofree char *option = g_ascii_strdown(name, -1);
    *row = setting_of_option(FOR_SWEEP, option);
    if (*row && (*row)->type != TYPE_MAP)
        return g_intern_string((*row)->key);
    if (!(*row = setting_of_key(name, error)))
        return NULL;
    const int section = (int)setting_section_length(*row);
    g_autofree char *key = (*row)->type == TYPE_MAP
                               ? g_strdup_printf("%.*s%s", section, (*row)->key, name + section)
                               : g_strdup((*row)->key);
    return g_intern_string(key);
}

static char *canonical(const setting *row, const char *text) {
    settings scratch = {0};
    return !setting_has_names(row) && setting_parse(row, "", text, &scratch, NULL)
               ? setting_text(row, &scratch)
               : g_strdup(text);
}

bool axis_values_equal(const setting *row, const char *a, const char *b) {
    g_autofree char *first = canonical(row, a), *second = canonical(row, b);
    return strcmp(first, second) == 0;
}

static bool has_value(const study_axis *axis, const char *text) {
    return axis->values->len > 0 && g_ptr_array_find(axis->values, g_intern_string(text), NULL);
}

// FIRST to LAST by STEP, or times FACTOR. Products keep six digits, and whole settings none past
// the point.
static bool add_range(study_axis *axis, const char *text, srn_error *error) {
    enum { FIRST, TO, LAST, KIND, STEP, WORDS, MOST_VALUES = 10000 };
    g_autoptr(GPtrArray) words = cells_of(text, ' ');
    const bool multiplies = strcmp(cell_at(words, KIND), "times") == 0;
    double first, last, step = 1;
    const bool is_read =
        cell_number(cell_at(words, FIRST), '.', &first) &&
        cell_number(cell_at(words, LAST), '.', &last) &&
        (words->len == KIND ||
         (words->len == WORDS && (multiplies || strcmp(cell_at(words, KIND), "by") == 0) &&
          cell_number(cell_at(words, STEP), '.', &step)));
    const double steps = !is_read     ? NAN
                         : multiplies ? log(last / first) / log(step)
                                      : (last - first) / step;
    if (!(steps >= 0 && steps < MOST_VALUES))
        return srn_fail(error, SRN_BAD_INPUT,
                        "'%.100s' must be FIRST to LAST by STEP, or times FACTOR, and have 1 to %d "
                        "values",
                        text, MOST_VALUES);
    double product = first;
    for (int i = 0; i <= (int)(steps + 1e-9); i++, product *= step) {
        const double sum = fabs(first + i * step) < 1e-12 * fabs(step) ? 0 : first + i * step;
        const double value = multiplies && i > 0 ? to_digits(product, 6) : sum;
        g_autofree char *own =
            g_strdup_printf("%.12g", axis->row->type == TYPE_WHOLE ? rint(value) : value);
        if (axis->row->type != TYPE_WHOLE || !has_value(axis, own))
            g_ptr_array_add(axis->values, (void *)g_intern_string(own));
    }
    return true;
}

static bool add_item(study_axis *axis, const char *item, const char *folder, srn_error *error) {
    if (!setting_is_text(axis->row) && !setting_has_names(axis->row) && strstr(item, " to "))
        return add_range(axis, item, error);
    g_autofree char *path =
        axis->row->type == TYPE_PATH ? g_canonicalize_filename(item, folder) : NULL;
    g_ptr_array_add(axis->values, (void *)g_intern_string(path ? path : item));
    return *item || srn_fail(error, SRN_BAD_INPUT, "%s has an empty value", axis->key);
}

static bool check_values(const study_axis *axis, srn_error *error) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < axis->values->len; i++) {
        settings scratch = {0};
        const char *value = axis->values->pdata[i];
        if (!setting_give(axis->row, axis->key, value, &scratch, error))
            return false;
        if (!g_hash_table_add(seen, canonical(axis->row, value)))
            return srn_fail(error, SRN_BAD_INPUT, "%s has the value %.100s twice", axis->key,
                            value);
    }
    return axis->values->len > 0 || srn_fail(error, SRN_BAD_INPUT, "%s has no value", axis->key);
}

bool axis_read(const char *name, const char *list, const char *folder, study_axis *axis,
               srn_error *error) {
    *axis = (study_axis){.values = g_ptr_array_new()};
    if (!(axis->key = axis_key(name, &axis->row, error)))
        return false;
    const bool is_text = setting_is_text(axis->row) || setting_has_names(axis->row);
    g_autofree char *text = is_text ? g_strdup(list) : ini_value(axis->row, list);
    // As in 0,001 or in 0,5, 1,5.
    if (!is_text && (g_regex_match_simple("\\d,0\\d", text, 0, 0) ||
                     (g_regex_match_simple("\\d,\\d", text, 0, 0) && strpbrk(text, " \t"))))
        return srn_fail(error, SRN_BAD_INPUT,
                        "'%.100s' may have decimal commas; write points, and a comma and a space "
                        "between values",
                        text);
    g_autoptr(GPtrArray) items = cells_of(text, ',');
    for (int i = 0; i < (int)items->len; i++)
        if (!add_item(axis, cell_at(items, i), folder, error))
            return false;
    return check_values(axis, error);
}

static void axis_clear(void *axis) {
    g_ptr_array_unref(((study_axis *)axis)->values);
}

GArray *axes_new(void) {
    GArray *axes = g_array_new(false, false, sizeof(study_axis));
    g_array_set_clear_func(axes, axis_clear);
    return axes;
}

study_axis *axes_find(const GArray *axes, const char *key) {
    for (guint a = 0; a < axes->len; a++)
        if (strcmp(g_array_index(axes, study_axis, a).key, key) == 0)
            return &g_array_index(axes, study_axis, a);
    return NULL;
}
