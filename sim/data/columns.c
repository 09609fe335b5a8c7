#include "data/columns.h"

// A heading need not be UTF-8, so it is matched as bytes.
static char *first_group(const table *self, int column, const char *pattern) {
    g_autofree char *heading = layout_heading(self->file, &self->layout, column);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, heading, 0, &match))
        return NULL;
    return g_match_info_fetch(match, g_match_info_get_match_count(match) > 1);
}

bool column_says(const table *self, int column, const char *pattern) {
    g_autofree char *found = first_group(self, column, pattern);
    return found != NULL;
}

// Headings are often all in capitals, or all in small letters. So an M is mega before Hz, unless
// the heading has mHz, and milli before anything else.
double column_prefix(const table *self, int column, const char *unit) {
    g_autofree char *pattern =
        g_strdup_printf("(?i)(?<![a-z])(µ|μ|\\xB5|[pnumkg])%s(?![a-z])", unit);
    g_autofree char *prefix = first_group(self, column, pattern);
    if (!prefix)
        return 1;
    *prefix = g_ascii_tolower(*prefix);
    if (*prefix == 'g' ||
        (*prefix == 'm' && strcmp(unit, "Hz") == 0 && !column_says(self, column, "mHz")))
        *prefix = g_ascii_toupper(*prefix);
    return prefix_factor(*prefix == '\xB5' ? "u" : prefix);
}

bool counts_rows(const series *data) {
    bool counts = data->value[0] == 0 || data->value[0] == 1;
    for (int i = 1; i < data->count; i++)
        counts &= data->value[i] == data->value[0] + i;
    return counts;
}

bool columns_check_heading(const table *self, srn_error *error) {
    const int above = self->layout.first_row - 1;
    if (above < 0 || layout_skips(self->file->lines[above]))
        return true;
    g_autoptr(GPtrArray) cells = cells_of(self->file->lines[above], self->layout.delimiter);
    int numbers = 0;
    for (int c = 0; c < (int)cells->len; c++)
        numbers += cell_kind_of(cell_at(cells, c)) == CELL_NUMBER;
    return (int)cells->len != self->layout.columns || numbers == 0 || !*cell_at(cells, 0) ||
           srn_fail(error, SRN_BAD_INPUT,
                    "%s, line %d: it is neither a heading nor a row of numbers", self->path,
                    above + 1);
}

bool columns_read(const table *self, int count, const char *names, series **columns,
                  srn_error *error) {
    int found = 0;
    for (int c = 0; c < self->layout.columns; c++)
        found += self->layout.kind[c] == CELL_NUMBER;
    int first = self->layout.chosen;
    if (found == count + 1) {
        g_autoptr(series) index = table_column(self, first, error);
        if (!index)
            return false;
        first += counts_rows(index);
        found -= counts_rows(index);
    }
    if (found != count)
        return srn_fail(error, SRN_BAD_INPUT, "%s has %d column%s of numbers; it must have %d: %s",
                        self->path, found, found == 1 ? "" : "s", count, names);
    for (int c = first; c < self->layout.columns; c++)
        if (self->layout.kind[c] == CELL_NUMBER && !(*columns++ = table_column(self, c, error)))
            return false;
    return columns_check_heading(self, error);
}
