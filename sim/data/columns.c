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

double column_prefix(const table *self, int column, const char *unit) {
    g_autofree char *pattern =
        g_strdup_printf("[ (\\[/_,](µ|μ|\\xB5|[pnumkKMG])%s(?![A-Za-z])", unit);
    g_autofree char *prefix = first_group(self, column, pattern);
    return !prefix ? 1 : prefix_factor(*prefix == '\xB5' ? "u" : prefix);
}

bool counts_rows(const series *data) {
    bool counts = data->value[0] == 0 || data->value[0] == 1;
    for (int i = 1; i < data->count; i++)
        counts &= data->value[i] == data->value[0] + i;
    return counts;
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
    return true;
}
